import ExpenseModel

extension Books {
  private static let changeTable = WriteBatch.Table("changes (\(Change.columns))", width: 7)

  /// Stores a new record, or the fields of an old one that differ. Saving a deleted record brings it back.
  package func save<Kept: Record>(_ asRead: Kept) throws {
    let record = try asStored(asRead)
    let history = try changes(of: record.id, kind: Kept.kind, scope: record.scope)
    let old = history.folded
    var fields = record.fields.members.filter { $0.value != old[$0.key] }
    // Entries are read with merged people as one. That alone is no change of money, which would beat a real one.
    if record is Entry || record is Schedule, let stored = Kept(id: record.id, scope: record.scope, fields: old) {
      let same = try asStored(stored).fields
      fields.removeAll { $0.value == same[$0.key] && $0.key == Change.moneyField }
    }
    if old[Change.deletedField].isTrue { fields.append(JSON.Member(Change.deletedField, .null)) }
    guard !fields.isEmpty else { return }
    try append(change(.object(fields), to: record.id, kind: Kept.kind, scope: record.scope), after: history)
  }

  package func delete<Kept: Record>(_ record: Kept) throws {
    let history = try changes(of: record.id, kind: Kept.kind, scope: record.scope)
    guard !history.isEmpty, !history.folded[Change.deletedField].isTrue else { return }
    let fields: JSON = [Change.deletedField: .bool(true)]
    try append(change(fields, to: record.id, kind: Kept.kind, scope: record.scope), after: history)
  }

  /// Stores an entry whose identifier is fresh, and gives it its number. A file's row is derived, so that a device
  /// which imports the same file later undoes no edit.
  package func add(_ entry: inout Entry, isFromFile: Bool = false) throws {
    precondition(entry.isSound)
    var stored = entry
    if let name = try storedIdentifiers(in: entry.group) {
      stored = entry.renaming(name)
      stored.author = entry.author.map(name)
    }
    let fields = stored.filledFields
    let text = fields.text
    var making = change(fields, to: entry.id, kind: Entry.kind, scope: entry.group)
    if isFromFile { making.clock = derivedClock }
    try insert(making, text: text)
    entry.number = try place(stored, text: text, number: nil, isFresh: true)
  }

  func asStored(_ entry: Entry) throws -> Entry { try storedIdentifiers(in: entry.group).map(entry.renaming) ?? entry }

  private func asStored<Kept: Record>(_ record: Kept) throws -> Kept {
    if let entry = record as? Entry { return try asStored(entry) as? Kept ?? record }
    guard let schedule = record as? Schedule else { return record }
    guard let name = try storedIdentifiers(in: schedule.scope) else { return record }
    var stored = schedule.renaming(name)
    stored.author = schedule.author.map(name)
    return stored as? Kept ?? record
  }

  /// Stores an edited entry. One that changed group becomes a new record under the old number, so that its past
  /// stays in the scope where it was made.
  package func replace(_ old: Entry, with new: inout Entry) throws {
    precondition(new.isSound)
    if new.group != old.group {
      try delete(old)
      new.id = newID()
      try database.run("INSERT INTO former_ids VALUES (?, ?)", [.id(new.id), .int(old.number)])
    }
    try save(new)
  }

  func change(_ fields: JSON, to record: Identifier, kind: String, scope: Identifier?) -> Change {
    guard let device = local.device else { preconditionFailure("call ensureUser before writing") }
    return Change(
      id: newID(), device: device, clock: nextClock(), scope: scope, kind: kind, record: record, fields: fields)
  }

  func derivedChange(_ fields: JSON, to record: Identifier, kind: String, scope: Identifier?) -> Change {
    var derived = change(fields, to: record, kind: kind, scope: scope)
    derived.clock = derivedClock
    return derived
  }

  private var derivedClock: Int { -max(1, trueNow.milliseconds) }

  /// Logs a change made here, so that it beats all of `history`, the record's changes so far, whatever their clocks.
  func append(_ change: Change, after history: [Change]) throws {
    var change = change
    change.clock = max(change.clock, (history.last?.clock ?? 0) + 1)
    if change.kind == Entry.kind { change.markAsMade(after: history) }
    if change.kind == Schedule.kind { change.markTerms(alteredFrom: history.folded[Change.moneyField]) }
    try log(change, among: history)
  }

  /// Logs a change as it is, and brings the derived tables in line.
  func log(_ change: Change, among history: [Change]) throws {
    try insert(change, text: change.fields.text)
    if change.isDerived, change.fields[Change.deletedField].isTrue {
      try setLocalValue(JSON(lastSequence()), for: Self.lastRetractionKey)
    }
    let sql = "SELECT 1 FROM changes WHERE record = ? AND scope IS NOT ? LIMIT 1"
    guard try database.int(sql, [.id(change.record), SQLValue(change.scope)]) == nil else {
      return try projectAfresh(change.record, kind: change.kind)
    }
    try project((history + [change]).inOrder.folded, of: change.record, kind: change.kind, scope: change.scope)
  }

  func insert(_ change: Change, text: String) throws {
    try database.add(
      [
        .id(change.id), .id(change.device), .int(change.clock), SQLValue(change.scope), .text(change.kind),
        .id(change.record), .text(text),
      ], to: Self.changeTable)
  }
}
