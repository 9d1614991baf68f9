import ExpenseModel
import IntentParser

extension Numeral {
  /// The value with any mark read as a decimal mark, as it is in percentages, weights and rates.
  var ratio: Ratio {
    get throws {
      guard form != .tooLarge, decimals <= 18 else { throw ArithmeticFault.tooLarge }
      return Ratio(digits, over: (0..<decimals).reduce(1) { power, _ in power * 10 })
    }
  }

  /// The part of a whole that this many percent is.
  var percentage: Ratio {
    get throws {
      let part = try ratio / Ratio(100)
      guard try !(.one - part).isNegative else { throw Refusal.percentTooHigh(try ratio) }
      return part
    }
  }
}

extension Desk {
  /// An amount with its tips, taxes and discounts.
  struct Total {
    var money: Money
    /// How much of it was added, or taken off.
    var added = 0
    /// How much of it is a tip or tax that was already in the amount.
    var included = 0
  }

  /// Works out a spoken amount. It may be zero or negative; `positive` checks that.
  func money(_ amount: SpokenAmount, in currency: Currency, isCostly: Bool = false, index: Int = 0) throws -> Money {
    func value(_ sum: SpokenAmount.Sum, larger: Bool) throws -> Ratio {
      switch sum {
      case .number(let numeral):
        return try isLarger(numeral, in: currency, isCostly: isCostly) ?? larger ? Ratio(numeral.digits) : numeral.ratio
      case .subunits(let numeral): return try numeral.ratio / Ratio(max(100, currency.minorPerUnit))
      case .apply(let operation, let left, let right):
        let (left, right) = (try value(left, larger: larger), try value(right, larger: larger))
        return try operation == .minus
          ? left - right : operation == .times ? left * right : operation == .over ? left / right : left + right
      }
    }
    let readings = try [false, true].map { try value(amount.sum, larger: $0) }
    if readings[0] != readings[1], request.readsAsLarger[amount.text] == nil {
      let options = [false, true].map { larger in Prompt.Option(.listed) { $0.readsAsLarger[amount.text] = larger } }
      throw Prompt(.whichValue(try readings.map { try Money(units: $0, currency) }), index: index, options: options)
    }
    let units = readings[request.readsAsLarger[amount.text] == true ? 1 : 0]
    let money = try Money(units: units, currency)
    guard money.minor.magnitude < Money.limit else { throw ArithmeticFault.tooLarge }
    // The result of a sum may be rounded, but a price that was spoken must be one that can be paid.
    if case .number = amount.sum, money.units != units { throw Refusal.tooPrecise(amount.text, currency) }
    return money
  }

  /// Discounts come off first; every percentage that is added is then of the same bill.
  func total(_ base: Money, adjustedBy adjustments: [Adjustment], index: Int = 0) throws -> Total {
    func size(_ adjustment: Adjustment, of minor: Int) throws -> Int {
      if let amount = adjustment.amount { return try money(amount, in: base.currency, index: index).minor }
      let part = try adjustment.percent?.percentage ?? .zero
      return try (Ratio(minor) * (adjustment.operation == .included ? part / (.one + part) : part)).rounded()
    }
    var bill = base.minor
    for discount in adjustments where discount.operation == .minus { bill -= try size(discount, of: bill) }
    var total = Total(money: Money(bill, base.currency))
    for extra in adjustments where extra.operation == .plus { total.money.minor += try size(extra, of: bill) }
    for extra in adjustments where extra.operation == .included { total.included += try size(extra, of: bill) }
    total.added = total.money.minor - base.minor
    return total
  }

  func positive(_ money: Money) throws -> Money {
    guard money.minor > 0 else { throw Refusal.notPositive(money) }
    guard money.minor < Money.limit else { throw ArithmeticFault.tooLarge }
    return money
  }

  /// Whether "1.250" or "nine fifty" is the larger of its two values; nil when only the user can say.
  private func isLarger(_ numeral: Numeral, in currency: Currency, isCostly: Bool) -> Bool? {
    switch numeral.form {
    case .plain, .tooLarge: false
    case .marked(let isComma): currency.decimals < 3 ? true : isComma ? nil : false
    case .pair:
      currency.decimals == 0 ? true : isCostly || (currency.hasSmallUnit && numeral.digits < 10_000) ? nil : false
    }
  }
}

extension Currency {
  /// One unit buys so little that nobody speaks of its cents, so "two fifty" is unlikely to be 2.50.
  var hasSmallUnit: Bool {
    decimals == 0 || ["INR", "PKR", "LKR", "NPR", "BDT", "HUF", "IDR", "NGN", "RUB", "COP"].contains(code)
  }
}
