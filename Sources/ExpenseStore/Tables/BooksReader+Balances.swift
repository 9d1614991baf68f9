import ExpenseModel

/// The suggested payments of one pool in one currency. Every view of a balance is drawn from these.
package struct PoolPlan: Sendable {
  /// Nil for debts outside groups, which stay between the two people concerned.
  package let group: Identifier?
  package let currency: Currency
  package let debts: [Debt]
}

extension BooksReader {
  /// Who should pay whom as of today, in one group or everywhere, in one currency or all. Joint groups owe nothing.
  package func plans(in only: Identifier? = nil, currency: Currency? = nil) throws -> [PoolPlan] {
    struct Pool: Hashable {
      let id: Identifier
      let currency: Currency
    }
    let roster = try roster()
    let pools = Dictionary(grouping: try balancesToday(in: only, currency: currency)) {
      Pool(id: $0.key.pool, currency: $0.key.currency)
    }
    return try pools.sorted { ($0.key.id, $0.key.currency) < ($1.key.id, $1.key.currency) }.compactMap { pool, rows in
      guard pool.id != .blank else {
        let debts = rows.map {
          Debt(from: roster.canonical($0.key.other), to: roster.canonical($0.key.person), minor: $0.value)
        }
        return PoolPlan(group: nil, currency: pool.currency, debts: debts.netted())
      }
      guard roster.group(pool.id)?.isJoint != true else { return nil }
      let balances = rows.map { Share(roster.canonical($0.key.person), $0.value) }.merged()
      let followed = try newestPlan(in: pool.id, currency: pool.currency)
      return PoolPlan(group: pool.id, currency: pool.currency, debts: Settlement.plan(balances, following: followed))
    }.filter { !$0.debts.isEmpty }
  }

  /// The plan that a pool's newest entry followed. Few entries have one, so the others are not decoded.
  private func newestPlan(in pool: Identifier, currency: Currency) throws -> [Debt] {
    let sql = """
      SELECT CASE WHEN instr(fields, '"plan":') THEN number END FROM entries WHERE live AND pool = ? AND currency = ?
      ORDER BY number DESC LIMIT 1
      """
    return try database.int(sql, [.id(pool), .text(currency.code)]).flatMap(entry)?.plan ?? []
  }

  /// The running balances, less the entries that are still to come.
  private func balancesToday(in only: Identifier?, currency wanted: Currency?) throws -> [BalanceKey: Int] {
    try flushTotals()
    var balances: [BalanceKey: Int] = [:]
    func add(_ minor: Int, to key: BalanceKey) {
      if only ?? key.pool == key.pool, wanted ?? key.currency == key.currency { balances[key, default: 0] += minor }
    }
    try database.each("SELECT pool, currency, person, other, amount FROM balances WHERE amount != 0") { row in
      if let pool = row.id(0), let currency = Currency(row.text(1)), let person = row.id(2), let other = row.id(3) {
        add(row.int(4), to: BalanceKey(pool: pool, currency: currency, person: person, other: other))
      }
      return true
    }
    let upcoming = try database.rows("SELECT number FROM entries WHERE live AND day > ?", [.int(now.day.number)]) {
      $0.int(0)
    }
    for move in try upcoming.compactMap(storedEntry).flatMap(\.balanceMoves) {
      add(-move.minor, to: move.key)
    }
    return balances.filter { $0.value != 0 }
  }
}
