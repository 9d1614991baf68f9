import ExpenseModel
import ExpenseStore

/// Says why one person owes another in a pool.
struct Tracing {
  /// How many entries a debt is traced back through.
  private static let entryLimit = 1000

  let context: TurnContext
  let pool: PoolPlan

  /// Walks back until the entries add up to the debt, so that settled history is left out.
  func trail(debtor: Identifier, creditor: Identifier) throws -> Trail {
    let total = pool.owed(by: debtor, to: creditor)
    var trail = Trail(group: pool.group, debtor: debtor, creditor: creditor, total: Money(total, pool.currency))
    let pair = (from: pool.settler(for: debtor), to: pool.settler(for: creditor))
    var filter = EntryFilter()
    filter.pool = pool.group.map { .group($0) } ?? .betweenPeople
    filter.currency = pool.converted.isEmpty ? pool.currency : nil
    filter.period.to = context.books.now.day
    let group = try pool.converted.isEmpty ? nil : context.roster.group(pool.group)
    let valuation = try group.map { try context.books.valuation(of: $0, in: pool.currency) }
    var direct: [Debt] = []
    var left = total
    var seen = 0
    try context.books.forEachEntry(filter, .lastMadeFirst) { entry in
      guard pool.holds(entry.amount.currency) else { return true }
      let debts = debts(of: entry, by: valuation)
      let minor = debts.owed(by: pair.from, to: pair.to)
      if minor != 0 { trail.lines.append((entry, minor)) }
      direct += debts
      left -= minor
      seen += 1
      return left != 0 && seen < Self.entryLimit
    }
    trail.lines.sort { ($0.entry.day, $0.entry.number) < ($1.entry.day, $1.entry.number) }
    guard seen < Self.entryLimit, pool.group != nil else {
      trail.earlier = left
      return trail
    }
    trail.rerouted = left
    if left != 0 { nameDetours(in: &trail, of: pair, beside: direct.netted()) }
    return trail
  }

  private func debts(of entry: Entry, by valuation: Valuation?) -> [Debt] {
    entry.renaming(pool.settler).debts.map { debt in
      let worth = valuation?.worth(of: debt.minor, in: entry).map(Valuation.rounded)
      return Debt(from: debt.from, to: debt.to, minor: worth ?? debt.minor)
    }
  }

  /// Where the plan asks more of a pair than their entries do, it asks less between each of them and some others.
  private func nameDetours(in trail: inout Trail, of pair: (from: Identifier, to: Identifier), beside direct: [Debt]) {
    let sign = trail.rerouted.signum()
    // Converting entry by entry can leave a unit over for each.
    let slack = pool.converted.isEmpty ? 0 : trail.lines.count + 1
    func isRelieved(_ debtor: Identifier, _ creditor: Identifier) -> Bool {
      sign * (direct.owed(by: debtor, to: creditor) - pool.debts.owed(by: debtor, to: creditor)) > slack
    }
    guard abs(trail.rerouted) > slack else { return }
    let everyone = Set((direct + pool.debts).flatMap { [$0.from, $0.to] }).subtracting([pair.from, pair.to])
    let kitty = everyone.filter { $0 == pool.group.map(Group.kitty) }
    let others = everyone.subtracting(kitty).sorted() + kitty
    trail.otherDebtors = others.filter { isRelieved($0, pair.to) }
    trail.otherCreditors = others.filter { isRelieved(pair.from, $0) }
  }
}
