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
}
