import ExpenseModel
import Platform

/// One file that holds the books and their receipts: a copy of the database with one more table.
package struct Backup {
  package static let fileEnding = ".quickspend"

  private let books: Books
  private let hasReceipts: Bool
  package let path: String
  package let entryCount: Int
  package let receiptCount: Int
  /// The user of its books, under every identifier that they have had there, and their name.
  package let owner: (aliases: Set<Identifier>, name: String)

  /// Opens a backup without changing it, and fails unless every page, record and receipt in it is sound.
  package init(verifying path: String) throws {
    self.path = path
    // The copy is what gets migrated, if the backup is of an older format.
    books = try Books(folder: nil)
    let scratch = books.database
    do {
      let source = try Database(path: path, isReadOnly: true)
      guard try source.int("PRAGMA application_id") == Schema.applicationID else {
        throw StoreError(path: path, cause: .notBooks)
      }
      try source.copy(to: scratch)
      try books.migrate()
      hasReceipts = try scratch.int("SELECT count(*) FROM sqlite_master WHERE name = 'receipts'") == 1
      let copy = books
      try copy.begin(at: copy.now, writing: false)
      defer { copy.rollBack() }
      let audit = try books.audit()
      // What only dangles can be mended once it is restored.
      if let fault = audit.faults.first(where: { !$0.isDangling }) {
        throw StoreError(path: path, cause: .damaged(fault.label))
      }
      entryCount = audit.entryCount
      let roster = try books.roster()
      owner = (roster.aliases(of: roster.user), roster.person(roster.user)?.name ?? "")
      var count = 0
      try scratch.each(hasReceipts ? Self.receiptQuery : "SELECT 1 WHERE 0") { row in
        guard ReceiptFolder.name(for: row.blob(1)) == row.text(0) else {
          throw StoreError(path: path, cause: .damaged(row.text(0)))
        }
        count += 1
        return true
      }
      receiptCount = count
    } catch let error as StoreError {
      throw StoreError(path: path, cause: error.cause)
    }
  }

  private static let receiptQuery = "SELECT name, bytes FROM receipts"

  /// Replaces the books in one transaction, which other processes see whole or not at all.
  /// `former` is where the books that it replaces have gone.
  package func restore(
    over target: Books, succeeding succession: Succession, former: String?, at now: Moment, receipts: ReceiptFolder
  ) throws -> RestoredSharing {
    if hasReceipts {
      try books.database.each(Self.receiptQuery) { row in
        try receipts.store(row.blob(1), as: row.text(0))
        return true
      }
      try books.database.script("DROP TABLE receipts")
    }
    try books.begin(at: now, writing: true)
    defer { books.rollBack() }
    let sharing = try succession.apply(to: books, fingerprint: target.fingerprint, former: former)
    try books.commit()
    try books.database.copy(to: target.database, isLive: true)
    return sharing
  }

  /// Writes a database to one self-contained file, and reads it back. Returns the receipts that were too damaged to go in.
  @discardableResult
  static func write(_ database: Database, to path: String, receipts: ReceiptFolder?) throws -> [String] {
    var damaged: [String] = []
    try Files.replace(path) { draft in
      let copy = try Database(path: draft)
      try copy.script("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
      try database.copy(to: copy)
      try copy.script("PRAGMA journal_mode = DELETE; BEGIN; CREATE TABLE receipts (name TEXT PRIMARY KEY, bytes BLOB)")
      for name in receipts?.names ?? [] {
        guard let bytes = try receipts?.path(of: name).map(Files.read), ReceiptFolder.name(for: bytes) == name else {
          damaged.append(name)
          continue
        }
        try copy.run("INSERT INTO receipts VALUES (?, ?)", [.text(name), .blob(bytes)])
      }
      try copy.script("COMMIT")
      if let trouble = try copy.damage(thoroughly: false) { throw StoreError(path: path, cause: .damaged(trouble)) }
    }
    return damaged
  }
}

extension Books {
  /// The folder, inside the books' own, that automatic backups go to.
  package static let backupFolder = "backups"

  /// Call it outside any transaction. Returns the receipts that were too damaged to go in.
  @discardableResult
  package func backUp(to path: String, receipts: ReceiptFolder?) throws -> [String] {
    try Backup.write(database, to: path, receipts: receipts)
  }
}

extension BooksReader {
  package func byteCount() throws -> Int {
    try (database.int("PRAGMA page_count") ?? 0) * (database.int("PRAGMA page_size") ?? 0)
  }

  /// Names the newest change, and so differs whenever the books do.
  package func newestChange() throws -> Identifier? {
    try database.rows("SELECT id FROM changes ORDER BY seq DESC LIMIT 1") { $0.id(0) }.first
  }
}
