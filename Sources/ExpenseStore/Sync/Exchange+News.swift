import ExpenseModel

extension Exchange {
  /// Of the entries that go out at once, only this many are compared with other people's.
  private static let outgoingChecked = 5
  /// One bill may be logged this many days apart, and this many of the nearest entries are looked at.
  private static let lookalikeDays = 3
  private static let lookalikeCandidates = 20

  /// Notes how an entry stood before a change from elsewhere, and whether that change clashes with another.
  func noteEntry(_ change: Change, after history: [Change], from header: SyncFile.Header) throws {
    if let rival = history.last(where: change.clashes) { clashes[change.record] = (change, rival) }
    // Another device's posting of a bill that is already here changes nothing worth telling.
    guard !change.isPosting || history.isEmpty else { return }
    let isFirst = touched.insert(change.record).inserted
    guard report.news.count < SyncReport.newsLimit else {
      if isFirst { report.moreNews += 1 }
      return
    }
    let person = change.device == header.device ? header.user : change.fields["author"].identifier
    if let index = report.news.firstIndex(where: { $0.record == change.record }) {
      if report.news[index].before != nil { report.news[index].person = person }
    } else {
      report.news.append(.init(record: change.record, person: person, before: try liveEntry(change.record)))
    }
  }

  func noteMember(_ change: Change, after history: [Change]) throws {
    if [Person.kind, MemberName.kind, MemberLink.kind, Membership.kind].contains(change.kind) {
      havePeopleChanged = true
    }
    guard change.kind == Membership.kind, history.isEmpty, let group = change.scope,
      let person = change.fields["person"].identifier, report.newcomers.count < SyncReport.newsLimit
    else { return }
    report.newcomers.append((person, group))
  }

  /// Fills in how things stand now that every file has been read.
  func finishNews() throws {
    for index in report.news.indices where touched.contains(report.news[index].record) {
      report.news[index].after = try liveEntry(report.news[index].record)
      if report.news[index].before == nil, let entry = report.news[index].after { try noteLookalike(of: entry) }
    }
    for (record, pair) in clashes.sorted(by: { $0.key < $1.key }).prefix(SyncReport.newsLimit) {
      if let clash = try outcome(of: pair, over: record) { report.clashes.append(clash) }
    }
  }

  /// Looks at the first few entries that are about to go out, in case someone else has already logged one.
  func checkOutgoingEntries() throws {
    guard let group = folder.group, !folder.needsRepair else { return }
    let sql = """
      SELECT record FROM changes WHERE seq > ? AND scope = ? AND kind = ? AND instr(fields, '"origin":')
      LIMIT \(Self.outgoingChecked)
      """
    let ids = try books.database.rows(sql, [.int(folder.sent), .id(group), .text(Entry.kind)]) { $0.id(0) }
    for entry in try ids.compactMap(liveEntry) { try noteLookalike(of: entry) }
  }

  /// Every device puts the pair in the same order, so that two people who take the advice delete the same entry.
  private func noteLookalike(of entry: Entry) throws {
    guard let twin = try lookalike(of: entry) else { return }
    let pair = twin.id < entry.id ? (twin, entry) : (entry, twin)
    if !report.lookalikes.contains(where: { $0.0.id == pair.0.id && $0.1.id == pair.1.id }) {
      report.lookalikes.append(pair)
    }
  }

  private func liveEntry(_ id: Identifier) throws -> Entry? {
    try books.number(of: id).flatMap(books.entry).flatMap { $0.id == id ? $0 : nil }
  }

  private func outcome(of pair: (Change, Change), over record: Identifier) throws -> SyncReport.Clash? {
    let state = try books.changes(of: record, kind: Entry.kind, scope: pair.0.scope).folded
    func entry(_ fields: JSON) throws -> Entry? {
      var entry = try Entry(id: record, scope: pair.0.scope, fields: fields)?.renaming(books.roster().canonical)
      entry?.number = try books.number(of: record) ?? 0
      return entry
    }
    guard let kept = try entry(state), kept.number > 0 else { return nil }
    if state[Change.deletedField].isTrue { return .deleted(kept) }
    guard pair.0.sets(Change.moneyField), pair.1.sets(Change.moneyField) else { return nil }
    var other = state
    let earlier = (pair.0.clock, pair.0.id) < (pair.1.clock, pair.1.id) ? pair.0 : pair.1
    other[Change.moneyField] = earlier.fields[Change.moneyField]
    guard let lost = try entry(other), lost.amount != kept.amount || Set(lost.effects) != Set(kept.effects) else {
      return nil
    }
    return .money(kept: kept, lost: lost)
  }

  /// Someone else's entry for the same amount: on that day, or for the same thing within a few days.
  private func lookalike(of entry: Entry) throws -> Entry? {
    guard let group = entry.group else { return nil }
    let sql = """
      SELECT number FROM entries WHERE live AND day BETWEEN ?1 - \(Self.lookalikeDays) AND ?1 + \(Self.lookalikeDays)
      AND +grp = ?2 AND amount = ?3 AND number != ?4 ORDER BY abs(day - ?1) LIMIT \(Self.lookalikeCandidates)
      """
    let values: [SQLValue] = [.int(entry.day.number), .id(group), .int(entry.amount.minor), .int(entry.number)]
    let roster = try books.roster()
    return try books.database.rows(sql, values) { $0.int(0) }.compactMap(books.entry).first { other in
      guard other.kind == entry.kind, other.amount == entry.amount,
        other.author.map(roster.canonical) != entry.author.map(roster.canonical),
        other.origin != .scheduled || entry.origin != .scheduled
      else { return false }
      guard entry.kind != .transfer else { return other.paid == entry.paid && other.owed == entry.owed }
      return other.day == entry.day || books.fold(other.description) == books.fold(entry.description)
    }
  }
}

extension Change {
  /// Both set the money, or one deleted what the other edited, and neither knew of the other.
  fileprivate func clashes(with other: Change) -> Bool {
    // Only the change that made an entry sets its origin.
    guard !sets("origin"), !other.sets("origin"), isConcurrent(with: other) else { return false }
    return (sets(Self.moneyField) && other.sets(Self.moneyField))
      || fields[Self.deletedField].isTrue != other.fields[Self.deletedField].isTrue
  }
}
