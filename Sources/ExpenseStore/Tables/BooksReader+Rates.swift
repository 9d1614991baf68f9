import ExpenseModel

extension BooksReader {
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

  /// This year's rates alone, which spares reading the others. Nil unless they convert each currency to `home` on a day,
  /// just as all the rates would.
  package func rates(of wanted: [Currency], to home: Currency, on day: Day) throws -> RateTable? {
    let kind = SQLValue.text(RateSeries.kind)
    guard try !hasRatesOfGroups() else { return nil }
    let foreign = wanted.filter { $0 != home }
    let stored = try foreign.flatMap { currency in
      let id = RateSeries(CurrencyPair(currency, home), year: day.parts.year).id
      return try database.rows("SELECT fields FROM records WHERE kind = ? AND id = ?", [kind, .id(id)]) {
        StoredRates(id: id, scope: nil, fields: $0.bytes(0))
      }
    }
    let table = foreign.isEmpty ? RateTable() : RateTable(stored)
    let isWhole =
      stored.count == foreign.count && foreign.allSatisfy { table.rate(from: $0, to: home, on: day)?.isEarly == false }
    return isWhole ? table : nil
  }

  /// The search is ended here, since SQLite would read each year of rates whole to compare its kind.
  private func hasRatesOfGroups() throws -> Bool {
    var isFound = false
    let sql = "SELECT kind, scope FROM records WHERE kind >= ? ORDER BY kind"
    try database.each(sql, [.text(RateSeries.kind)]) { row in
      guard row.text(0) == RateSeries.kind else { return false }
      isFound = row.id(1) != nil
      return !isFound
    }
    return isFound
  }
}
