import ExpenseModel
import ExpenseStore
import IntentParser

/// Does what an import could not see: makes two entries one, or an entry a move.
struct HandMatching {
  let turn: Turn

  /// The entry that was spoken stays, with the figure and the account of the one that was imported.
  func unite(_ numbers: [Int]) throws -> FileOutcome {
    let both = try numbers.uniqued.map(entry)
    guard both.count == 2 else { throw turn.speech.notUnderstood }
    let ordered = both.sorted {
      ($0.origin == .imported ? 1 : 0, $0.number) < ($1.origin == .imported ? 1 : 0, $1.number)
    }
    return .united(try unite(ordered[0], with: ordered[1]), gone: ordered[1])
  }

  func unite(_ kept: Entry, with gone: Entry) throws -> Entry {
    let finder = try Leg.Finder(turn.books, forBank: true)
    let refusal = Refusal.file(.notTheSame(kept, gone))
    let theirs = finder.legs(of: gone)
    guard gone.people.count == 1 || gone.group == kept.group,
      let shown = theirs.first(where: { $0.account != nil }) ?? theirs.first
    else { throw refusal }
    var new = kept
    let isAlike = finder.legs(of: kept).first { $0.flow.minor.signum() == shown.flow.minor.signum() }
    if let isAlike {
      guard kept.paid.count == 1 || shown.flow == isAlike.flow else { throw refusal }
      if gone.origin == .imported { try new.take(figure: shown.flow, at: isAlike) }
    } else {
      guard try isOwn(kept), finder.legs(of: kept).first?.flow.magnitude == shown.flow.magnitude else { throw refusal }
      new.becomeMove()
    }
    let role = isAlike?.role ?? (shown.flow.minor > 0 ? .into : .on)
    if var link = gone.links[shown.role] {
      link.role = role
      new.links[role] = link
    }
    guard new.links[.on] == nil || new.links[.on]?.target != new.links[.into]?.target else { throw refusal }
    // A balance that was stated between the two days has the money on the bank's side of it.
    let stated = try shown.account.map(turn.books.statedBalances) ?? []
    if stated.contains(where: { ($0.day < kept.day) != ($0.day < gone.day) }) { new.day = gone.day }
    try turn.perform(.delete([gone]))
    let stored = try turn.store(new, for: kept)
    let mark = RowFates.next(after: gone.id, "same")
    try turn.perform(.matchRow(MatchedRow(id: mark, entry: stored.id, role: role, day: gone.day, flow: shown.flow)))
    return stored
  }

  func makeMove(_ intent: FileIntent) throws -> FileOutcome {
    guard let number = intent.entries.first else { throw turn.speech.notUnderstood }
    let old = try entry(number)
    guard try isOwn(old) else { throw Refusal.file(.noMove(old)) }
    var new = old
    if !old.isMove { new.becomeMove() }
    var details = EntryDetails()
    details.kind = .move
    details.account = intent.account
    details.destination = intent.destination
    try AccountLinks(turn: turn, details: details).apply(to: &new)
    return .united(try turn.store(new, for: old), gone: nil)
  }

  private func entry(_ number: Int) throws -> Entry {
    guard let entry = try turn.books.entry(number) else { throw Refusal.noSuchEntry(String(number)) }
    return entry
  }

  private func isOwn(_ entry: Entry) throws -> Bool {
    try entry.people == [turn.user] || (turn.roster.isJoint(entry.group) && (entry.kind != .transfer || entry.isMove))
  }
}
