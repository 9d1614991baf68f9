import ExpenseModel
import IntentParser

/// An amount with its tips, taxes and discounts.
struct Total {
  var money: Money
  /// How much of it was added, or taken off.
  var added = 0
  /// How much of it is a tip or tax that was already in the amount.
  var included = 0
}

/// Works out spoken amounts.
struct AmountResolver {
  let context: TurnContext

  /// The result may be zero or negative; `positive()` checks that.
  func money(_ amount: SpokenAmount, in currency: Currency, isCostly: Bool = false, index: Int = 0) throws -> Money {
    let smaller = try value(of: amount.sum, in: currency, isCostly: isCostly, whenInDoubt: .smaller)
    let larger = try value(of: amount.sum, in: currency, isCostly: isCostly, whenInDoubt: .larger)
    let meansLarger = context.answers.decisions[.meansLarger(amount.text)]
    if smaller != larger, meansLarger == nil {
      let values = try [smaller, larger].map { try Money(units: $0, currency) }
      throw Prompt(.whichValue(values), index: index, secondMeans: .meansLarger(amount.text))
    }
    let units = meansLarger == true ? larger : smaller
    let money = try Money(units: units, currency)
    guard money.minor.magnitude < Money.limit else { throw ArithmeticFault.tooLarge }
    // The result of a sum may be rounded, but a price that was spoken must be one that can be paid.
    if case .number = amount.sum, money.units != units { throw Refusal.tooPrecise(amount.text, currency) }
    return money
  }

  /// The most that it can mean: 120 for "one twenty".
  func most(_ amount: SpokenAmount, in currency: Currency) throws -> Money {
    try Money(units: value(of: amount.sum, in: currency, isCostly: true, whenInDoubt: .larger), currency)
  }

  /// Discounts come off first; every percentage that is added is then of the same bill.
  func total(_ base: Money, adjustedBy adjustments: [Adjustment], index: Int = 0) throws -> Total {
    func size(_ adjustment: Adjustment, of minor: Int) throws -> Int {
      if let amount = adjustment.amount { return try money(amount, in: base.currency, index: index).minor }
      var part = try adjustment.percent?.percentage ?? .zero
      if adjustment.operation == .included { part = try part / (.one + part) }
      return try (Ratio(minor) * part).rounded()
    }
    var bill = base.minor
    for discount in adjustments where discount.operation == .minus { bill -= try size(discount, of: bill) }
    var total = Total(money: Money(bill, base.currency))
    for extra in adjustments where extra.operation == .plus { total.money.minor += try size(extra, of: bill) }
    for extra in adjustments where extra.operation == .included { total.included += try size(extra, of: bill) }
    total.added = total.money.minor - base.minor
    return total
  }

  /// One of the two values that "1.250" or "nine fifty" can have.
  private enum Size {
    case smaller, larger
  }

  private func value(
    of sum: SpokenAmount.Sum, in currency: Currency, isCostly: Bool, whenInDoubt fallback: Size
  ) throws -> Ratio {
    switch sum {
    case .number(let numeral):
      let size = size(of: numeral, in: currency, isCostly: isCostly) ?? fallback
      return try size == .larger ? Ratio(numeral.digits) : numeral.ratio
    case .subunits(let numeral):
      return try numeral.units(asSubunitsOf: currency)
    case .apply(let operation, let first, let second):
      let left = try value(of: first, in: currency, isCostly: isCostly, whenInDoubt: fallback)
      let right = try value(of: second, in: currency, isCostly: isCostly, whenInDoubt: fallback)
      switch operation {
      case .plus, .included: return try left + right
      case .minus: return try left - right
      case .times: return try left * right
      case .over: return try left / right
      }
    }
  }

  /// Nil when only the user can say.
  private func size(of numeral: Numeral, in currency: Currency, isCostly: Bool) -> Size? {
    switch numeral.form {
    case .plain, .tooLarge:
      return .smaller
    case .marked(let isComma):
      let hasThousandths = currency.decimals >= 3
      guard hasThousandths else { return .larger }
      return isComma ? nil : .smaller
    case .pair:
      guard currency.decimals > 0 else { return .larger }
      let isBelowAHundred = numeral.digits < 100_00
      return isCostly || (currency.hasSmallUnit && isBelowAHundred) ? nil : .smaller
    }
  }
}

extension Money {
  /// The same money, if it can be an entry's amount.
  func positive() throws -> Money {
    guard minor > 0 else { throw Refusal.notPositive(self) }
    guard minor < Money.limit else { throw ArithmeticFault.tooLarge }
    return self
  }
}
