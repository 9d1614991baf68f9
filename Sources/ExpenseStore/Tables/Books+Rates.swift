import ExpenseModel

extension Books {
  /// The rates that could convert among these currencies, or all rates.
  package func rates(among wanted: Set<Currency>? = nil) throws -> RateTable {
    guard wanted?.count ?? 2 > 1 else { return RateTable() }
    if let known = cache.records[RateSeries.kind] as? RateTable { return known }
    let sql = "SELECT id, scope, fields FROM records WHERE kind = ?"
    let table = RateTable(
      try database.rows(sql, [.text(RateSeries.kind)]) { row in
        row.id(0).flatMap { StoredRates(id: $0, scope: row.id(1), fields: row.bytes(2)) }
      })
    cache.records[RateSeries.kind] = table
    return table
  }

  /// Stores rates, each replacing any for the same two currencies and day. Returns how many were new or different.
  @discardableResult
  package func save(_ rates: [Rate], scope: Identifier? = nil) throws -> Int {
    var changed: [Identifier: RateSeries] = [:]
    var count = 0
    for rate in rates {
      let blank = RateSeries(CurrencyPair(rate.from, rate.to), year: rate.day.parts.year, scope: scope)
      if changed[blank.id] == nil { changed[blank.id] = try record(RateSeries.self, blank.id) ?? blank }
      let ratio = try rate.from < rate.to ? rate.ratio : .one / rate.ratio
      guard Ratio(text: ratio.text) != nil else { throw ArithmeticFault.tooLarge }
      if changed[blank.id]?.rates.updateValue(ratio, forKey: rate.day) != ratio { count += 1 }
    }
    for series in changed.values { try save(series) }
    return count
  }
}
