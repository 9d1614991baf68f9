import CSQLite
import Platform

/// Writes that are yet to be made, with their values in one buffer, so that the core which makes them shares no
/// counted references with the one that gathers them.
struct WriteBatch {
  /// A table that new rows are added to. Several go into one statement, which spares SQLite most of its seeking.
  struct Table {
    /// With the names of the columns, unless all are given.
    let name: String
    let width: Int
    let insertionOfOne: String

    init(_ name: String, width: Int) {
      self.name = name
      self.width = width
      insertionOfOne = Self.insertion(into: name, width: width, rows: 1)
    }

    /// FAIL spares a copy of each page that is touched. A failure ends the whole transaction anyway.
    fileprivate static func insertion(into name: String, width: Int, rows: Int) -> String {
      let row = "(" + repeatElement("?", count: width).joined(separator: ",") + ")"
      return "INSERT OR FAIL INTO \(name) VALUES " + repeatElement(row, count: rows).joined(separator: ",")
    }
  }

  enum Cell {
    case null
    case int(Int)
    case text(Range<Int>)
    case blob(Range<Int>)
  }

  private static let rowsInStatement = 25

  private var additions: [(table: Table, cells: [Cell])] = []
  private var statements: [String] = []
  private var runs: [(statement: Int, cells: Range<Int>)] = []
  private var cells: [Cell] = []
  // Never empty, since SQLite takes text at a null address for NULL.
  private var bytes: [UInt8] = [0]
  private(set) var count = 0

  mutating func add(_ values: [SQLValue], to table: Table) {
    let place = additions.firstIndex { $0.table.name == table.name } ?? additions.count
    if place == additions.count { additions.append((table, [])) }
    for value in values {
      let cell = cell(for: value)
      additions[place].cells.append(cell)
    }
    count += 1
  }

  mutating func append(_ sql: String, _ values: [SQLValue]) {
    let place = statements.firstIndex { $0.utf8.count == sql.utf8.count && $0 == sql } ?? statements.count
    if place == statements.count { statements.append(sql) }
    let first = cells.count
    for value in values { cells.append(cell(for: value)) }
    runs.append((place, first..<cells.count))
    count += 1
  }

  /// New rows come first, since nothing that was asked before them can be about them.
  func store(in database: Database) throws(StoreError) {
    for (table, cells) in additions {
      let many = table.width * Self.rowsInStatement
      let rest = cells.count - cells.count % many
      if rest > 0 {
        let sql = Table.insertion(into: table.name, width: table.width, rows: Self.rowsInStatement)
        try run(sql, on: cells[..<rest], by: many, in: database)
      }
      try run(table.insertionOfOne, on: cells[rest...], by: table.width, in: database)
    }
    for (statement, values) in runs {
      try run(statements[statement], on: cells[values], by: values.count, in: database)
    }
  }

  private func run(_ sql: String, on cells: ArraySlice<Cell>, by count: Int, in database: Database) throws(StoreError) {
    let statement = try database.take(statementFor: sql)
    defer { database.putBack(statement, for: sql) }
    for start in stride(from: cells.startIndex, to: cells.endIndex, by: count) {
      let code = bytes.withUnsafeBytes { bytes in
        for index in 0..<count { cells[start + index].bind(from: bytes, at: Int32(index + 1), in: statement) }
        return sqlite3_step(statement)
      }
      guard code == SQLITE_DONE else { throw database.failure(code) }
      sqlite3_reset(statement)
    }
  }

  private mutating func cell(for value: SQLValue) -> Cell {
    let start = bytes.count
    switch value {
    case .null: return .null
    case .int(let number): return .int(number)
    case .text(var text):
      text.withUTF8 { bytes += $0 }
      return .text(start..<bytes.count)
    case .blob(let blob): bytes += blob
    case .id(let id): withUnsafeBytes(of: (id.high.bigEndian, id.low.bigEndian)) { bytes += $0 }
    }
    return .blob(start..<bytes.count)
  }
}

extension WriteBatch.Cell {
  /// SQLite reads the bytes in place, and every later run binds its own.
  fileprivate func bind(from bytes: UnsafeRawBufferPointer, at index: Int32, in statement: OpaquePointer) {
    switch self {
    case .null: sqlite3_bind_null(statement, index)
    case .int(let number): sqlite3_bind_int64(statement, index, Int64(number))
    case .text(let place):
      let start = bytes.baseAddress?.advanced(by: place.lowerBound).assumingMemoryBound(to: CChar.self)
      sqlite3_bind_text(statement, index, start, Int32(place.count), nil)
    case .blob(let place):
      sqlite3_bind_blob(statement, index, bytes.baseAddress?.advanced(by: place.lowerBound), Int32(place.count), nil)
    }
  }
}
