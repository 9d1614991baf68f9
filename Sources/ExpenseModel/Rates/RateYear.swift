import Synchronization

/// A `RateSeries` as the books hold it, not yet decoded.
package struct StoredRates: Sendable {
  package let pair: CurrencyPair
  let year: Int
  fileprivate let id: Identifier
  fileprivate let scope: Identifier?
  fileprivate let fields: [UInt8]

  /// Finds the pair and the first day without parsing the rest. Fails for a series that lacks either.
  package init?(id: Identifier, scope: Identifier?, fields: UnsafeRawBufferPointer) {
    func text(_ start: Int, _ length: Int) -> String {
      String(decoding: fields.dropFirst(start).prefix(length), as: UTF8.self)
    }
    let quote = UInt8(ascii: "\"")
    let label = "\"pair\":\"".utf8
    let pairLength = "EUR USD".utf8.count
    let dayLength = "2026-03-18".utf8.count
    guard let place = fields.indices.first(where: { fields[$0] == quote && fields[$0...].starts(with: label) }),
      let pair = CurrencyPair(text: text(place + label.count, pairLength)),
      let day = fields.indices.lazy.compactMap({ fields[$0] == quote ? Day(iso: text($0 + 1, dayLength)) : nil }).first
    else { return nil }
    self.id = id
    self.scope = scope
    self.fields = Array(fields)
    self.pair = pair
    year = day.parts.year
  }
}

/// One pair's rates in one year, decoded when they are first needed. Most turns need one year, or none.
final class RateYear: Sendable {
  typealias Rates = [(day: Day, ratio: Ratio)]

  let start: Day
  private let stored: [StoredRates]
  private let decoded = Mutex<Rates?>(nil)

  init(_ year: Int, _ stored: [StoredRates]) {
    start = Day(year: year, month: 1, clamping: 1)
    self.stored = stored
  }

  /// In the order of their days.
  var rates: Rates {
    decoded.withLock { known in
      let rates = known ?? decode()
      known = rates
      return rates
    }
  }

  /// The last of this year's rates that began on or before a day.
  func rate(on day: Day) -> Ratio? {
    let rates = rates
    var low = 0
    var high = rates.count
    while low < high {
      let middle = (low + high) / 2
      if rates[middle].day <= day { low = middle + 1 } else { high = middle }
    }
    return low > 0 ? rates[low - 1].ratio : nil
  }

  /// The user's own rates win over a group's for the same day.
  private func decode() -> Rates {
    if stored.count == 1, let fields = try? JSON(parsing: stored[0].fields) {
      let rates = RateSeries.rates(in: fields)
      if zip(rates, rates.dropFirst()).allSatisfy({ $0.day < $1.day }) { return rates }
    }
    let series = stored.sorted { $0.scope != nil && $1.scope == nil }.compactMap {
      RateSeries(id: $0.id, scope: $0.scope, fields: (try? JSON(parsing: $0.fields)) ?? .null)
    }
    let merged = series.dropFirst().reduce(into: series.first?.rates ?? [:]) { $0.merge($1.rates) { $1 } }
    return merged.map { (day: $0.key, ratio: $0.value) }.sorted { $0.day.number < $1.day.number }
  }
}
