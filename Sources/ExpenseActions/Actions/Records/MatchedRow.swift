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
  /// The row's own day, which the first release did not keep.
  var day: Day?
  /// Otherwise the row is of a journal or the like, and a bank has yet to see the entry.
  var isFromBank = true

  var scope: Identifier? { nil }
  var fields: JSON {
    ["entry": JSON(entry), "into": JSON(flag: role == .into), "day": JSON(day), "no_bank": JSON(flag: !isFromBank)]
  }
}

extension MatchedRow {
  init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let entry = fields["entry"].identifier else { return nil }
    self.init(id: id, entry: entry, role: fields["into"].isTrue ? .into : .on, day: fields["day"].day)
    isFromBank = !fields["no_bank"].isTrue
  }
}
