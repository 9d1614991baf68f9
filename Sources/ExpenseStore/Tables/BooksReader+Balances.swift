import ExpenseModel

struct PlanQuery: Equatable {
  let group: Identifier?
  let currency: Currency?
  let target: Currency?
}

extension BooksReader {
  private static let plansKept = 4

  /// Who should pay whom as of today, in one group or everywhere, in one currency or all. Joint groups owe nothing.
  ///
  /// A group is converted into its own currency if it has one, and else into `target`. What has no rate stays apart.
  package func plans(
    in only: Identifier? = nil, currency: Currency? = nil, convertedTo target: Currency? = nil
  ) throws -> [PoolPlan] {
    let query = PlanQuery(group: only, currency: currency, target: target)
    if let known = cache.plans.first(where: { $0.query == query }) { return known.pools }
    let pools = try workOutPlans(in: only, currency: currency, convertedTo: target)
    if cache.plans.count == Self.plansKept { cache.plans.removeFirst() }
    cache.plans.append((query, pools))
    return pools
  }

  private func workOutPlans(in only: Identifier?, currency: Currency?, convertedTo target: Currency?) throws
    -> [PoolPlan]
  {
    let roster = try roster()
    let pools = Dictionary(grouping: try balancesToday(in: only), by: \.key.pool)
    return try pools.sorted { $0.key < $1.key }.flatMap { pool, rows -> [PoolPlan] in
      let byCurrency = Dictionary(grouping: rows, by: \.key.currency)
      guard byCurrency.keys.contains(where: { currency ?? $0 == $0 }) || roster.group(pool)?.currency != nil else {
        return []
      }
      guard pool != .blank else {
        return byCurrency.sorted { $0.key < $1.key }.map { currency, rows in
          let debts = rows.map {
            Debt(from: roster.canonical($0.key.other), to: roster.canonical($0.key.person), minor: $0.value)
          }
          return PoolPlan(group: nil, currency: currency, debts: debts.netted())
        }
      }
      let group = roster.group(pool) ?? Group(id: pool, name: "")
      guard !group.isJoint else { return [] }
      let balances = byCurrency.mapValues { $0.map { Share(roster.canonical($0.key.person), $0.value) }.merged() }
      return try plans(of: group, with: balances, convertedTo: group.currency ?? target)
    }.filter { !($0.debts.isEmpty && $0.withinCouples.isEmpty) && $0.holds(currency ?? $0.currency) }
  }

  /// What a group's kitty holds in each currency. It is negative where more was paid from it than was put in.
  package func kitty(of group: Identifier) throws -> [Money] {
    let kitty = Group.kitty(of: group)
    return try balancesToday(in: group).filter { $0.key.person == kitty }.map { Money(-$1, $0.currency) }.totals()
  }

  /// Whether anything was ever put into a group's kitty, or paid from it.
  package func hasKitty(_ group: Identifier) throws -> Bool {
    try flushTotals()
    let sql = "SELECT 1 FROM balances WHERE pool = ? AND person = ?"
    return try database.int(sql, [.id(group), .id(Group.kitty(of: group))]) != nil
  }

  package func valuation(of group: Group, in target: Currency) throws -> Valuation {
    Valuation(of: group, in: target, rates: try rates())
  }

  private func plans(
    of group: Group, with balances: [Currency: [Share]], convertedTo target: Currency?
  ) throws -> [PoolPlan] {
    var balances = balances
    var converted: [Currency] = []
    if let target { converted = try convert(&balances, of: group, to: target) }
    let partners = try roster().partners(in: group.id)
    return try balances.sorted { $0.key < $1.key }.map { currency, shares in
      let sources = currency == target ? converted : []
      let followed = try newestPlan(in: group.id, currency: currency, isConverted: !sources.isEmpty)
      let pooled = shares.map { Share(partners[$0.person] ?? $0.person, $0.minor) }.merged()
      let within = shares.compactMap { share in
        partners[share.person].map { Debt(from: $0, to: share.person, minor: share.minor) }
      }
      return PoolPlan(
        group: group.id, currency: currency, debts: Settlement.plan(pooled, following: followed),
        withinCouples: within.netted(), partners: partners, converted: sources)
    }
  }

  /// Folds into the target every currency that has rates, and returns those.
  private func convert(_ balances: inout [Currency: [Share]], of group: Group, to target: Currency) throws -> [Currency]
  {
    var sum = Dictionary(
      uniqueKeysWithValues: balances[target, default: []].map { ($0.person, Valuation.fine($0.minor)) })
    var converted: [Currency] = []
    var filter = EntryFilter()
    filter.pool = .group(group.id)
    filter.period.to = latestDay
    for currency in balances.keys.sorted() where currency != target {
      filter.currency = currency
      guard let worth = try valuation(of: group, in: target).balances(of: entries(filter, .oldestFirst)) else {
        continue
      }
      sum.merge(worth, uniquingKeysWith: +)
      balances[currency] = nil
      converted.append(currency)
    }
    balances[target] = try Valuation.rounded(sum, positions: roster().positions(in: group.id)).merged()
    return converted
  }

  /// The plan that a pool's newest entry followed. Few entries have one, so the others are not decoded.
  private func newestPlan(in pool: Identifier, currency: Currency, isConverted: Bool) throws -> [Debt] {
    let sql = """
      SELECT CASE WHEN instr(fields, '"plan":') THEN number END FROM entries
      WHERE live AND pool = ?1 AND (?2 IS NULL OR currency = ?2) ORDER BY number DESC LIMIT 1
      """
    let wanted = isConverted ? nil : currency.code
    guard let newest = try database.int(sql, [.id(pool), SQLValue(wanted)]).flatMap(entry) else { return [] }
    // A plan in another currency still says who pays whom.
    return newest.amount.currency == currency
      ? newest.plan : newest.plan.map { Debt(from: $0.from, to: $0.to, minor: .max) }
  }

  /// The running balances, less the entries that are still to come.
  private func balancesToday(in only: Identifier?) throws -> [BalanceKey: Int] {
    try flushTotals()
    var balances: [BalanceKey: Int] = [:]
    func add(_ minor: Int, to key: BalanceKey) {
      if only ?? key.pool == key.pool { balances[key, default: 0] += minor }
    }
    let sql = BalanceKey.selection + " WHERE amount != 0" + (only == nil ? "" : " AND pool = ?")
    try database.each(sql, only.map { [.id($0)] } ?? []) { row in
      if let key = BalanceKey(row) { add(row.int(4), to: key) }
      return true
    }
    let upcoming = try database.rows("SELECT number FROM entries WHERE live AND day > ?", [.int(latestDay.number)]) {
      $0.int(0)
    }
    for move in try upcoming.compactMap(storedEntry).flatMap(\.balanceMoves) {
      add(-move.minor, to: move.key)
    }
    return balances.filter { $0.value != 0 }
  }
}
