import ExpenseModel

/// What a backup holds, read without verifying it.
package struct BackupLabel: Sendable {
  package let path: String
  /// Tells one person's books from another's. Nil for books that nothing was ever written to.
  package let owner: Identifier?
  /// How many changes the books had ever had. It is what makes one backup newer than another, since a clock can be wrong.
  package let age: Int
  package let entryCount: Int

  /// Nil for a file that cannot be read as a backup.
  package init?(at path: String) {
    guard let database = try? Database(path: path, isReadOnly: true),
      let label = try? BackupLabel(path: path, BooksReader(database: database))
    else { return nil }
    self = label
  }

  private init(path: String, _ books: BooksReader) throws {
    self.path = path
    owner = try books.localValue(LocalState.key).flatMap { LocalState(stored: $0).user }
    age = try books.age()
    entryCount = try books.database.int("SELECT count(*) FROM entries WHERE live") ?? 0
  }
}

extension BooksReader {
  /// The changes that restores have taken out of the log.
  static let lostChangesKey = "changes before restore"

  /// It rises with every change, and with a restore too.
  func age() throws -> Int { try lastSequence() + (localValue(Self.lostChangesKey)?.int ?? 0) }
}
