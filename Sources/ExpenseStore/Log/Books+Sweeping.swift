import ExpenseModel

/// Editing and deleting by the thousand. An entry that no other device has touched needs no merging, so its history is
/// not read.
extension Books {
  /// Stores edited entries, each beside its old self as that was just read.
  package func replace(_ edits: inout [(old: Entry, new: Entry)]) throws {
    let isUnmerged = try hasNoMergedPeople()
    for index in edits.indices {
      let (old, new) = edits[index]
      guard isUnmerged, new.group == old.group, let clock = try lastClock(ofOwn: old) else {
        try replace(old, with: &edits[index].new)
        continue
      }
      precondition(new.isSound)
      let fields = new.fields(changedFrom: old)
      guard !fields.isEmpty else { continue }
      let text = try logChange(.object(fields), to: old, after: clock)
      try update(old, to: new, changing: text, isCategoryAlone: fields.count == 1 && fields[0].key == "category")
    }
  }

  package func delete(_ entries: [Entry]) throws {
    let isUnmerged = try hasNoMergedPeople()
    for entry in entries {
      guard isUnmerged, let clock = try lastClock(ofOwn: entry) else {
        try delete(entry)
        continue
      }
      _ = try logChange([Change.deletedField: .bool(true)], to: entry, after: clock)
      try withdraw(entry)
    }
  }

  /// Otherwise an entry as it is read may not be the entry as it is stored.
  private func hasNoMergedPeople() throws -> Bool { try all(Person.self).allSatisfy { $0.sameAs == nil } }

  /// Nil if another device has changed the entry too.
  private func lastClock(ofOwn entry: Entry) throws -> Int? {
    let sql = "SELECT CASE WHEN min(device = ?) THEN max(clock) END FROM changes WHERE record = ?"
    return try database.int(sql, [SQLValue(local.device), .id(entry.id)])
  }

  private func logChange(_ fields: JSON, to entry: Entry, after clock: Int) throws -> String {
    var change = change(fields, to: entry.id, kind: Entry.kind, scope: entry.group)
    change.clock = max(change.clock, clock + 1)
    let text = fields.text
    try insert(change, text: text)
    return text
  }
}
