import ExpenseModel
import IntentParser

extension Numeral {
  /// The most that a power of ten can have and still fit in an integer.
  private static let decimalLimit = 18

  /// The value with any mark read as a decimal mark, as it is in percentages, weights and rates.
  var ratio: Ratio {
    get throws {
      guard form != .tooLarge, decimals <= Self.decimalLimit else { throw ArithmeticFault.tooLarge }
      return Ratio(digits, over: (0..<decimals).reduce(1) { power, _ in power * 10 })
    }
  }

  /// The part of a whole that this many percent is.
  var percentage: Ratio {
    get throws {
      let part = try ratio / .hundred
      guard try !(.one - part).isNegative else { throw Refusal.percentTooHigh(try ratio) }
      return part
    }
  }

  /// So many cents as whole units. A currency with no coins of its own still has hundredths in speech.
  func units(asSubunitsOf currency: Currency) throws -> Ratio {
    try ratio / Ratio(max(100, currency.minorPerUnit))
  }
}

extension Ratio {
  static var hundred: Ratio { Ratio(100) }
}

extension Currency {
  /// One unit buys so little that nobody speaks of its cents, so "two fifty" is unlikely to be 2.50.
  var hasSmallUnit: Bool {
    decimals == 0 || ["INR", "PKR", "LKR", "NPR", "BDT", "HUF", "IDR", "NGN", "RUB", "COP"].contains(code)
  }
}

extension SpokenAmount {
  /// An amount that was worked out, to stand where a spoken one would.
  init(_ money: Money) {
    self.init(
      digits: money.minor, decimals: money.currency.decimals, currency: money.currency.code, text: money.decimal)
  }
}

extension EntryDetails.Kind {
  var entryKind: Entry.Kind {
    switch self {
    case .expense, .debt: .expense
    case .transfer, .repayment, .loan, .move: .transfer
    case .income: .income
    case .refund: .refund
    }
  }
}

extension EntryDetails {
  var entryKind: Entry.Kind { kind?.entryKind ?? .expense }

  /// Everyone whom the phrase names, in any role.
  var everyoneNamed: [SpokenPerson] {
    let roles: [[SpokenPerson]] = [
      payers, receivers, sharing.companions, sharing.sharers, sharing.beneficiaries, named,
      sharing.portions.flatMap(\.people), payments.flatMap(\.people), sharing.excluded,
    ]
    return roles.flatMap { $0 }
  }

  /// Every currency that was named for the entry's own money.
  var spokenCurrencies: [SpokenCurrency] {
    var amounts = amount.map { [$0] } ?? []
    amounts += adjustments.compactMap(\.amount)
    amounts += payments.compactMap(\.amount)
    for case .amount(let amount) in parts.map(\.size) { amounts.append(amount) }
    for portion in sharing.portions {
      switch portion.size {
      case .fixed(let amount), .more(let amount), .less(let amount): amounts.append(amount)
      case .percent, .fraction, .weight, .rest, .days, .borne: break
      }
    }
    return amounts.flatMap(\.currencies) + (currency.map { [$0] } ?? [])
  }
}

extension SpokenRecurrence {
  /// The interval in days, weeks or months.
  func length() throws -> (count: Int, unit: Recurrence.Unit) {
    let count = count ?? 1
    guard !isContradictory, (1...Recurrence.intervalLimit).contains(count), let unit else {
      throw Refusal.budget(.unclearRecurrence)
    }
    return switch unit {
    case .day: (count, .day)
    case .week, .weekend: (count, .week)
    case .fortnight: (count * 2, .week)
    case .month: (count, .month)
    case .quarter: (count * 3, .month)
    case .year: (count * 12, .month)
    }
  }

  var namesDays: Bool { !days.isEmpty || !weekdays.isEmpty }
}

extension Day {
  func adding(_ count: Int, _ unit: TimeUnit) -> Day {
    switch unit {
    case .day: self + count
    case .week, .weekend: self + count * 7
    case .fortnight: self + count * 14
    case .month: adding(months: count)
    case .quarter: adding(months: count * 3)
    case .year: adding(months: count * 12)
    }
  }
}
