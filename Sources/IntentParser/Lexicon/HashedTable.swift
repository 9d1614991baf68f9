/// A number for each of many texts, which are kept only as hashes. Two texts are mistaken for one another in fewer than
/// one lookup in 50,000.
struct HashedTable: Sendable {
  /// FNV-1a, which unlike the standard library's hash is the same in every process.
  struct Key: Hashable, Comparable {
    private static let prime: UInt64 = 0x100_0000_01b3
    private var hash: UInt64 = 0xcbf2_9ce4_8422_2325

    init() {}

    init(_ text: String) { add(text) }

    mutating func add(byte: UInt8) { hash = (hash ^ UInt64(byte)) &* Self.prime }

    mutating func add(_ text: String) {
      var text = text
      text.withUTF8 { for byte in $0 { add(byte: byte) } }
    }

    static func < (one: Key, other: Key) -> Bool { one.hash < other.hash }

    /// Never zero, which marks a free slot.
    fileprivate var fingerprint: Int { Int(mixed >> (UInt64.bitWidth - Cells.bits)) | 1 }

    fileprivate func slot(among count: Int) -> Int { Int(UInt32(truncatingIfNeeded: mixed)) % count }

    /// The last letter hardly reaches FNV's upper bits, so unmixed, "limes" and "limey" would be one word.
    private var mixed: UInt64 {
      let spread = (hash ^ hash >> 32) &* 0x9e37_79b9_7f4a_7c15
      return spread ^ spread >> 29
    }
  }

  /// Pairs of fingerprint and value.
  let cells: Cells

  static func cells(for values: [Key: Int]) -> [Int] {
    // A third of the slots stay free, which keeps searches short.
    let slotCount = values.count + values.count / 2 + 1
    var cells = [Int](repeating: 0, count: slotCount * 2)
    for key in values.keys.sorted() {
      var slot = key.slot(among: slotCount)
      while cells[slot * 2] != 0 { slot = (slot + 1) % slotCount }
      cells[slot * 2] = key.fingerprint
      cells[slot * 2 + 1] = values[key] ?? 0
    }
    return cells
  }

  subscript(key: Key) -> Int? {
    let slotCount = cells.count / 2
    var slot = key.slot(among: slotCount)
    while case let found = cells[trusted: slot * 2], found != 0 {
      if found == key.fingerprint { return cells[trusted: slot * 2 + 1] }
      slot = slot + 1 == slotCount ? 0 : slot + 1
    }
    return nil
  }
}
