import ExpenseModel

extension Books {
  /// Stores a new record, or the fields of an old one that differ. Saving a deleted record brings it back.
  package func save<Kept: Record>(_ record: Kept) throws {
    let history = try changes(of: record.id, kind: Kept.kind, scope: record.scope)
    let old = history.folded
    var fields = record.fields.members.filter { $0.value != old[$0.key] }
    // Entries are read with merged people as one. That alone is no change of money, which would beat a real one.
    if record is Entry, let stored = Entry(id: record.id, scope: record.scope, fields: old) {
      let asRead = try stored.renaming(roster().canonical).fields[Change.moneyField]
      fields.removeAll { $0.key == Change.moneyField && $0.value == asRead }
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

  /// Stores an entry whose identifier is fresh, and gives it its number.
  package func add(_ entry: inout Entry) throws {
    precondition(entry.isSound)
    let fields = entry.fields.withoutNulls
    let text = fields.text
    try insert(change(fields, to: entry.id, kind: Entry.kind, scope: entry.group), text: text)
    entry.number = try place(entry, text: text, number: nil, isFresh: true)
  }

  /// Stores an entry whose identifier derives from a schedule and a period, unless the log has ever held it.
  ///
  /// The change ranks below every change that a person made, so a device that posts late undoes no edit or delete.
  package func addScheduled(_ entry: inout Entry) throws -> Bool {
    precondition(entry.isSound)
    guard try database.int("SELECT 1 FROM changes WHERE record = ? LIMIT 1", [.id(entry.id)]) == nil else {
      return false
    }
    let fields = entry.fields.withoutNulls
    let text = fields.text
    var posting = change(fields, to: entry.id, kind: Entry.kind, scope: entry.group)
    posting.clock = -max(1, now.milliseconds)
    try insert(posting, text: text)
    entry.number = try place(entry, text: text, number: nil, isFresh: true)
    return true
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

  /// Logs a change made here, so that it beats all of `history`, the record's changes so far, whatever their clocks.
  func append(_ change: Change, after history: [Change]) throws {
    var change = change
    change.clock = max(change.clock, (history.last?.clock ?? 0) + 1)
    if change.kind == Entry.kind { change.markAsMade(after: history) }
    try log(change, among: history)
  }

  /// Logs a change as it is, and brings the derived tables in line.
  func log(_ change: Change, among history: [Change]) throws {
    try insert(change, text: change.fields.text)
    let state = (history + [change]).sorted { ($0.clock, $0.id) < ($1.clock, $1.id) }.folded
    try project(state, of: change.record, kind: change.kind, scope: change.scope)
  }

  func insert(_ change: Change, text: String) throws {
    try database.run(
      "INSERT INTO changes (id, device, clock, scope, kind, record, fields) VALUES (?, ?, ?, ?, ?, ?, ?)",
      [
        .id(change.id), .id(change.device), .int(change.clock), SQLValue(change.scope), .text(change.kind),
        .id(change.record), .text(text),
      ])
  }
}
