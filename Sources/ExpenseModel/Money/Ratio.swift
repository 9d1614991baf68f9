/// Why a sum has no answer.
package enum ArithmeticFault: Error, Sendable {
  case tooLarge, divisionByZero
}

/// An exact fraction in lowest terms. Percentages, weights and rates use it, so that no float touches money.
package struct Ratio: Hashable, Sendable {
  package let numerator: Int128
  package let denominator: Int128

  package static let zero = Ratio(0)
  package static let one = Ratio(1)

  package init(_ numerator: Int, over denominator: Int = 1) {
    precondition(denominator != 0)
    self.init(reducing: Int128(numerator), Int128(denominator))
  }

  /// Reads the form that `text` writes.
  package init?(text: String) {
    let slash = text.utf8.firstIndex(of: UInt8(ascii: "/"))
    guard let top = slash.map({ Int(text[..<$0]) }) ?? Int(text),
      let bottom = slash.map({ Int(text[text.utf8.index(after: $0)...]) }) ?? 1, bottom > 0
    else { return nil }
    self.init(top, over: bottom)
  }

  private init(reducing top: Int128, _ bottom: Int128) {
    // Nearly every ratio fits in 64 bits, where the processor divides by itself.
    if top.magnitude <= Int.max, bottom.magnitude <= Int.max {
      let (top, bottom) = Self.lowestTerms(Int(top), Int(bottom))
      numerator = Int128(top)
      denominator = Int128(bottom)
    } else {
      (numerator, denominator) = Self.lowestTerms(top, bottom)
    }
  }

  private static func lowestTerms<Number: SignedInteger>(_ top: Number, _ bottom: Number) -> (Number, Number) {
    guard bottom != 1 else { return (top, bottom) }
    var divisor = top.magnitude
    var rest = bottom.magnitude
    while rest != 0 { (divisor, rest) = (rest, divisor % rest) }
    let signed = Number(divisor) * bottom.signum()
    return (top / signed, bottom / signed)
  }

  package var text: String { denominator == 1 ? "\(numerator)" : "\(numerator)/\(denominator)" }
  package var isPositive: Bool { numerator > 0 }
  package var isNegative: Bool { numerator < 0 }

  /// The nearest integer, halves away from zero.
  package func rounded() throws(ArithmeticFault) -> Int {
    let (whole, rest) = numerator.magnitude.quotientAndRemainder(dividingBy: denominator.magnitude)
    guard let size = Int(exactly: whole + (rest * 2 >= denominator.magnitude ? 1 : 0)) else { throw .tooLarge }
    return isNegative ? -size : size
  }

  package static func + (left: Self, right: Self) throws(ArithmeticFault) -> Self {
    let top = try product(left.numerator, right.denominator) + product(right.numerator, left.denominator)
    return Self(reducing: top, try product(left.denominator, right.denominator))
  }

  package static func - (left: Self, right: Self) throws(ArithmeticFault) -> Self {
    try left + Self(reducing: -right.numerator, right.denominator)
  }

  package static func * (left: Self, right: Self) throws(ArithmeticFault) -> Self {
    Self(reducing: try product(left.numerator, right.numerator), try product(left.denominator, right.denominator))
  }

  package static func / (left: Self, right: Self) throws(ArithmeticFault) -> Self {
    guard right.numerator != 0 else { throw .divisionByZero }
    return try left * Self(reducing: right.denominator, right.numerator)
  }

  /// Leaves two bits spare, so that two products can be added unchecked.
  static func product(_ left: Int128, _ right: Int128) throws(ArithmeticFault) -> Int128 {
    let (result, overflow) = left.multipliedReportingOverflow(by: right)
    guard !overflow, result.magnitude < 1 << 125 else { throw .tooLarge }
    return result
  }
}

extension Sequence<Ratio> {
  package func sum() throws(ArithmeticFault) -> Ratio {
    var total = Ratio.zero
    for ratio in self { total = try total + ratio }
    return total
  }
}
