import ExpenseModel

/// Editing and deleting by the thousand. An entry that no other device has touched needs no merging, so its history is
/// not read.
extension Books {
  private static let rowsScannedForOneLookup = 10

  /// Stores edited entries, each in place of its old self as that was just read.
  package func replace(_ olds: [Entry], with news: [Entry]) throws -> [Entry] {
    let clocks = try clocks(forSweepOf: olds.count)
    var stored = news
    for index in olds.indices {
      guard news[index].group == olds[index].group, let clock = try clocks(olds[index].id) else {
        try replace(olds[index], with: &stored[index])
        continue
      }
      try replace(unmerged: olds[index], with: news[index], after: clock)
    }
    return stored
  }

  package func delete(_ entries: [Entry]) throws {
    let clocks = try clocks(forSweepOf: entries.count)
    for entry in entries {
      guard let clock = try clocks(entry.id) else {
        try delete(entry)
        continue
      }
      _ = try logChange([Change.deletedField: .bool(true)], to: entry, after: clock)
      try withdraw(entry)
    }
  }

  private func replace(unmerged old: Entry, with new: Entry, after clock: Int) throws {
    precondition(new.isSound)
    let fields = new.fields(changedFrom: old)
    guard !fields.isEmpty else { return }
    try update(old, to: new, changing: fields, text: logChange(.object(fields), to: old, after: clock))
  }

  /// Gives a clock that no change of an entry is later than, or nil if the entry needs merging.
  private func clocks(forSweepOf count: Int) throws -> (Identifier) throws -> Int? {
    // With merged people, an entry as it is read may not be the entry as it is stored.
    guard try !hasMergedPeople() else { return { _ in nil } }
    let sql = "SELECT CASE WHEN min(device = ?) THEN max(clock) END FROM changes"
    let device = SQLValue(local.device)
    if try count * Self.rowsScannedForOneLookup > database.int("SELECT max(seq) FROM changes") ?? 0 {
      try expectManyRows()
      if let latest = try database.int(sql, [device]) { return { _ in latest } }
    }
    return { [database] in try database.int(sql + " WHERE record = ?", [device, .id($0)]) }
  }

  private func logChange(_ fields: JSON, to entry: Entry, after clock: Int) throws -> String {
    var change = change(fields, to: entry.id, kind: Entry.kind, scope: entry.group)
    change.clock = max(change.clock, clock + 1)
    let text = fields.text
    try insert(change, text: text)
    return text
  }
}
