import ExpenseModel

extension BooksReader {
  /// A record's changes in the order that decides which wins.
  package func changes(of record: Identifier) throws -> [Change] {
    try database.rows("SELECT \(Change.columns) FROM changes WHERE record = ?", [.id(record)], read: Change.init)
      .inOrder
  }

  /// Changes under the same identifier but of another kind or scope are no part of a record.
  func changes(of record: Identifier, kind: String, scope: Identifier?) throws -> [Change] {
    try changes(of: record).filter { $0.kind == kind && $0.scope == scope }
  }

  /// The position in the log at which a record was made.
  func firstSequence(of record: Identifier) throws -> Int {
    try database.int("SELECT min(seq) FROM changes WHERE record = ?", [.id(record)]) ?? 0
  }

  /// The position of the newest change in the log.
  package func lastSequence() throws -> Int { try database.int("SELECT max(seq) FROM changes") ?? 0 }
}
