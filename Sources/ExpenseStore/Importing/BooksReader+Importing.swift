import ExpenseModel

extension BooksReader {
  /// What has become of a record that a file brings.
  package enum Fate {
    case new
    /// It is in the books, or someone deleted it on purpose.
    case known
    /// The import that brought it was undone.
    case undone
  }

  package func fate(of id: Identifier) throws -> Fate {
    guard let newest = try database.int("SELECT max(seq) FROM changes WHERE record = ?", [.id(id)]) else { return .new }
    guard try database.int("SELECT live FROM entries WHERE id = ?", [.id(id)]) != 1,
      let last = try changes(of: id).last, last.fields[Change.deletedField].isTrue, last.device == local.device
    else { return .known }
    // An undo is the only change of this device's that belongs to no turn.
    let sql = "SELECT last FROM turns WHERE first <= ? ORDER BY number DESC LIMIT 1"
    return try database.int(sql, [.int(newest)]) ?? 0 >= newest ? .known : .undone
  }

  /// The group of a live entry.
  package func group(ofEntry id: Identifier) throws -> Identifier? {
    try database.rows("SELECT grp FROM entries WHERE id = ? AND live", [.id(id)]) { $0.id(0) }.first
  }

  /// The entries in a period that did not come from a file.
  package func unimportedEntries(during days: ClosedRange<Day>) throws -> [Entry] {
    let sql = "SELECT number FROM entries WHERE live AND day BETWEEN ? AND ? AND NOT instr(fields, ?)"
    let values: [SQLValue] = [
      .int(days.lowerBound.number), .int(days.upperBound.number), .text("\"origin\":\"imported\""),
    ]
    return try database.rows(sql, values) { $0.int(0) }.compactMap(entry)
  }

  /// Every live record other than an entry.
  package func rawRecords() throws -> [RawRecord] {
    try database.rows("SELECT kind, id, scope, fields FROM records") { row in
      row.id(1).map { RawRecord(kind: row.text(0), id: $0, scope: row.id(2), fields: row.json(3) ?? [:]) }
    }
  }

  /// Keeps more of the indexes in memory, for a transaction that writes many rows.
  package func expectManyRows() throws { try database.script("PRAGMA cache_size = -24000") }
}
