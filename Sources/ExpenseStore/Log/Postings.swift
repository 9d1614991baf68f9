import ExpenseModel

extension BooksReader {
  static let lastRetractionKey = "last retraction"

  /// The position in the log at which a live schedule last changed, or a bill was taken back. Either may open a day.
  package func lastScheduleChange() throws -> Int? {
    let sql = """
      SELECT max(seq) FROM (
        SELECT seq FROM records CROSS JOIN changes ON changes.record = records.id WHERE records.kind = ?
        UNION ALL SELECT CAST(value AS INTEGER) FROM local WHERE key = ?)
      """
    return try database.int(sql, [.text(Schedule.kind), .text(Self.lastRetractionKey)])
  }

  /// Every change that bears on what a schedule posts: its own, and those of its group's memberships.
  func termsHistory(of schedule: Identifier, in group: Identifier?) throws -> [Change] {
    var members = try all(Membership.self).filter { $0.group == group }.map(\.id)
    if let group { members += try memberNames(in: group).map { Membership(group: group, person: $0.person).id } }
    return try Set(members + [schedule]).flatMap(changes(of:))
  }

  /// Whether a schedule's bill was ever posted. One that was only taken back for its schedule's sake can be posted
  /// again, by a device that has heard why.
  package func hasPosted(_ schedule: Schedule, on day: Day) throws -> Bool {
    let id = schedule.postingID(day)
    guard try hasLogged(id) else { return false }
    let deletion =
      "SELECT 1 FROM changes WHERE record = ? AND clock < 0 AND instr(fields, '\"\(Change.deletedField)\":true')"
    guard try database.int(deletion, [.id(id)]) != nil else { return true }
    let history = try changes(of: id)
    guard history.liveFields == nil, !history.contains(where: { !$0.isDerived && $0.sets(Change.deletedField) }) else {
      return true
    }
    return try !termsHistory(of: schedule.id, in: schedule.scope).holdsAll(knownTo: history.filter(\.isDerived))
  }

  /// The live entries that a schedule posted.
  package func entries(postedBy schedule: Identifier, since day: Day?) throws -> [Identifier] {
    let sql = "SELECT id FROM entries WHERE live AND day >= ? AND instr(fields, ?) AND instr(fields, '\"scheduled\"')"
    let values: [SQLValue] = [.int(day?.number ?? .min), .text("\"schedule\":\"\(schedule.text)")]
    return try database.rows(sql, values) { $0.id(0) }
  }
}

extension Change {
  /// Notes, for each device, the last of these changes that a posting was made from.
  mutating func noteKnowledge(of changes: [Change]) {
    var seen: JSON = [:]
    for change in changes.inOrder { seen[change.device.text] = JSON(change.clock) }
    fields[Self.seenField] = seen
  }
}

extension [Change] {
  /// A device that still lacks some of what a poster knew is in no position to correct it.
  func holdsAll(knownTo postings: [Change]) -> Bool {
    postings.flatMap { $0.fields[Change.seenField].members }.allSatisfy { seen in
      contains { $0.device.text == seen.key && $0.clock == seen.value.int }
    }
  }
}

extension Books {
  /// Stores an entry whose identifier derives from a schedule and a period, unless it has been posted.
  ///
  /// The change is derived, so a device that posts late undoes no edit or delete. It notes what it knew of the terms.
  package func addScheduled(_ entry: inout Entry) throws -> Bool {
    precondition(entry.isSound)
    if try hasLogged(entry.id) { return try postAgain(&entry) }
    let stored = try asStored(entry)
    let fields = stored.fields.withoutNulls
    var posting = derivedChange(fields, to: entry.id, kind: Entry.kind, scope: entry.group)
    if let schedule = entry.schedule { posting.noteKnowledge(of: try termsHistory(of: schedule, in: entry.group)) }
    try insert(posting, text: posting.fields.text)
    entry.number = try place(stored, text: fields.text, number: nil, isFresh: true)
    return true
  }

  private func postAgain(_ entry: inout Entry) throws -> Bool {
    let history = try changes(of: entry.id, kind: Entry.kind, scope: entry.group)
    guard let schedule = try entry.schedule.flatMap({ try record(Schedule.self, $0) }),
      try !hasPosted(schedule, on: entry.day), let standing = history.last(where: \.isDerived)
    else { return false }
    let terms = try termsHistory(of: schedule.id, in: entry.group)
    try log(posting(entry, over: standing, from: terms), among: history)
    entry.number = try number(of: entry.id) ?? 0
    return true
  }

  /// A bill's new version, or with none its end. It outranks the postings so far, and no person's edit.
  func posting(_ bill: Entry?, over standing: Change, from terms: [Change]) throws -> Change {
    var fields = try bill.map { try asStored($0).fields } ?? [:]
    fields[Change.deletedField] = bill == nil ? .bool(true) : .null
    var posting = change(fields, to: standing.record, kind: Entry.kind, scope: standing.scope)
    posting.clock = min(-1, standing.clock + 1)
    posting.noteKnowledge(of: terms)
    return posting
  }
}
