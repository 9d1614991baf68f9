import ExpenseModel

/// A statement's row that turned out to be an entry already spoken. It has the identifier that the row's own entry
/// would have had, so that no later import brings the row in or asks again.
struct MatchedRow: Record {
  static let kind = "matched-row"
  let id: Identifier
  let entry: Identifier

  var scope: Identifier? { nil }
  var fields: JSON { ["entry": JSON(entry)] }
}

extension MatchedRow {
  init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let entry = fields["entry"].identifier else { return nil }
    self.init(id: id, entry: entry)
  }
}
