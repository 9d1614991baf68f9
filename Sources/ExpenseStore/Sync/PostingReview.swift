import ExpenseModel

/// Puts right a bill that a device posted before it had heard of a change to the schedule or to the members.
///
/// A change counts for a bill if it was made before the bill's day, or if any device knew of it when it posted.
struct PostingReview {
  let books: Books

  /// For the bills that the log after a position may bear on.
  func corrections(after start: Int) throws -> [Change] {
    var histories: [Identifier: [Change]] = [:]
    return try bills(touchedAfter: start).compactMap { id in
      let postings = try books.changes(of: id).filter { $0.kind == Entry.kind }.inPrevailingScope
      guard let first = postings.first, let schedule = first.fields["schedule"].identifier else { return nil }
      let terms = try histories[schedule] ?? books.termsHistory(of: schedule, in: first.scope)
      histories[schedule] = terms
      return try correction(of: postings, by: schedule, terms: terms)
    }
  }

  private func bills(touchedAfter start: Int) throws -> [Identifier] {
    let posted = "SELECT record FROM changes WHERE seq > ? AND clock < 0 AND instr(fields, '\"\(Change.seenField)\":')"
    var bills = Set(try books.database.rows(posted, [.int(start)]) { $0.id(0) })
    let sql = "SELECT \(Change.columns) FROM changes WHERE seq > ? AND kind IN (?, ?)"
    let changes = try books.database.rows(
      sql, [.int(start), .text(Schedule.kind), .text(Membership.kind)], read: Change.init)
    var schedules = Set(changes.filter { $0.kind == Schedule.kind }.map(\.record))
    let groups = Set(changes.filter { $0.kind == Membership.kind }.map(\.scope))
    schedules.formUnion(try books.all(Schedule.self).filter { groups.contains($0.scope) }.map(\.id))
    let earliest = changes.map(day).min()
    for schedule in schedules { bills.formUnion(try books.entries(postedBy: schedule, since: earliest)) }
    return bills.sorted()
  }

  private func correction(of history: [Change], by schedule: Identifier, terms: [Change]) throws -> Change? {
    let postings = history.filter(\.isDerived)
    // The first release does not say what it knew.
    guard let standing = postings.last, postings.contains(where: { $0.sets(Change.seenField) }),
      let due = postings.compactMap({ $0.fields["day"].day }).min()
    else { return nil }
    let counting = try changes(among: terms, countingFor: postings, of: schedule, due: due)
    let old = postings.liveFields.flatMap { Entry(id: standing.record, scope: standing.scope, fields: $0) }
    guard old == nil || counting.contains(where: { !standing.follows($0) }), counting.holdsAll(knownTo: postings) else {
      return nil
    }
    var new = try bill(standing.record, of: schedule, in: standing.scope, near: due, from: counting)
    // A bill that someone has dealt with by hand is theirs.
    let isByHand = postings.count < history.count
    if isByHand, new == nil { return nil }
    // One that was put off is posted on its new day, on that day's terms.
    if let day = new?.day, day > books.now.day, old == nil || (day > due && day != old?.day && !isByHand) { new = nil }
    guard try !isAlike(old, new) else { return nil }
    return try books.posting(new, over: standing, from: counting)
  }

  /// Where the bill's day was put off, what was said until the new day counts too.
  private func changes(among terms: [Change], countingFor postings: [Change], of schedule: Identifier, due: Day) throws
    -> [Change]
  {
    func made(before limit: Day) -> [Change] {
      terms.filter { change in day(of: change) < limit || postings.contains { $0.follows(change) } }
    }
    let moved = try bill(postings[0].record, of: schedule, in: postings[0].scope, near: due, from: made(before: due))
    return made(before: max(due, moved?.day ?? due))
  }

  /// The entry that these changes make of one period; nil if they make none.
  private func bill(
    _ id: Identifier, of scheduleID: Identifier, in group: Identifier?, near due: Day, from changes: [Change]
  ) throws -> Entry? {
    let records = Dictionary(grouping: changes, by: \.record).compactMapValues(\.liveFields)
    guard let schedule = records[scheduleID].flatMap({ Schedule(id: scheduleID, scope: group, fields: $0) }) else {
      return nil
    }
    let longestPeriod = 31
    let days = schedule.days(from: due - longestPeriod).prefix { $0 <= due + longestPeriod }
    guard let day = days.first(where: { schedule.postingID($0) == id }), !schedule.isClosed(day) else { return nil }
    let memberships = records.sorted { $0.key < $1.key }.compactMap { Membership(id: $0, scope: group, fields: $1) }
    guard let terms = try schedule.terms(on: day, in: roster(with: memberships)), let minor = terms.minor else {
      return nil
    }
    return try? terms.entry(on: day, minor: minor)
  }

  /// Whoever has been removed since, and a group that has been archived since, were there at the time.
  private func roster(with memberships: [Membership]) throws -> Roster {
    var people = try books.all(Person.self)
    for index in people.indices { people[index].isRetired = false }
    let groups = try books.all(Group.self).map { Group(id: $0.id, name: $0.name) }
    return Roster(user: books.local.user ?? .blank, people: people, groups: groups, memberships: memberships)
  }

  private func isAlike(_ one: Entry?, _ other: Entry?) throws -> Bool {
    guard let one, let other else { return one == other }
    let roster = try books.storedRoster()
    let effects = [one, other].map { Set($0.renaming(roster.canonical).effects) }
    return one.day == other.day && one.amount == other.amount && effects[0] == effects[1]
  }

  private func day(of change: Change) -> Day {
    Moment(milliseconds: change.milliseconds, secondsEastOfUTC: books.now.secondsEastOfUTC).day
  }
}
