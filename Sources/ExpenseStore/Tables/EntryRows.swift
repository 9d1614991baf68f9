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
    // Entries are large, so each is decoded straight into its place.
    let entries = [Entry](unsafeUninitializedCapacity: rows.count) { places, count in
      // The second core starts later, so it gets less than half.
      let middle = rows.count > Self.fewRows ? rows.count * 4 / 7 : rows.count
      let rest = middle < rows.count ? SideTask { [places] in decode(middle..<rows.count, into: places) } : nil
      count = decode(0..<middle, into: places)
      guard let end = rest?.result() else { return }
      if count == middle { count = end } else { places[middle..<end].deinitialize() }
    }
    guard entries.count == rows.count else {
      throw StoreError(path: path, cause: .damaged("entry \(rows[entries.count].number)"))
    }
    return entries
  }

  /// Returns where it stopped, which is early at a row that cannot be read.
  private func decode(_ range: Range<Int>, into places: UnsafeMutableBufferPointer<Entry>) -> Int {
    bytes.withUnsafeBytes { bytes in
      for index in range {
        let (number, id, group, stretch) = rows[index]
        let text = UnsafeRawBufferPointer(rebasing: bytes[stretch])
        guard let id, let entry = Entry(number: number, id: id, group: group, text: text) else { return index }
        places.initializeElement(at: index, to: entry)
      }
      return range.upperBound
    }
  }
}
