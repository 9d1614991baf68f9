import CSQLite
import Platform

/// Writers take turns at a lock on the folder, besides SQLite's own.
///
/// Before 3.51.3, SQLite can lose a transaction that restarts the write-ahead log just as another connection begins a
/// checkpoint (sqlite.org/wal.html#walresetbug). Checkpoints run inside a commit, after SQLite's lock has been given up,
/// so ours is kept until the commit returns. The checkpoint on closing runs only when no other connection is open.
extension Database {
  private static let allPages: Int32 = -1

  /// SQLite's lock comes first, since the wait for that one has a limit.
  func beginWriting() throws {
    try run("BEGIN IMMEDIATE")
    lockFolder()
  }

  func commit() throws {
    try run("COMMIT")
    endWritingBehind()
    folderLock = nil
  }

  func rollBack() {
    endWritingBehind()
    if isInTransaction { try? run("ROLLBACK") }
    folderLock = nil
  }

  /// Replaces everything in another database with this one, in one transaction. `isLive` says that others may use it.
  func copy(to target: Database, isLive: Bool = false) throws {
    guard let backup = sqlite3_backup_init(target.handle, "main", handle, "main") else {
      throw target.failure(sqlite3_errcode(target.handle))
    }
    // A step of no pages only takes SQLite's lock.
    var code = sqlite3_backup_step(backup, 0)
    if code == SQLITE_OK {
      if isLive { target.lockFolder() }
      code = sqlite3_backup_step(backup, Self.allPages)
    }
    sqlite3_backup_finish(backup)
    target.folderLock = nil
    guard code == SQLITE_DONE else { throw target.failure(code) }
  }

  private func lockFolder() { folderLock = folder.flatMap { FolderLock($0, isShared: false) } }
}
