import Platform

/// The tables of the books. A released migration is frozen; a change of format appends another.
enum Schema {
  /// "QSPD" in the file's header marks it as ours.
  static let applicationID = 0x5153_5044

  static let migrations = [
    """
    -- The truth. Rows are only ever appended.
    CREATE TABLE changes (
      seq INTEGER PRIMARY KEY, id BLOB NOT NULL, device BLOB NOT NULL, clock INTEGER NOT NULL,
      scope BLOB, kind TEXT NOT NULL, record BLOB NOT NULL, fields TEXT NOT NULL);
    CREATE INDEX changes_by_record ON changes (record);

    -- Derived from the changes, in the same transaction.
    CREATE TABLE records (
      kind TEXT NOT NULL, id BLOB NOT NULL, scope BLOB, fields TEXT NOT NULL, PRIMARY KEY (kind, id)) WITHOUT ROWID;
    CREATE TABLE entries (
      number INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, live INTEGER NOT NULL, grp BLOB, pool BLOB,
      kind TEXT NOT NULL, day INTEGER NOT NULL, currency TEXT NOT NULL, amount INTEGER NOT NULL, own INTEGER NOT NULL,
      charged INTEGER, charged_currency TEXT, category TEXT, title TEXT NOT NULL, words TEXT NOT NULL,
      fields TEXT NOT NULL);
    CREATE INDEX entries_by_day ON entries (day) WHERE live;
    CREATE INDEX entries_by_pool ON entries (pool) WHERE live AND pool IS NOT NULL;
    CREATE INDEX entries_by_title ON entries (title) WHERE live;
    CREATE TABLE balances (
      pool BLOB NOT NULL, currency TEXT NOT NULL, person BLOB NOT NULL, other BLOB NOT NULL, amount INTEGER NOT NULL,
      PRIMARY KEY (pool, currency, person, other)) WITHOUT ROWID;
    CREATE TABLE currencies (code TEXT PRIMARY KEY, entries INTEGER NOT NULL) WITHOUT ROWID;

    -- This device's own affairs, never shared.
    CREATE TABLE former_ids (id BLOB PRIMARY KEY, number INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE turns (
      number INTEGER PRIMARY KEY, first INTEGER NOT NULL, last INTEGER NOT NULL, at INTEGER NOT NULL,
      undo_first INTEGER, undo_last INTEGER);
    CREATE TABLE local (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    """,
    """
    -- Text is folded by Unicode's tables. The sums of limits were made by searching it.
    DELETE FROM local WHERE key GLOB 'cost *';
    """,
  ]

  /// The first format whose entries are folded as they are today.
  private static let presentFolding = 2

  /// Brings a database to the present format. Newer books and other programs' files are refused untouched.
  static func prepare(_ database: Database, migrations: [String] = migrations, fold: (String) -> String) throws {
    let found = try version(of: database, knowing: migrations.count)
    guard found < migrations.count else { return }
    if found > 0, let slash = database.path.lastIndex(of: "/") {
      let folder = database.path[...slash] + Books.backupFolder
      try Files.makeFolder(String(folder))
      try Backup.write(database, to: "\(folder)/before-format-\(migrations.count)\(Backup.fileEnding)", receipts: nil)
    }
    try database.useWriteAheadLog()
    try database.script("BEGIN IMMEDIATE")
    // Another process may have got here first.
    let start = try version(of: database, knowing: migrations.count)
    for migration in migrations[start...] { try database.script(migration) }
    if start < presentFolding { try SearchText.refresh(in: database, fold: fold) }
    try database.script("PRAGMA application_id = \(applicationID); PRAGMA user_version = \(migrations.count); COMMIT")
  }

  private static func version(of database: Database, knowing newest: Int) throws -> Int {
    let isOutermost = !database.isInTransaction
    if isOutermost { try database.script("BEGIN") }
    defer { if isOutermost { try? database.script("COMMIT") } }
    let version = try database.int("PRAGMA user_version") ?? 0
    let isOurs = try database.int("PRAGMA application_id") == applicationID && version >= 0
    guard try isOurs || (version == 0 && database.int("SELECT count(*) FROM sqlite_master") == 0) else {
      throw StoreError(path: database.path, cause: .notBooks)
    }
    guard version <= newest else { throw StoreError(path: database.path, cause: .newerFormat(version)) }
    return version
  }
}
