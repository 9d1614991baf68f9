import ExpenseFormats
import ExpenseModel

/// A file's row that stands for an entry which the books had. It has the identifier that the row's own entry would
/// have had, so that no later import brings the row in or asks again.
///
/// Each end of a move has one too, since a move is on two statements.
struct MatchedRow: Record {
  static let kind = "matched-row"
  let id: Identifier
  let entry: Identifier
  /// The end of the entry that the statement saw.
  var role = Link.Role.on
  /// The row's own day and what it did to the account, which the first release did not keep.
  var day: Day?
  var flow: Money?
  /// Otherwise the row is of a journal or the like, and a bank has yet to see the entry.
  var isFromBank = true

  var scope: Identifier? { nil }
  var fields: JSON {
    [
      "entry": JSON(entry), "into": JSON(flag: role == .into), "day": JSON(day), "flow": flow?.stored ?? .null,
      "no_bank": JSON(flag: !isFromBank),
    ]
  }
}

extension MatchedRow {
  /// The identifier for the end of a move that its own statement saw.
  static func ownEnd(of move: Entry) -> Identifier { Identifier(naming: kind, within: move.id) }

  init(_ row: StatementRow, id: Identifier, entry: Entry, role: Link.Role, isFromBank: Bool) {
    self.init(id: id, entry: entry.id, role: role, day: row.day, flow: row.amount, isFromBank: isFromBank)
  }

  init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let entry = fields["entry"].identifier else { return nil }
    self.init(id: id, entry: entry, role: fields["into"].isTrue ? .into : .on, day: fields["day"].day)
    flow = Money(stored: fields["flow"])
    isFromBank = !fields["no_bank"].isTrue
  }
}
