import CSQLite
import Platform

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension Database {
  /// SQLite says "disk I/O error" for a full disk, so the operating system's own words are preferred.
  func failure(_ code: Int32) -> StoreError {
    let message = String(cString: sqlite3_errmsg(handle))
    guard code != SQLITE_CORRUPT, code != SQLITE_NOTADB else { return StoreError(path: path, cause: .damaged(message)) }
    let number =
      switch code {
      case SQLITE_FULL: ENOSPC
      case SQLITE_READONLY, SQLITE_CANTOPEN: writingError ?? sqlite3_system_errno(handle)
      case SQLITE_IOERR: sqlite3_system_errno(handle)
      default: Int32(0)
      }
    return StoreError(path: path, cause: .system(number == 0 ? message : String(cString: strerror(number))))
  }

  /// Even reading needs the folder, where the write-ahead log and its index are made.
  private var writingError: Int32? {
    let folder = path.lastIndex(of: "/").map { String(path[...$0]) } ?? "."
    return access(path, R_OK | W_OK) == 0 && access(folder, W_OK) == 0 ? nil : errno
  }
}
