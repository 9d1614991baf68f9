import ExpenseModel

/// What has been spent against a limit.
package struct LimitCost {
  package var minor = 0
  /// Sums in the currencies that no rate converts.
  package var uncounted: [Money] = []
}

/// Each limit's cost is remembered with its position in the log, so that an expense adds itself to the sum instead of
/// going over the whole period. Any change but a new entry makes the sum start afresh.
extension BooksReader {
  private static let keyStart = "cost "

  package func cost(of limit: Limit, covering coverage: Coverage, during period: Period) throws -> LimitCost {
    // A limit that rolls over has a second sum, for the periods before this one.
    let key = Self.keyStart + limit.id.text + (period.contains(now.day) ? "" : " earlier")
    let terms: JSON = [
      limit.amount.stored, JSON(period.from), JSON(period.to), JSON(local.user),
      .array((coverage.words + [coverage.categories]).map { .array($0.map(JSON.string)) }),
      JSON(coverage.kin.map { Identifier(naming: $0.terms) }),
    ]
    var cost = LimitCost()
    var position = Int?.none
    if let kept = try localValue(key), kept["terms"] == terms, let at = kept["at"].int, let minor = kept["minor"].int,
      try hasOnlyNewEntries(after: at)
    {
      cost = LimitCost(minor: minor, uncounted: kept["uncounted"].elements.compactMap(Money.init))
      position = at
    }
    let (minor, foreign) = try spending(against: limit, covering: coverage, during: period, after: position)
    cost.minor += minor
    try add(foreign, to: &cost, of: limit)
    guard isWriting, cost.uncounted.allSatisfy({ $0.minor.magnitude < Money.limit }) else { return cost }
    let kept: JSON = [
      "terms": terms, "at": JSON(try lastSequence()), "minor": JSON(cost.minor),
      "uncounted": .array(cost.uncounted.map(\.stored)),
    ]
    try writeLocalValue(kept, for: key)
    return cost
  }

  func forgetRunningCosts() throws {
    try database.run("DELETE FROM local WHERE key GLOB ?", [.text(Self.keyStart + "*")])
  }

  /// Also false after so many changes that looking through them would cost more than it saves.
  private func hasOnlyNewEntries(after position: Int) throws -> Bool {
    let sql = """
      SELECT 1 FROM changes AS later WHERE seq > ? AND
        (kind != ? OR EXISTS (SELECT 1 FROM changes WHERE record = later.record AND seq < later.seq)) LIMIT 1
      """
    return try (0...200).contains(lastSequence() - position)
      && database.int(sql, [.int(position), .text(Entry.kind)]) == nil
  }

  private func add(_ foreign: [Counted], to cost: inout LimitCost, of limit: Limit) throws {
    guard !foreign.isEmpty else { return }
    let target = limit.amount.currency
    let rates = try rates()
    for counted in foreign {
      let worth = rates.convert(counted.part, of: counted.whole, charged: counted.charged, to: target, on: counted.day)
      if let worth { cost.minor += worth.money.minor } else { cost.uncounted.append(counted.part) }
    }
    cost.uncounted = cost.uncounted.totals()
  }
}
