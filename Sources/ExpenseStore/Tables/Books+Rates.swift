import ExpenseModel

extension Books {
  /// The rates that could convert among these currencies, or all rates. Years of a bank's daily rates for other
  /// currencies are not read.
  package func rates(among wanted: Set<Currency>? = nil) throws -> RateTable {
    guard wanted?.count ?? 2 > 1 else { return RateTable() }
    let sql = "SELECT id, substr(fields, instr(fields, '\"pair\":') + 8, 7) FROM records WHERE kind = ?"
    let stored = try database.rows(sql, [.text(RateSeries.kind)]) { row in
      row.id(0).flatMap { id in CurrencyPair(text: row.text(1)).map { (id: id, pair: $0) } }
    }
    let pairs = Set(stored.map(\.pair))
    func isUseful(_ currency: Currency) -> Bool {
      wanted.map { $0.contains(currency) || $0.count { pairs.contains(CurrencyPair($0, currency)) } > 1 } ?? true
    }
    return RateTable(
      try stored.filter { isUseful($0.pair.first) && isUseful($0.pair.second) }.compactMap {
        try record(RateSeries.self, $0.id)
      })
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
