import ExpenseModel
import ExpenseStore
import Platform

/// Holds the books open, and lends them out for one transaction at a time: to read, or with a ledger to write.
final class Vault {
  let surroundings: Surroundings
  private var opened: Books?
  /// How many loans of the books are running, one inside another.
  private var loans = 0

  init(_ surroundings: Surroundings) {
    self.surroundings = surroundings
  }

  func reading<Value>(saidAt: Moment? = nil, _ look: (BooksReader) throws -> Value) throws -> Value {
    let books = try lend()
    defer { takeBack() }
    try books.begin(at: surroundings.clock(), saidAt: saidAt, writing: false)
    defer { books.rollBack() }
    return try look(books)
  }

  /// For a quick look that needs no transaction.
  func glance<Value>(_ look: (BooksReader) throws -> Value) throws -> Value {
    let books = try lend()
    defer { takeBack() }
    return try look(books)
  }

  /// Keeps all that `work` performs, or none of it if that throws or `storing` is off.
  func transaction<Value>(
    _ access: Access, storing: Bool, saidAt: Moment? = nil, _ work: (BooksReader, Ledger) throws -> Value
  ) throws -> Value {
    let books = try lend()
    defer { takeBack() }
    try books.begin(at: surroundings.clock(), saidAt: saidAt, writing: access.takesLock)
    defer { books.rollBack() }
    let ledger = Ledger(books: books, vault: self, isStoring: storing)
    if access.makesOwnChanges { _ = try ledger.perform(.makeUser) }
    let start = try access == .changes ? books.lastSequence() : nil
    let value = try work(books, ledger)
    guard storing, access.takesLock else { return value }
    if let start { try books.closeTurn(after: start) }
    try books.commit()
    return value
  }

  /// Stands empty books in for those that cannot be opened, so that their backups can still be listed and restored.
  func rescue<Value>(storing: Bool, _ work: (BooksReader, Ledger) throws -> Value) throws -> Value {
    let standIn = try Books(folder: nil)
    return try work(standIn, Ledger(books: standIn, vault: self, isStoring: storing))
  }

  /// The books with no transaction open, as copying them whole needs.
  func atRest() throws -> Books {
    let books = try books()
    books.rollBack()
    return books
  }

  /// Lets go of the files, so that they can be moved.
  func close() {
    opened?.close()
    opened = nil
  }

  private func lend() throws -> Books {
    let books = try books()
    loans += 1
    return books
  }

  /// Books that could only be read keep writers waiting, and there may be room again next time.
  private func takeBack() {
    loans -= 1
    if loans == 0, opened?.obstacle != nil { close() }
  }

  /// They are opened, or made, on first use. A dry run makes nothing on disk.
  private func books() throws -> Books {
    if let opened { return opened }
    let isAbsent = surroundings.isDryRun && !Files.exists(surroundings.home.inside(Books.fileName))
    let books = try Books.open(in: isAbsent ? nil : surroundings.home)
    if surroundings.isBrief { books.leaveShortLog() }
    opened = books
    return books
  }
}
