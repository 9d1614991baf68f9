import ExpenseModel

extension BooksReader {
  /// A record's changes in the order that decides which wins.
  package func changes(of record: Identifier) throws -> [Change] {
    try database.rows("SELECT \(Change.columns) FROM changes WHERE record = ?", [.id(record)], read: Change.init)
      .sorted { ($0.clock, $0.id) < ($1.clock, $1.id) }
  }

  /// Changes under the same identifier but of another kind or scope are no part of a record.
  func changes(of record: Identifier, kind: String, scope: Identifier?) throws -> [Change] {
    try changes(of: record).filter { $0.kind == kind && $0.scope == scope }
  }

  /// The position of the newest change in the log.
  package func lastSequence() throws -> Int { try database.int("SELECT max(seq) FROM changes") ?? 0 }
}
