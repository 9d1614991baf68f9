/// One year of exchange rates between two currencies. Each day is a field, so rates from two devices merge.
package struct RateSeries: Record, Hashable {
  package static let kind = "rate"
  package let id: Identifier
  package let scope: Identifier?
  package let pair: CurrencyPair
  /// What one unit of the pair's first currency is worth in its second, from each day on.
  package var rates: [Day: Ratio] = [:]

  package init(_ pair: CurrencyPair, year: Int, scope: Identifier? = nil) {
    id = Identifier(naming: "rate \(pair.text) \(year)", within: scope)
    self.scope = scope
    self.pair = pair
  }

  package var fields: JSON {
    .object(
      [.init("pair", JSON(pair.text))] + rates.sorted { $0.key < $1.key }.map { .init($0.key.iso, JSON($0.value.text)) }
    )
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let pair = fields["pair"].string.flatMap(CurrencyPair.init(text:)) else { return nil }
    self.id = id
    self.scope = scope
    self.pair = pair
    rates.reserveCapacity(fields.members.count)
    for (day, rate) in Self.rates(in: fields) { rates[day] = rate }
  }

  /// In the order in which they are stored.
  static func rates(in fields: JSON) -> RateYear.Rates {
    fields.members.compactMap { member in
      guard let day = Day(iso: member.key), let rate = member.value.ratio, rate.isPositive else { return nil }
      return (day, rate)
    }
  }
}

/// Two different currencies, in the order of their codes.
package struct CurrencyPair: Hashable, Sendable {
  package let first: Currency
  package let second: Currency

  package init(_ one: Currency, _ other: Currency) {
    first = min(one, other)
    second = max(one, other)
  }

  package init?(text: String) {
    let bytes = Array(text.utf8)
    guard bytes.count == 7, bytes[3] == UInt8(ascii: " "),
      let first = Currency(String(decoding: bytes[..<3], as: UTF8.self)),
      let second = Currency(String(decoding: bytes[4...], as: UTF8.self)), first < second
    else { return nil }
    self.init(first, second)
  }

  package var text: String { first.code + " " + second.code }
  package func other(than currency: Currency) -> Currency? {
    if currency == first { return second }
    return currency == second ? first : nil
  }
}

/// One unit of `from` is worth `ratio` units of `to`, from `day` on.
package struct Rate: Hashable, Sendable {
  package let from: Currency
  package let to: Currency
  package let ratio: Ratio
  package let day: Day

  package init(from: Currency, to: Currency, ratio: Ratio, day: Day) {
    self.from = from
    self.to = to
    self.ratio = ratio
    self.day = day
  }
}
