/// An exact amount of one currency, counted in its smallest unit.
///
///     let price = Money(decimal: "42.50", currency: euro)
///     price?.minorUnits  // 4250
public struct Money: Hashable, Sendable {
  /// Every entry is below this many smallest units, so that millions of them add up without overflow.
  package static let limit = 1_000_000_000_000

  package var minor: Int
  /// The currency that the amount is in.
  public package(set) var currency: Currency

  /// The amount in the currency's smallest unit: 4250 for €42.50.
  public var minorUnits: Int { minor }

  package init(_ minor: Int, _ currency: Currency) {
    self.minor = minor
    self.currency = currency
  }

  /// An amount in cents, or whatever is the smallest unit. Fails from a million million of them, of either sign.
  public init?(minorUnits: Int, currency: Currency) {
    guard minorUnits.magnitude < Self.limit else { return nil }
    self.init(minorUnits, currency)
  }

  /// Reads an amount such as "42", "42.5" or "-1234.50".
  ///
  /// It never rounds. It fails for more decimals than the currency has, for any other mark, and for an amount that
  /// `init(minorUnits:currency:)` would not take.
  public init?(decimal text: String, currency: Currency) {
    let isNegative = text.utf8.first == UInt8(ascii: "-")
    let parts = text.utf8.dropFirst(isNegative ? 1 : 0).split(
      separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
    guard parts.count <= 2, parts.allSatisfy({ !$0.isEmpty && $0.allSatisfy(digits.contains) }) else { return nil }
    let missingDecimals = currency.decimals - (parts.count == 2 ? parts[1].count : 0)
    guard missingDecimals >= 0 else { return nil }
    let written = String(decoding: Array(parts.joined()), as: UTF8.self)
    guard let size = Int(written + String(repeating: "0", count: missingDecimals)) else { return nil }
    self.init(minorUnits: isNegative ? -size : size, currency: currency)
  }

  /// Rounds whole units to the nearest smallest unit, halves away from zero.
  package init(units: Ratio, _ currency: Currency) throws(ArithmeticFault) {
    self.init(try (units * Ratio(currency.minorPerUnit)).rounded(), currency)
  }

  package var units: Ratio { Ratio(minor, over: currency.minorPerUnit) }
  package var magnitude: Money { Money(abs(minor), currency) }

  /// The amount as scripts read it: "-1234.50".
  public var decimal: String {
    let sign = minor < 0 ? "-" : ""
    let (whole, part) = minor.magnitude.quotientAndRemainder(dividingBy: UInt(currency.minorPerUnit))
    guard currency.decimals > 0 else { return "\(sign)\(whole)" }
    return "\(sign)\(whole).\(Int(part).padded(to: currency.decimals))"
  }
}

extension Money: CustomStringConvertible {
  /// The amount and its code, the same in every locale: "42.50 EUR".
  public var description: String { decimal + " " + currency.code }
}

extension Int {
  /// The digits with leading zeros, such as "07".
  package func padded(to width: Int) -> String {
    let digits = String(self)
    return String(repeating: "0", count: Swift.max(0, width - digits.utf8.count)) + digits
  }
}

extension Sequence<Money> {
  /// One sum for each currency, in the order of their codes.
  package func totals() -> [Money] {
    reduce(into: [Currency: Int]()) { $0[$1.currency, default: 0] += $1.minor }
      .map { Money($1, $0) }.sorted { $0.currency < $1.currency }
  }
}
