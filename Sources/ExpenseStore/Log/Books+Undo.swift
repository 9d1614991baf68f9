import ExpenseModel

/// What an undo or a redo did.
package struct Reversal: Sendable {
  /// The first few entries touched, as they were and as they are. Nil is an entry that is not in the books.
  package var entries: [(before: Entry?, after: Entry?)] = []
  package var entryCount = 0
  /// How many of them a file had brought.
  package var importedCount = 0
  /// What it did to records other than entries.
  package var alterations: [Alteration] = []
  /// What would have gone too, but is needed by something that stays.
  package var kept: [Reference] = []
  /// How many entries are left of the schedules that it removed.
  package var postingsLeft = 0
  /// How many more lines wait in the inbox because of it, or fewer.
  package var waitingLines = 0
  /// The names as they now are, with those of whatever it removed.
  package var roster: Roster
}

extension BooksReader {
  /// The newest turn that still stands: where in the log it ends, and when it was said, in seconds.
  package func newestStandingTurn() throws -> (number: Int, end: Int, seconds: Int)? {
    let sql = "SELECT number, last, at FROM turns WHERE undo_first IS NULL ORDER BY number DESC LIMIT 1"
    return try database.rows(sql) { (number: $0.int(0), end: $0.int(1), seconds: $0.int(2)) }.first
  }
}

extension Books {
  private static let entriesShown = 5

  /// Makes everything logged after `sequence` one step for undo. Steps that were undone can no longer be redone.
  package func closeTurn(after sequence: Int) throws {
    let last = try lastSequence()
    guard last > sequence else { return }
    try database.run("DELETE FROM turns WHERE number > ?", [.int(try newestStandingTurn()?.number ?? 0)])
    try database.run(
      "INSERT INTO turns (first, last, at) VALUES (?, ?, ?)", [.int(sequence + 1), .int(last), .int(now.seconds)])
  }

  /// Takes back the newest turn that still stands; nil if there is none on this side of the `undoStop`.
  package func undo() throws -> Reversal? {
    guard let turn = try newestStandingTurn()?.number, try isWithinReach(turn) else { return nil }
    let start = try lastSequence()
    let reversal = try revert("SELECT first, last FROM turns WHERE number = ?", turn)
    try database.run(
      "UPDATE turns SET undo_first = ?, undo_last = ? WHERE number = ?",
      [.int(start + 1), .int(try lastSequence()), .int(turn)])
    return reversal
  }

  /// Takes back the newest undo; nil if there is none.
  package func redo() throws -> Reversal? {
    let standing = try newestStandingTurn()?.number ?? 0
    let next = try database.int("SELECT min(number) FROM turns WHERE number > ?", [.int(standing)])
    guard let turn = next, try isWithinReach(turn) else { return nil }
    let reversal = try revert("SELECT undo_first, undo_last FROM turns WHERE number = ?", turn)
    try database.run("UPDATE turns SET undo_first = NULL, undo_last = NULL WHERE number = ?", [.int(turn)])
    return reversal
  }

  private func isWithinReach(_ turn: Int) throws -> Bool {
    try database.int("SELECT first FROM turns WHERE number = ?", [.int(turn)]) ?? 0 > undoStopPosition()
  }

  private func revert(_ rangeQuery: String, _ turn: Int) throws -> Reversal {
    let range = try database.rows(rangeQuery, [.int(turn)]) { [SQLValue.int($0.int(0)), .int($0.int(1))] }[0]
    let start = try lastSequence()
    var reversal = Reversal(roster: try roster())
    var numbers: Set<Int> = []
    var shown: [(number: Int, before: Entry?)] = []
    let sql = "SELECT \(Change.columns) FROM changes WHERE seq BETWEEN ? AND ? ORDER BY seq DESC"
    try database.each(sql, range) { row in
      guard let change = Change(row) else { return true }
      let number = change.kind == Entry.kind ? try number(of: change.record) : nil
      if let number, numbers.insert(number).inserted, shown.count < Self.entriesShown {
        shown.insert((number, try entry(number)), at: 0)
      }
      if try revert(change), number != nil { reversal.importedCount += 1 }
      return true
    }
    reversal.kept = try keepWhatIsNeeded()
    reversal.entries = try shown.map { ($0.before, try entry($0.number)) }
    reversal.entryCount = numbers.count
    reversal.alterations = try alterations(after: start, through: lastSequence()).map(\.alteration)
    reversal.roster = try roster().remembering(reversal.roster)
    for case .schedule(let versions) in reversal.alterations where versions.after == nil {
      reversal.postingsLeft += try entries(postedBy: versions.latest.id, since: nil).count
    }
    return reversal
  }

  /// Restores only the fields that still hold this change's value, so that someone else's later edit stands.
  /// Says whether that removed a record which a file or a schedule had brought.
  private func revert(_ change: Change) throws -> Bool {
    let history = try changes(of: change.record, kind: change.kind, scope: change.scope)
    let earlier = history.prefix { $0.id != change.id }
    let before = earlier.folded
    let current = history.folded
    let rivals = history.dropFirst(earlier.count).filter { $0.device != local.device && $0.isConcurrent(with: change) }
    func stands(_ field: JSON.Member) -> Bool {
      current[field.key] == field.value && !(change.kind == Entry.kind && rivals.contains { $0.sets(field.key) })
    }
    var fields =
      earlier.isEmpty || change.isDerived
      ? [JSON.Member(Change.deletedField, .bool(true))]
      : change.fields.members.filter(stands).map { JSON.Member($0.key, before[$0.key]) }
    if !earlier.isEmpty, let money = change.money(undoneIn: current, to: before) {
      fields.removeAll { $0.key == Change.moneyField }
      if money != current[Change.moneyField] { fields.append(JSON.Member(Change.moneyField, money)) }
    }
    guard !fields.isEmpty else { return false }
    try append(self.change(.object(fields), to: change.record, kind: change.kind, scope: change.scope), after: history)
    return change.isDerived
  }
}
