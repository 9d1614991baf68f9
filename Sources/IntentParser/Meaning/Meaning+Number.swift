extension Meaning {
  /// An exact decimal number: `digits` over ten to the power of `decimals`, with no zeros at the end of its fraction.
  public struct Number: Sendable, Hashable, CustomStringConvertible {
    /// The 125 of 12.5.
    public let digits: Int
    /// The 1 of 12.5.
    public let decimals: Int

    /// The number with a decimal point, such as "12.5" or "42".
    public var description: String {
      let figures = String(digits.magnitude)
      let padded = String(repeating: "0", count: max(0, decimals + 1 - figures.count)) + figures
      let sign = digits < 0 ? "-" : ""
      guard decimals > 0 else { return sign + padded }
      return "\(sign)\(padded.dropLast(decimals)).\(padded.suffix(decimals))"
    }

    private init(digits: Int, decimals: Int) {
      var digits = digits
      var decimals = decimals
      while decimals > 0, digits.isMultiple(of: 10) {
        digits /= 10
        decimals -= 1
      }
      self.digits = digits
      self.decimals = decimals
    }
  }
}

extension Meaning.Number {
  private static let decimalsOfCents = 2

  /// Works out a sum, taking each number that has two values at its usual one or at the other.
  init?(_ sum: SpokenAmount.Sum, isUsual: Bool) {
    switch sum {
    case .number(let numeral):
      switch numeral.form {
      case .plain: self.init(digits: numeral.digits, decimals: numeral.decimals)
      case .marked: self.init(digits: numeral.digits, decimals: isUsual ? 0 : numeral.decimals)
      case .pair: self.init(digits: numeral.digits, decimals: isUsual ? numeral.decimals : 0)
      case .tooLarge: return nil
      }
    case .subunits(let numeral):
      guard numeral.form != .tooLarge else { return nil }
      self.init(digits: numeral.digits, decimals: numeral.decimals + Self.decimalsOfCents)
    case .apply(let operation, let left, let right):
      guard let left = Self(left, isUsual: isUsual), let right = Self(right, isUsual: isUsual),
        let result = left.applying(operation, right)
      else { return nil }
      self = result
    }
  }

  private func applying(_ operation: Operation, _ other: Self) -> Self? {
    if operation == .times {
      return exactly(digits.multipliedReportingOverflow(by: other.digits)).map {
        Self(digits: $0, decimals: decimals + other.decimals)
      }
    }
    let places = max(decimals, other.decimals)
    guard let left = digits(with: places), let right = other.digits(with: places) else { return nil }
    if operation == .over { return Self.quotient(left, over: right) }
    let result = operation == .minus ? left.subtractingReportingOverflow(right) : left.addingReportingOverflow(right)
    return exactly(result).map { Self(digits: $0, decimals: places) }
  }

  /// Its digits when it is written with this many decimals.
  private func digits(with places: Int) -> Int? {
    var result = digits
    for _ in decimals..<places {
      guard let next = exactly(result.multipliedReportingOverflow(by: 10)) else { return nil }
      result = next
    }
    return result
  }

  /// Adds decimals until the division comes out. One that never does runs out of digits.
  private static func quotient(_ dividend: Int, over divisor: Int) -> Self? {
    guard divisor != 0 else { return nil }
    var dividend = dividend
    var decimals = 0
    while !dividend.isMultiple(of: divisor) {
      guard let next = exactly(dividend.multipliedReportingOverflow(by: 10)) else { return nil }
      dividend = next
      decimals += 1
    }
    return exactly(dividend.dividedReportingOverflow(by: divisor)).map { Self(digits: $0, decimals: decimals) }
  }
}

private func exactly(_ result: (partialValue: Int, overflow: Bool)) -> Int? {
  result.overflow ? nil : result.partialValue
}
