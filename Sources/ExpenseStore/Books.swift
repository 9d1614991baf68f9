import ExpenseModel
import Platform

/// One set of books: a log of changes in SQLite, and the tables derived from it.
///
/// Every read and write happens between `begin` and `commit` or `rollBack`.
package final class Books: BooksReader {
  private var storedLocal = LocalState()
  /// Why these books can only be read, if that is so.
  package private(set) var obstacle: StoreError?
  /// Keeps writers out for as long as books that can only be read are open.
  private var readersLock: FolderLock?

  /// Opens the books in a folder, making both on first use. With no folder they live in memory.
  package init(folder: String?) throws {
    let path = folder.map { "\($0)/\(Self.fileName)" }
    if let folder, let path, !Files.exists(path) {
      try Files.makeFolder(folder)
      try Files.touch(path)
    } else if let folder, let path, Files.exists("\(folder)/\(Self.backupFolder)") {
      // SQLite would take an emptied file for new books, whose backups would then push out the good ones.
      guard Files.size(path) != 0 else { throw StoreError(path: path, cause: .damaged("0 bytes")) }
    }
    super.init(database: try Database(path: path ?? ":memory:"))
    if folder != nil { try database.refuseStrangersLog() }
    try database.script("PRAGMA synchronous = FULL")
    try database.defineMentions()
    try migrate()
  }

  /// Books of an earlier format are migrated in memory.
  private init(readingIn folder: String, despite obstacle: StoreError) throws {
    readersLock = FolderLock(folder, isShared: true)
    let file = try Database.withoutRoom(at: "\(folder)/\(Self.fileName)")
    let isCurrent = try Schema.isCurrent(file)
    super.init(database: isCurrent ? file : try Database(path: ":memory:"))
    if !isCurrent { try file.copy(to: database) }
    try database.defineMentions()
    try migrate()
    self.obstacle = obstacle
  }

  /// The books in a folder. On a disk that is full or read-only they have an `obstacle`, and should be closed soon.
  package static func open(in folder: String?) throws -> Books {
    do {
      return try Books(folder: folder)
    } catch let trouble as StoreError {
      guard let folder, case .system = trouble.cause else { throw trouble }
      guard let books = try? Books(readingIn: folder, despite: trouble) else { throw trouble }
      return books
    }
  }

  /// Brings the books to the present format, and mends what earlier releases left dangling.
  func migrate() throws {
    try Schema.prepare(database) {
      local = try localValue(LocalState.key).map(LocalState.init) ?? LocalState()
      guard local.device != nil, local.user != nil else { return }
      try mergeAfresh()
      try mendReferences()
      try flushTotals()
      try setLocalValue(local.stored, for: LocalState.key)
    }
  }

  /// Lets go of the files at once, so that they can be moved. Nothing can be read or written afterwards.
  package func close() {
    database.close()
    readersLock = nil
  }

  /// Starts a transaction. One that may write takes the lock at once, so that what it read stays true.
  ///
  /// A phrase that was said at another time is understood as of then, and logged as of `moment`.
  package func begin(at moment: Moment, saidAt: Moment? = nil, writing: Bool) throws {
    now = saidAt ?? moment
    trueNow = moment
    if writing, let obstacle { throw obstacle }
    try writing ? database.beginWriting() : database.run("BEGIN")
    let earlier = cache
    cache = Cache()
    isWriting = writing
    do {
      storedLocal = try localValue(LocalState.key).map(LocalState.init) ?? LocalState()
      // Going on would make a second user, and turn the first one's entries into a stranger's.
      if storedLocal.user == nil || storedLocal.device == nil, try lastSequence() > 0 {
        throw StoreError(path: path, cause: .damaged("local " + LocalState.key))
      }
    } catch {
      rollBack()
      throw error
    }
    local = storedLocal
    cache.keepRecords(of: earlier, ifStill: Cache.Stamp(version: database.version, day: now.day))
  }

  /// Returns once the changes are safely on disk.
  package func commit() throws {
    try flushTotals()
    if local != storedLocal { try setLocalValue(local.stored, for: LocalState.key) }
    try database.commit()
  }

  package func rollBack() { database.rollBack() }

  /// Runs `work` and takes back whatever it wrote, unless it returns and `keeping` is set.
  package func attempt<Value>(keeping: Bool, _ work: () throws -> Value) throws -> Value {
    try flushTotals()
    let before = local
    try database.run("SAVEPOINT attempt")
    let result = Result { try work() }
    if !keeping || (try? result.get()) == nil, database.isInTransaction {
      try database.run("ROLLBACK TO attempt")
      local = before
      cache = Cache()
    }
    if database.isInTransaction { try database.run("RELEASE attempt") }
    return try result.get()
  }

  /// Changes what this device remembers outside the log.
  package func update(_ change: (inout LocalState) -> Void) { change(&local) }

  package func setLocalValue(_ value: JSON, for key: String) throws { try writeLocalValue(value, for: key) }

  /// Makes the user and the device's identity, the first time anything is written.
  package func ensureUser() throws {
    _ = nextClock()
    guard local.user == nil else { return }
    let user = Person(id: newID(), name: "")
    local.user = user.id
    local.device = newID()
    try save(user)
    cache.userAliases = nil
  }

  /// A hybrid logical clock: the time, but always later than it was.
  func nextClock() -> Int {
    local.clock = max(local.clock + 1, trueNow.milliseconds << Change.counterBits)
    return local.clock
  }
}
