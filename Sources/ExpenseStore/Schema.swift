import ExpenseModel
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
    """
    -- Derived: what each day added to an account or a goal, and the parts of receipts.
    CREATE TABLE holdings (
      target BLOB NOT NULL, currency TEXT NOT NULL, day INTEGER NOT NULL, amount INTEGER NOT NULL,
      PRIMARY KEY (target, currency, day)) WITHOUT ROWID;
    CREATE TABLE parts (
      entry INTEGER NOT NULL, position INTEGER NOT NULL, amount INTEGER NOT NULL, own INTEGER NOT NULL, charged INTEGER,
      category TEXT, title TEXT NOT NULL, words TEXT NOT NULL, PRIMARY KEY (entry, position)) WITHOUT ROWID;
    """,
    """
    -- This device's own: the stretches of the log that came from other devices, and what each did to the user's money.
    CREATE TABLE arrivals (
      number INTEGER PRIMARY KEY, first INTEGER NOT NULL, last INTEGER NOT NULL, day INTEGER NOT NULL,
      details TEXT NOT NULL);
    """,
    """
    -- This device's own: the reply to each message that came with an id, and the inbox's files as they were last read.
    CREATE TABLE messages (
      number INTEGER PRIMARY KEY, speaker BLOB NOT NULL, id TEXT NOT NULL, is_change INTEGER NOT NULL,
      reply TEXT NOT NULL, UNIQUE (speaker, id));
    CREATE INDEX messages_without_change ON messages (number) WHERE NOT is_change;
    CREATE TABLE inbox_files (name TEXT PRIMARY KEY, stamp TEXT NOT NULL, reading TEXT NOT NULL);
    CREATE INDEX inbox_stamps ON inbox_files (name, stamp);
    """,
    """
    -- All that a sum over years needs. Only a query that repeats the condition is given this index.
    CREATE INDEX entries_for_sums ON entries
      (currency, category, kind, day, own, amount, charged, charged_currency, live) WHERE live AND kind != 'transfer';
    """,
  ]

  /// The first format whose entries are folded as they are today.
  private static let presentFolding = 2

  /// The first format that derives holdings and parts.
  private static let firstWithHoldings = 3

  /// Brings a database to the present format. Newer books and other programs' files are refused untouched.
  ///
  /// `mend` runs last in the same transaction.
  static func prepare(_ database: Database, migrations: [String] = migrations, mend: () throws -> Void = {}) throws {
    let found = try version(of: database, knowing: migrations.count)
    guard found < migrations.count else { return }
    if found > 0, let home = database.folder {
      let folder = home + "/" + Books.backupFolder
      try Files.makeFolder(folder)
      try Backup.write(database, to: "\(folder)/before-format-\(migrations.count)\(Backup.fileEnding)", receipts: nil)
    }
    try database.useWriteAheadLog()
    try database.beginWriting()
    defer { database.rollBack() }
    // Another process may have got here first.
    let start = try version(of: database, knowing: migrations.count)
    for migration in migrations[start...] { try database.script(migration) }
    if start < presentFolding { try SearchText.refresh(in: database) }
    if start < firstWithHoldings, migrations.count >= firstWithHoldings {
      try deriveHoldingsAndParts(in: database)
    }
    if start > 0, start < migrations.count { try mend() }
    try database.script("PRAGMA application_id = \(applicationID); PRAGMA user_version = \(migrations.count)")
    try database.commit()
  }

  static func isCurrent(_ database: Database) throws -> Bool {
    try version(of: database, knowing: migrations.count) == migrations.count
  }

  /// An earlier release keeps the links and parts that newer devices send it, but derives nothing from them.
  private static func deriveHoldingsAndParts(in database: Database) throws {
    let sql = """
      SELECT number, id, grp, fields, own FROM entries
      WHERE live AND (instr(fields, '"links":') OR instr(fields, '"items":'))
      """
    let rows = try database.rows(sql) { row in row.entry.map { (entry: $0, own: row.int(4)) } }
    for (entry, own) in rows {
      try PartRows(of: entry, own: own).write(under: entry.number, in: database)
      for move in entry.holdingMoves { try move.key.add(move.minor, in: database) }
    }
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
