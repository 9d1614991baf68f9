import CSQLite
import Platform

/// Folding the write-ahead log into the books, and making another, takes three flushes more than adding to it. So a
/// process that lives for one turn leaves a short one, and every few turns one of them folds it in.
extension Database {
  /// Each process reads all of the log as it opens the books.
  private static let shortLogBytes = 384 << 10
  /// Where a database's header says how it is written, and what it says there of one with a log.
  private static let journalMark = (offset: Int64(18), ofLog: Int32(2))

  private var logSize: Int { Files.size(path + "-wal") ?? 0 }

  var hasShortLog: Bool { logSize < min(Self.shortLogBytes, Files.size(path) ?? 0) }

  /// SQLite would lay the log of the former books over a backup that was copied into their place.
  func refuseStrangersLog() throws {
    guard logSize > 0, case let mark = quickspend_byte_of_file(handle, Self.journalMark.offset) else { return }
    guard mark < 0 || mark == Self.journalMark.ofLog else {
      throw StoreError(path: path, cause: .damaged("not the file that \(Books.fileName)-wal belongs to"))
    }
  }
}

extension Books {
  package func leaveShortLog() { database.leavesShortLog = true }
}
