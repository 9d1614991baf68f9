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

  /// Puts known rows on the account if they have none, turns round those that were misread, and with `rereading` gives
  /// them their names anew. Says how many of the last two there were.
  func mend(_ known: KnownRows, rereading: Bool) throws -> Int {
    var count = 0
    for (index, number) in known.entries.sorted(by: { $0.key < $1.key }) {
      guard let old = try turn.books.entry(number) else { continue }
      let row = statement.rows[index]
      var new = old
      if known.turned.contains(index) {
        new.kind = row.amount.minor < 0 ? .expense : row.role == .income ? .income : .refund
      }
      if rereading, old.origin == .imported, !old.description.allSatisfy(\.isASCII) {
        new.description = row.description
      }
      if new != old { count += 1 }
      let role: Link.Role = old.kind == .transfer && row.amount.minor > 0 ? .into : .on
      if old.links[role] == nil, !row.isPassedOn { new.links[role] = booking.link(role, to: account) }
      if new != old { try turn.perform(.revise(old, to: new)) }
    }
    return count
  }
}
