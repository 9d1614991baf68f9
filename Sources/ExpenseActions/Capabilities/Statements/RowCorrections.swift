import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// What a statement puts right in the entries of earlier imports.
struct RowCorrections {
  /// How far back a bank's correction is looked for.
  private static let reach = 120

  let turn: Turn
  let statement: Statement
  let booking: RowBooking
  let account: Account?

  /// Deletes the rows that the bank has taken back, and says how many.
  func takeBack(by rows: [Int]) throws -> Int {
    let corrections = rows.compactMap { statement.rows[$0].correction }
    guard !corrections.isEmpty, let days = statement.days else { return 0 }
    let fates = try RowFates(turn, isOwn: true)
    let amounts = try turn.books.importedSketches(during: (days.lowerBound - Self.reach)...days.upperBound).map(
      \.amount)
    let flows = amounts.uniqued.flatMap { [$0, Money(-$0.minor, $0.currency)] }
    let wrong = try corrections.compactMap { correction in
      try flows.lazy.compactMap { try turn.books.entry(fates.look(up: correction.target(moving: $0)).id) }.first
    }
    try turn.perform(.delete(wrong.uniqued))
    return wrong.uniqued.count
  }

  /// A new row with the day and the words of an entry that the file no longer has is that entry with another amount,
  /// as when a tip has been added. Only a day that the file has whole can show it. Says how many there were.
  func refigure(_ known: inout KnownRows, among imported: some Sequence<BooksReader.Sketch>) throws -> Int {
    guard let days = statement.days, known.hasNews, !known.entries.isEmpty else { return 0 }
    let ranges = try turn.books.imports().compactMap(turn.books.numbers).filter { range in
      known.entries.values.contains(where: range.contains)
    }
    var claimed = Set(known.entries.values)
    let orphans = imported.filter { sketch in
      let isAtEdge = sketch.day == days.lowerBound || sketch.day == days.upperBound
      return sketch.isLive && !claimed.contains(sketch.number) && !(statement.isFromBank && isAtEdge)
        && ranges.contains { $0.contains(sketch.number) }
    }
    let byDay = Dictionary(grouping: orphans, by: \.day)
    let finder = try Leg.Finder(turn.books, forBank: true)
    var count = 0
    for (index, row) in statement.rows.enumerated() where row.role != .move && row.correction == nil {
      guard let id = known.ids[index], let sketches = byDay[row.day] else { continue }
      let entries = try sketches.filter { !claimed.contains($0.number) }.prefix(RowMatcher.mostAlike).compactMap(
        turn.books.entry)
      let legs = entries.filter { $0.description == row.description && !$0.isMove && $0.paid.count == 1 }.flatMap(
        finder.legs)
      guard
        let leg = legs.first(where: { $0.account == account && $0.flow.minor.signum() == row.amount.minor.signum() })
      else { continue }
      var new = leg.entry
      try new.take(figure: row.amount, at: leg)
      try turn.perform(.revise(leg.entry, to: new))
      try turn.perform(.matchRow(MatchedRow(id: id, entry: new.id, day: row.day, isFromBank: statement.isFromBank)))
      claimed.insert(new.number)
      known.settle(index, as: new.number)
      count += 1
    }
    return count
  }

  /// Puts known rows on the account if they have none, puts right those that were misread, and with `rereading` gives
  /// them their names anew. Says how many of the last two there were.
  func mend(_ known: KnownRows, rereading: Bool) throws -> Int {
    var count = 0
    for (index, number) in known.entries.sorted(by: { $0.key < $1.key }) {
      guard let old = try turn.books.entry(number) else { continue }
      let row = statement.rows[index]
      var new = old
      if known.misread.contains(index), old.kind != .transfer, old.paid.count == 1 {
        try new.resize(to: row.amount.magnitude)
        new.kind = row.amount.minor < 0 ? .expense : row.role == .income ? .income : .refund
      }
      if rereading, old.origin == .imported, !old.description.allSatisfy(\.isASCII) {
        new.description = row.description
      }
      if new != old { count += 1 }
      let role: Link.Role = old.kind == .transfer && row.amount.minor > 0 ? .into : .on
      if old.links[role] == nil, !row.isPassedOn { new.links[role] = booking.link(role) }
      if new != old { try turn.perform(.revise(old, to: new)) }
    }
    return count
  }
}
