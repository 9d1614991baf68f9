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
    try flushTotals()
  }
}
