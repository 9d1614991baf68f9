import CSQLite
import Platform

extension Database {
  /// SQLite says "disk I/O error" for a full disk, so the operating system's own words are preferred.
  func failure(_ code: Int32) -> StoreError {
    let message = String(cString: sqlite3_errmsg(handle))
    guard code != SQLITE_CORRUPT, code != SQLITE_NOTADB else { return StoreError(path: path, cause: .damaged(message)) }
    return StoreError(path: path, cause: .system(systemError(behind: code)?.text ?? message))
  }

  private func systemError(behind code: Int32) -> SystemError? {
    let number = sqlite3_system_errno(handle)
    let reported = number == 0 ? nil : SystemError(number)
    switch code {
    case SQLITE_FULL: return .diskFull
    // Even reading needs the folder, where the write-ahead log and its index are made.
    case SQLITE_READONLY, SQLITE_CANTOPEN: return Files.obstacle(toChanging: path) ?? reported
    case SQLITE_IOERR: return reported
    default: return nil
    }
  }
}
