import CSQLite
import ExpenseModel

/// A value bound to a statement. Users' text reaches SQLite only this way.
enum SQLValue {
  case null
  case int(Int)
  case text(String)
  case id(Identifier)
  case blob([UInt8])

  init(_ value: Int?) { self = value.map(Self.int) ?? .null }
  init(_ value: String?) { self = value.map(Self.text) ?? .null }
  init(_ value: Identifier?) { self = value.map(Self.id) ?? .null }
}

/// One row of a result. It is valid only inside the callback that receives it.
struct Row {
  /// An identifier is stored as its two halves, each with its highest byte first.
  static let identifierSize = 16

  let statement: OpaquePointer

  func int(_ column: Int32) -> Int { Int(sqlite3_column_int64(statement, column)) }
  func optionalInt(_ column: Int32) -> Int? {
    sqlite3_column_type(statement, column) == SQLITE_NULL ? nil : int(column)
  }
  func text(_ column: Int32) -> String { String(decoding: bytes(column), as: UTF8.self) }
  func blob(_ column: Int32) -> [UInt8] { Array(bytes(column)) }
  func json(_ column: Int32) -> JSON? { try? JSON(parsing: bytes(column)) }

  func id(_ column: Int32) -> Identifier? {
    let blob = bytes(column)
    guard blob.count == Self.identifierSize else { return nil }
    return Identifier(
      high: blob.loadUnaligned(as: UInt64.self).bigEndian,
      low: blob.loadUnaligned(fromByteOffset: MemoryLayout<UInt64>.size, as: UInt64.self).bigEndian)
  }

  func bytes(_ column: Int32) -> UnsafeRawBufferPointer {
    let start = sqlite3_column_blob(statement, column)
    return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
  }
}

extension Row {
  /// From the columns `id, scope, fields`.
  func record<Kept: Record>() -> Kept? { id(0).flatMap { Kept(id: $0, scope: id(1), fields: json(2) ?? .null) } }

  /// From the columns `number, id, grp, fields`.
  var entry: Entry? { id(1).flatMap { Entry(number: int(0), id: $0, group: id(2), text: bytes(3)) } }
}

extension Entry {
  init?(number: Int, id: Identifier, group: Identifier?, text: UnsafeRawBufferPointer) {
    guard let fields = try? JSON(parsing: text) else { return nil }
    self.init(id: id, scope: group, fields: fields)
    self.number = number
  }
}
