import ExpenseModel
import Platform

/// Entries as they are stored. Many are decoded on two cores.
struct EntryRows {
  private static let fewRows = 1000

  private var rows: [(number: Int, id: Identifier?, group: Identifier?, text: Range<Int>)] = []
  private var bytes: [UInt8] = []

  /// From the columns `number, id, grp, fields`.
  mutating func append(_ row: Row) {
    let start = bytes.count
    bytes += row.bytes(3)
    rows.append((row.int(0), row.id(1), row.id(2), start..<bytes.count))
  }

  /// `path` is that of the books, for a complaint.
  func decoded(in path: String) throws(StoreError) -> [Entry] {
    let middle = rows.count > Self.fewRows ? rows.count / 2 : rows.count
    let rest = middle < rows.count ? SideTask { decoded(middle..<rows.count, room: rows.count - middle) } : nil
    var entries = decoded(0..<middle, room: rows.count)
    if entries.count == middle, let rest { entries += rest.result() }
    guard entries.count == rows.count else {
      throw StoreError(path: path, cause: .damaged("entry \(rows[entries.count].number)"))
    }
    return entries
  }

  /// It stops at one that cannot be read.
  private func decoded(_ places: Range<Int>, room: Int) -> [Entry] {
    var entries: [Entry] = []
    entries.reserveCapacity(room)
    bytes.withUnsafeBytes { bytes in
      for (number, id, group, text) in rows[places] {
        let text = UnsafeRawBufferPointer(rebasing: bytes[text])
        guard let id, let entry = Entry(number: number, id: id, group: group, text: text) else { return }
        entries.append(entry)
      }
    }
    return entries
  }
}
