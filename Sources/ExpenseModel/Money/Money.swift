/// An amount in a currency's smallest unit.
package struct Money: Hashable, Sendable {
  /// Every entry is below this many smallest units, so that millions of them add up without overflow.
  package static let limit = 1_000_000_000_000

  package var minor: Int
  package var currency: Currency

  package init(_ minor: Int, _ currency: Currency) {
    self.minor = minor
    self.currency = currency
  }

  /// Rounds whole units to the nearest smallest unit, halves away from zero.
  package init(units: Ratio, _ currency: Currency) throws(ArithmeticFault) {
    self.init(try (units * Ratio(currency.minorPerUnit)).rounded(), currency)
  }

  package var units: Ratio { Ratio(minor, over: currency.minorPerUnit) }
  package var magnitude: Money { Money(abs(minor), currency) }

  /// The amount as scripts read it: "-1234.50".
  package var decimal: String {
    let sign = minor < 0 ? "-" : ""
    let (whole, part) = minor.magnitude.quotientAndRemainder(dividingBy: UInt(currency.minorPerUnit))
    guard currency.decimals > 0 else { return "\(sign)\(whole)" }
    return "\(sign)\(whole).\(Int(part).padded(to: currency.decimals))"
  }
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
