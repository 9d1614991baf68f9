import ExpenseModel

/// The suggested payments of one pool in one currency. Every view of a balance is drawn from these.
package struct PoolPlan: Sendable {
  /// Nil for debts outside groups, which stay between the two people concerned.
  package let group: Identifier?
  package let currency: Currency
  package let debts: [Debt]
}

extension Books {
  /// Who should pay whom as of today, in one group or everywhere. Joint groups owe nothing.
  package func plans(in only: Identifier? = nil) throws -> [PoolPlan] {
    struct Pool: Hashable {
      let id: Identifier
      let currency: Currency
    }
    let roster = try roster()
    let pools = Dictionary(grouping: try balancesToday().filter { only == nil || $0.key.pool == only }) {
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
      var filter = EntryFilter()
      (filter.pool, filter.currency) = (.group(pool.id), pool.currency)
      let followed = try entries(filter, .lastMadeFirst, limit: 1).first?.plan ?? []
      return PoolPlan(group: pool.id, currency: pool.currency, debts: Settlement.plan(balances, following: followed))
    }.filter { !$0.debts.isEmpty }
  }

  /// The running balances, less the entries that are still to come.
  private func balancesToday() throws -> [BalanceKey: Int] {
    try flushTotals()
    var balances: [BalanceKey: Int] = [:]
    try database.each("SELECT pool, currency, person, other, amount FROM balances WHERE amount != 0") { row in
      if let pool = row.id(0), let currency = Currency(row.text(1)), let person = row.id(2), let other = row.id(3) {
        balances[BalanceKey(pool: pool, currency: currency, person: person, other: other)] = row.int(4)
      }
      return true
    }
    let upcoming = try database.rows("SELECT number FROM entries WHERE live AND day > ?", [.int(now.day.number)]) {
      $0.int(0)
    }
    for move in try upcoming.compactMap(storedEntry).flatMap(\.balanceMoves) {
      balances[move.key, default: 0] -= move.minor
    }
    return balances.filter { $0.value != 0 }
  }
}
