import ExpenseModel

extension Books {
  /// Derives every table afresh from the log. Entries keep their numbers.
  package func rebuild() throws {
    cache = Cache()
    try database.script(
      "DELETE FROM records; DELETE FROM balances; DELETE FROM currencies; UPDATE entries SET live = 0")
    try database.script("DELETE FROM holdings; DELETE FROM parts")
    try forgetRunningCosts()
    // People first, since an entry's row holds the user's share.
    for wantsEntries in [false, true] {
      _ = try replay { history in
        guard let last = history.last, (last.kind == Entry.kind) == wantsEntries else { return }
        try project(history.folded, of: last.record, kind: last.kind, scope: last.scope)
      }
    }
    try keepWhatIsNeeded()
    try flushTotals()
  }

  /// Derives afresh what the first release merged otherwise: schedules, and records that are in two scopes.
  func mergeAfresh() throws {
    let sql = """
      SELECT record, kind FROM changes GROUP BY record, kind
      HAVING kind = '\(Schedule.kind)' OR count(DISTINCT ifnull(scope, 0)) > 1
      """
    for (id, kind) in try database.rows(sql, read: { row in row.id(0).map { ($0, row.text(1)) } }) {
      try projectAfresh(id, kind: kind)
    }
  }

  func projectAfresh(_ id: Identifier, kind: String) throws {
    let history = try changes(of: id).filter { $0.kind == kind }.inPrevailingScope
    try project(history.folded, of: id, kind: kind, scope: history.first?.scope)
  }
}
