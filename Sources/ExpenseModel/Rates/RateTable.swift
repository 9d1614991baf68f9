/// Converts money at the rate of a day, in either direction, or through a third currency.
package struct RateTable: Sendable {
  package struct Conversion: Sendable {
    package let money: Money
    /// The day is older than every rate, so the earliest was used.
    package let isEarly: Bool
  }

  /// The years of each pair, oldest first.
  private let byPair: [CurrencyPair: [RateYear]]

  /// No rates. Most turns need none, and are spared setting up the types that grouping takes.
  package init() { byPair = [:] }

  package init(_ stored: [StoredRates]) {
    byPair = Dictionary(grouping: stored, by: \.pair).mapValues { series in
      Set(series.map(\.year)).sorted().map { year in RateYear(year, series.filter { $0.year == year }) }
    }
  }

  package var isEmpty: Bool { byPair.isEmpty }

  /// The newest rate of each pair.
  package var latest: [Rate] {
    byPair.sorted { $0.key.text < $1.key.text }.compactMap { pair, years in
      years.last { !$0.rates.isEmpty }?.rates.last.map {
        Rate(from: pair.first, to: pair.second, ratio: $0.ratio, day: $0.day)
      }
    }
  }

  /// What one unit of a currency is worth in another. `isEarly` when the day is older than every rate.
  package func rate(from: Currency, to: Currency, on day: Day) -> (ratio: Ratio, isEarly: Bool)? {
    direct(from, to, on: day) ?? indirect(from, to, on: day)
  }

  /// Nil when no rate links the two currencies. A missing rate is never taken as 1.
  package func convert(_ money: Money, to target: Currency, on day: Day) -> Conversion? {
    guard money.currency != target else { return Conversion(money: money, isEarly: false) }
    guard let (ratio, isEarly) = rate(from: money.currency, to: target, on: day),
      let converted = try? Money(units: money.units * ratio, target), converted.minor.magnitude < Money.limit * 1000
    else { return nil }
    return Conversion(money: converted, isEarly: isEarly)
  }

  /// Converts a part of an entry, at the entry's own rate if it has one.
  package func convert(_ part: Money, of whole: Money, charged: Money?, to target: Currency, on day: Day) -> Conversion?
  {
    guard part.currency != target, let charged,
      let share = try? Money(units: charged.units * Ratio(part.minor, over: whole.minor), charged.currency)
    else { return convert(part, to: target, on: day) }
    return convert(share, to: target, on: day) ?? convert(part, to: target, on: day)
  }

  package func value(of entry: Entry, in target: Currency) -> Conversion? {
    convert(entry.amount, of: entry.amount, charged: entry.charged, to: target, on: entry.day)
  }

  private func direct(_ from: Currency, _ to: Currency, on day: Day) -> (ratio: Ratio, isEarly: Bool)? {
    guard let years = byPair[CurrencyPair(from, to)] else { return nil }
    var inForce: Ratio?
    for year in years.reversed() where inForce == nil && year.start <= day { inForce = year.rate(on: day) }
    guard let ratio = inForce ?? years.first(where: { !$0.rates.isEmpty })?.rates[0].ratio else { return nil }
    return (from < to ? ratio : try? .one / ratio).map { ($0, inForce == nil) }
  }

  private func indirect(_ from: Currency, _ to: Currency, on day: Day) -> (ratio: Ratio, isEarly: Bool)? {
    byPair.keys.compactMap { $0.other(than: from) }.sorted().lazy.compactMap { third -> (Ratio, Bool)? in
      guard let first = direct(from, third, on: day), let second = direct(third, to, on: day) else { return nil }
      return (try? first.ratio * second.ratio).map { ($0, first.isEarly || second.isEarly) }
    }.first
  }
}
