import CSQLite
import ExpenseModel
import Platform

/// A connection to SQLite that prepares each statement once.
final class Database {
  /// How long a statement waits for another process to finish.
  private static let busyMilliseconds: Int32 = 60_000
  /// How often, and how far apart, the switch to write-ahead logging is tried.
  private static let switchAttempts = 2000
  private static let switchPauseMilliseconds: Int32 = 5
  private static let upToNul: Int32 = -1

  let path: String
  private(set) var handle: OpaquePointer?
  /// The most recently used comes last, so a loop finds its statements at once, without hashing their text.
  private var idleStatements: [(sql: String, statement: OpaquePointer)] = []
  /// Held from before a transaction's first write until after the checkpoint that its commit may run.
  var folderLock: FolderLock?
  var backlog: Backlog?
  private(set) var openCursors = 0
  /// Whether a short write-ahead log is left for the next process to add to.
  var leavesShortLog = false

  /// An `address` is one of SQLite's URIs, to open in place of the path.
  init(path: String, isReadOnly: Bool = false, address: String? = nil) throws {
    self.path = path
    let access = isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE
    let notation = address == nil ? 0 : SQLITE_OPEN_URI
    let code = sqlite3_open_v2(address ?? path, &handle, access | notation | SQLITE_OPEN_NOMUTEX, nil)
    guard code == SQLITE_OK else { throw failure(code) }
    // SQLite would go on to make side files as read-only as the books, which would outlast the mending of those.
    guard isReadOnly || sqlite3_db_readonly(handle, "main") == 0 else { throw failure(SQLITE_READONLY) }
    sqlite3_busy_timeout(handle, Self.busyMilliseconds)
    quickspend_plan_without_values(handle)
    #if canImport(Darwin)
      // There a plain fsync stops at the drive's cache.
      try script("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")
    #endif
  }

  deinit { close() }

  /// Any statement fails afterwards.
  func close() {
    endWritingBehind()
    if leavesShortLog, handle != nil, hasShortLog { quickspend_skip_checkpoint_on_close(handle) }
    for idle in idleStatements { sqlite3_finalize(idle.statement) }
    idleStatements = []
    sqlite3_close(handle)
    handle = nil
    folderLock = nil
  }

  /// Nil in memory.
  var folder: String? { path.lastIndex(of: "/").map { String(path[..<$0]) } }

  var isInTransaction: Bool {
    try? catchUp()
    return handle != nil && sqlite3_get_autocommit(handle) == 0
  }

  /// Differs once anyone has committed, or this connection has changed a row.
  struct Version: Equatable {
    let commits: UInt32
    let ownChanges: Int32
  }

  /// As of the last read. Nil where SQLite cannot tell.
  var version: Version? {
    var commits: UInt32 = 0
    guard sqlite3_file_control(handle, "main", SQLITE_FCNTL_DATA_VERSION, &commits) == SQLITE_OK else { return nil }
    return Version(commits: commits, ownChanges: sqlite3_total_changes(handle))
  }

  func script(_ sql: String) throws {
    try catchUp()
    let code = sqlite3_exec(handle, sql, nil, nil, nil)
    guard code == SQLITE_OK else { throw failure(code) }
  }

  /// Switching to write-ahead logging does not wait for other processes as statements do, so it is retried here.
  func useWriteAheadLog() throws {
    for attempt in 1... {
      let code = sqlite3_exec(handle, "PRAGMA journal_mode = WAL", nil, nil, nil)
      if code == SQLITE_OK { return }
      guard code == SQLITE_BUSY, attempt < Self.switchAttempts else { throw failure(code) }
      sqlite3_sleep(Self.switchPauseMilliseconds)
    }
  }

  /// SQLite's first complaint about the file, if it has one. A thorough look compares the indexes too.
  func damage(thoroughly: Bool) throws -> String? {
    let check = thoroughly ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)"
    return try rows(check) { $0.text(0) }.first { $0 != "ok" }
  }

  func run(_ sql: String, _ values: [SQLValue] = []) throws { try each(sql, values) { _ in true } }

  func rows<Value>(_ sql: String, _ values: [SQLValue] = [], read: (Row) throws -> Value?) throws -> [Value] {
    var result: [Value] = []
    try each(sql, values) { row in
      if let value = try read(row) { result.append(value) }
      return true
    }
    return result
  }

  func int(_ sql: String, _ values: [SQLValue] = []) throws -> Int? {
    try rows(sql, values) { $0.optionalInt(0) }.first
  }

  /// Visits rows until `visit` returns false.
  func each(_ sql: String, _ values: [SQLValue] = [], visit: (Row) throws -> Bool) throws {
    try catchUp()
    let statement = try take(statementFor: sql)
    openCursors += 1
    defer {
      openCursors -= 1
      putBack(statement, for: sql)
    }
    for (index, value) in values.enumerated() { bind(value, at: Int32(index + 1), in: statement) }
    while case let code = sqlite3_step(statement), code != SQLITE_DONE {
      guard code == SQLITE_ROW else { throw failure(code) }
      guard try visit(Row(statement: statement)) else { return }
    }
  }

  func take(statementFor sql: String) throws(StoreError) -> OpaquePointer {
    let place = idleStatements.lastIndex { $0.sql.utf8.count == sql.utf8.count && $0.sql == sql }
    guard let place else { return try prepare(sql) }
    return idleStatements.remove(at: place).statement
  }

  func putBack(_ statement: OpaquePointer, for sql: String) {
    sqlite3_reset(statement)
    idleStatements.append((sql, statement))
  }

  private func prepare(_ sql: String) throws(StoreError) -> OpaquePointer {
    var statement: OpaquePointer?
    let code = sqlite3_prepare_v2(handle, sql, Self.upToNul, &statement, nil)
    guard let statement else { throw failure(code) }
    return statement
  }

  private func bind(_ value: SQLValue, at index: Int32, in statement: OpaquePointer) {
    // SQLITE_TRANSIENT, a macro that Swift cannot import.
    let copy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    switch value {
    case .null: sqlite3_bind_null(statement, index)
    case .int(let number): sqlite3_bind_int64(statement, index, Int64(number))
    case .text(let text): sqlite3_bind_text(statement, index, text, Int32(text.utf8.count), copy)
    case .blob(let bytes): sqlite3_bind_blob(statement, index, bytes, Int32(bytes.count), copy)
    case .id(let id):
      var bytes = (id.high.bigEndian, id.low.bigEndian)
      sqlite3_bind_blob(statement, index, &bytes, Int32(Row.identifierSize), copy)
    }
  }
}
