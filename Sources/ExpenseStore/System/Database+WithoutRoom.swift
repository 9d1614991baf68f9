import CSQLite
import Platform

extension Database {
  /// Opens a database without making or changing any file. Nobody may write to it meanwhile, since it takes none of
  /// SQLite's locks.
  static func withoutRoom(at path: String) throws -> Database {
    // A log that a kill left behind holds the last turns. In exclusive mode its index is kept in memory.
    let hasLog = Files.size(path + "-wal") ?? 0 > 0
    let address = "file:" + escaped(path) + (hasLog ? "?vfs=unix-none" : "?immutable=1")
    let database = try Database(path: path, isReadOnly: true, address: address)
    quickspend_skip_checkpoint_on_close(database.handle)
    try database.script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA temp_store = MEMORY")
    return database
  }

  private static func escaped(_ path: String) -> String {
    path.utf8.map { ($0 < 16 ? "%0" : "%") + String($0, radix: 16) }.joined()
  }
}
