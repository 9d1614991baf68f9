import ExpenseModel

extension Exchange {
  /// Notes how an entry stood before a change, and whether that change clashes with another. `header` is of its file.
  func noteEntry(_ change: Change, after history: [Change], by header: SyncFile.Header?) throws {
    guard tellsNews else { return }
    if let rival = history.last(where: change.clashes) { clashes[change.record] = (change, rival) }
    guard report.news.count < SyncReport.newsLimit || touched.contains(change.record) else {
      // Another device's copy of a bill or a row that is already here is seldom news.
      if !change.isDerived || history.isEmpty, counted.insert(change.record).inserted { report.moreNews += 1 }
      return
    }
    touched.insert(change.record)
    let person = try change.device == header?.device ? header?.user : maker(of: change)
    if let index = report.news.firstIndex(where: { $0.record == change.record }) {
      guard report.news[index].before != nil, !change.isDerived else { return }
      report.news[index].person = person
      report.news[index].isDerived = false
    } else {
      var news = SyncReport.News(record: change.record, person: person, before: try liveEntry(change.record))
      news.isDerived = change.isDerived
      news.isBack = history.folded[Change.deletedField].isTrue
      report.news.append(news)
    }
  }

  /// For a change that another device passed on.
  private func maker(of change: Change) throws -> Identifier? {
    try change.fields["author"].identifier ?? books.owner(of: change.device)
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

  func liveEntry(_ id: Identifier) throws -> Entry? {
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
