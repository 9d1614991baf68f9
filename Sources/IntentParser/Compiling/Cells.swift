/// One table of a compiled grammar, read where it lies. The grammar that it came from keeps the bytes alive.
///
/// A cell is three printable characters of six bits, the lowest first, so that the tables fit in a string literal.
struct Cells: RandomAccessCollection, @unchecked Sendable {
  static let bits = 18
  /// How many bits `spreadBits` reads.
  static let spreadCount = 48
  static let size = 3

  private let start: UnsafeRawPointer
  let endIndex: Int

  var startIndex: Int { 0 }

  /// Takes the table at the front of `bytes`, which must be followed by at least one more byte of any value.
  init(taking bytes: inout UnsafeRawBufferPointer) {
    guard let length = bytes.baseAddress, bytes.count >= Self.size else { preconditionFailure("tables cut short") }
    (start, endIndex) = (length + Self.size, Int(Self.cell(at: length)))
    bytes = UnsafeRawBufferPointer(rebasing: bytes[((endIndex + 1) * Self.size)...])
  }

  /// A table's length and then its cells.
  static func encode(_ cells: [Int]) -> [UInt8] {
    var bytes: [UInt8] = []
    for cell in [cells.count] + cells {
      for shift in stride(from: 0, to: bits, by: 6) { bytes.append(UInt8(cell >> shift & 63) + 48) }
    }
    return bytes
  }

  @inline(__always)
  subscript(index: Int) -> Int32 {
    precondition(UInt(bitPattern: index) < UInt(bitPattern: endIndex))
    return Self.cell(at: start + index &* Self.size)
  }

  /// For a place that the tables themselves gave. Only debug builds check it.
  @inline(__always)
  subscript(trusted index: Int) -> Int {
    assert(index >= 0 && index < endIndex)
    return Int(Self.cell(at: start + index &* Self.size))
  }

  /// Some characters of the table, as they are stored.
  func bytes(_ range: Range<Int>) -> UnsafeRawPointer {
    precondition(range.lowerBound >= 0 && range.upperBound <= endIndex * Self.size)
    return start + range.lowerBound
  }

  /// The low 48 bits of three cells, left six to a byte as they are stored.
  @inline(__always)
  func spreadBits(at index: Int) -> UInt64 {
    assert(index >= 0 && index &+ 2 < endIndex)
    return start.loadUnaligned(fromByteOffset: index &* Self.size, as: UInt64.self).littleEndian
      &- 0x3030_3030_3030_3030
  }

  /// Where a bit of three cells lies in `spreadBits`.
  static func spread(bit: Int) -> UInt64 { 1 << (bit / 6 * 8 + bit % 6) }

  /// In a run of pairs sorted by their first cell, the position of the first pair that is not below `key`.
  @inline(__always)
  func firstPair(from key: Int32, in range: Range<Int>) -> Int {
    var (low, high) = (range.lowerBound >> 1, range.upperBound >> 1)
    while low < high {
      let middle = (low &+ high) >> 1
      if self[trusted: middle &* 2] < key { low = middle &+ 1 } else { high = middle }
    }
    return low &* 2
  }

  @inline(__always)
  private static func cell(at place: UnsafeRawPointer) -> Int32 {
    let digits = place.loadUnaligned(as: Int32.self).littleEndian &- 0x30_3030
    return digits & 0x3f | digits >> 2 & 0xfc0 | digits >> 4 & 0x3_f000
  }
}
