import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// What a statement puts right in the entries of earlier imports. Each method says how many it changed.
struct RowCorrections {
  /// How far back a bank's correction is looked for.
  private static let reach = 120

  let turn: Turn
  let statement: Statement
  let booking: RowBooking
  let account: Account?

  /// Puts known rows on the account if they have none, puts right those that were misread, and with `rereading` gives
  /// them their names anew.
  func mend(_ known: KnownRows, rereading: Bool) throws -> Int {
    var count = 0
    for (index, number) in known.entries.sorted(by: { $0.key < $1.key }) {
      guard let old = try turn.books.entry(number) else { continue }
      let row = statement.rows[index]
      var new = old
      if known.misread.contains(index), old.kind != .transfer, old.paid.count == 1 {
        try new.resize(to: row.amount.magnitude)
        new.kind = row.costKind
      }
      if rereading, old.origin == .imported, !old.description.allSatisfy(\.isASCII) {
        new.description = row.description
      }
      if new != old { count += 1 }
      let role = old.role(seenAs: row)
      if old.links[role] == nil, !row.isPassedOn { new.links[role] = booking.link(role) }
      if new != old { try turn.perform(.revise(old, to: new)) }
    }
    return count
  }

  /// A new row with the day and the words of an entry that the file no longer has is that entry with another amount,
  /// as when a tip has been added. A bank's file may lack part of its first day.
  func refigure(_ known: inout KnownRows, among earlier: EarlierRows) throws -> Int {
    guard let days = statement.days, known.hasNews, !known.entries.isEmpty else { return 0 }
    var claimed = Set(known.entries.values)
    let sources = Set(claimed.compactMap { earlier.record(of: $0)?.id })
    let orphans = earlier.all.filter { sketch in
      sketch.isLive && !claimed.contains(sketch.number) && days.contains(sketch.day)
        && (!statement.isFromBank || sketch.day != days.lowerBound)
        && earlier.record(of: sketch.number).map { sources.contains($0.id) } == true
    }
    // A file that lacks more of those entries than it has is no later download of theirs.
    guard (1...claimed.count).contains(orphans.count) else { return 0 }
    var count = 0
    for index in known.open {
      let row = statement.rows[index]
      guard row.role != .move, row.correction == nil, let id = known.ids[index] else { continue }
      let near = orphans.around(row.day, by: row.keyedID == nil ? 0 : KnownRows.drift).filter { sketch in
        let isKeyed = row.key(moving: sketch.amount.signed(like: row.amount))?.high == sketch.id.high
        return !claimed.contains(sketch.number) && (sketch.day == row.day || isKeyed)
      }
      let entries = try near.prefix(RowMatcher.mostAlike).compactMap(turn.books.entry)
      guard let entry = entries.first(where: { $0.isCalled(like: row) && $0.goes(like: row) }),
        try replace(entry, by: row, id: id)
      else { continue }
      claimed.insert(entry.number)
      known.settle(index, as: entry.number)
      count += 1
    }
    return count
  }

  /// Applies the corrections that a bank makes by its own identifiers. A spoken entry is never deleted.
  func takeBack(_ known: inout KnownRows) throws -> Int {
    let corrections = known.open.filter { statement.rows[$0].correction != nil }
    guard !corrections.isEmpty, let days = statement.days else { return 0 }
    let earlier = try EarlierRows(turn.books, during: (days.lowerBound - Self.reach)...days.upperBound)
    // The leading half of an identifier is the same for every user and every attempt.
    var numbers = Dictionary(earlier.all.filter(\.isLive).map { ($0.id.high, $0.number) }) { first, _ in first }
    for row in earlier.matched.values.joined() { numbers[row.id.high] = try turn.books.number(of: row.entry) }
    let flows = earlier.byAmount.keys.flatMap { [$0, Money(-$0.minor, $0.currency)] } + earlier.matched.keys
    var count = 0
    for index in corrections {
      let row = statement.rows[index]
      guard let correction = row.correction, let id = known.ids[index],
        let number = flows.lazy.compactMap({ numbers[correction.target(moving: $0).high] }).first,
        let wrong = try turn.books.entry(number)
      else { continue }
      if !correction.isDeletion, wrong.goes(like: row), try replace(wrong, by: row, id: id) {
        known.settle(index, as: number)
      } else if wrong.origin == .imported {
        try turn.perform(.delete([wrong]))
      } else {
        continue
      }
      count += 1
    }
    return count
  }

  private func replace(_ old: Entry, by row: StatementRow, id: Identifier) throws -> Bool {
    guard old.kind != .transfer, old.paid.count == 1, old.amount.currency == row.amount.currency else { return false }
    var new = old
    try new.resize(to: row.amount.magnitude)
    try turn.perform(.revise(old, to: new))
    try turn.perform(.matchRow(MatchedRow(row, id: id, entry: new, role: .on, isFromBank: statement.isFromBank)))
    return true
  }
}

extension Money {
  fileprivate func signed(like other: Money) -> Money { Money(abs(minor) * other.minor.signum(), currency) }
}
