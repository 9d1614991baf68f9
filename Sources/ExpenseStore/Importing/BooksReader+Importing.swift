import ExpenseModel

extension BooksReader {
  private static let importedMark = "\"origin\":\"imported\""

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

  /// The entries in a period that did not come from a file. Those numbered in `imported` are passed over unread.
  package func unimportedEntries(during days: ClosedRange<Day>, besides imported: ClosedRange<Int>? = nil) throws
    -> [Entry]
  {
    let sql = """
      SELECT number FROM entries
      WHERE live AND day BETWEEN ? AND ? AND number NOT BETWEEN ? AND ? AND NOT instr(fields, ?)
      """
    let values: [SQLValue] = [
      .int(days.lowerBound.number), .int(days.upperBound.number), .int(imported?.lowerBound ?? 0),
      .int(imported?.upperBound ?? 0), .text(Self.importedMark),
    ]
    return try database.rows(sql, values) { $0.int(0) }.compactMap(entry)
  }

  /// Enough of an entry to tell whether it is worth reading.
  package struct Sketch {
    package let number: Int
    package let id: Identifier
    package let day: Day
    package let amount: Money
    package let charged: Money?
    package let isLive: Bool
  }

  /// The entries in a period that came from a file, and those of them that were deleted since.
  package func importedSketches(during days: ClosedRange<Day>) throws -> [Sketch] {
    let values: [SQLValue] = [.int(days.lowerBound.number), .int(days.upperBound.number), .text(Self.importedMark)]
    return try ["live", "NOT live"].flatMap { state in
      let sql = """
        SELECT number, day, amount, currency, charged, charged_currency, live, id FROM entries
        WHERE \(state) AND day BETWEEN ? AND ? AND instr(fields, ?) ORDER BY number
        """
      return try database.rows(sql, values) { row in
        Currency(row.text(3)).map { currency in
          Sketch(
            number: row.int(0), id: row.id(7) ?? .blank, day: Day(number: row.int(1)),
            amount: Money(row.int(2), currency),
            charged: Currency(row.text(5)).map { Money(row.int(4), $0) }, isLive: row.int(6) == 1)
        }
      }
    }
  }

  package func entry(_ sketch: Sketch) throws -> Entry? {
    guard !sketch.isLive else { return try entry(sketch.number) }
    var filter = EntryFilter()
    filter.numbers = [sketch.number]
    filter.isDeleted = true
    return try entries(filter, .lastMadeFirst).first
  }

  /// A live entry, also under an identifier that it had before it moved to another group.
  package func entry(_ id: Identifier) throws -> Entry? { try number(of: id).flatMap(entry) }

  /// Every live record other than an entry.
  package func rawRecords() throws -> [RawRecord] {
    try database.rows("SELECT kind, id, scope, fields FROM records") { row in
      row.id(1).map { RawRecord(kind: row.text(0), id: $0, scope: row.id(2), fields: row.json(3) ?? [:]) }
    }
  }

  /// Keeps more of the indexes in memory and uses a second core, for a transaction that writes many rows.
  package func expectManyRows() throws {
    try database.script("PRAGMA cache_size = -24000")
    database.beginWritingBehind()
  }
}
