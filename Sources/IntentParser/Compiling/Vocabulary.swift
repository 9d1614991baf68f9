/// Every word of a grammar, in a hash table that is built when the grammar is compiled.
struct Vocabulary: Sendable {
  /// The UTF-8 bytes of all words, end to end.
  let letters: Cells
  let starts: Cells
  /// A word's number plus one, or zero where the slot is free.
  let slots: Cells

  static func tables(for words: [String]) -> [Grammar.Table: [Int]] {
    var letters: [Int] = []
    var starts: [Int] = [0]
    // A third of the slots stay free, which keeps searches short.
    let slotCount: Int = words.count + words.count / 2 + 1
    var slots = [Int](repeating: 0, count: slotCount)
    for (id, word) in words.enumerated() {
      letters += word.utf8.map(Int.init)
      starts.append(letters.count)
      var slot = hash(word.utf8) % slots.count
      while slots[slot] != 0 { slot = (slot + 1) % slots.count }
      slots[slot] = id + 1
    }
    return [.letters: letters, .wordStarts: starts, .wordSlots: slots]
  }

  func id(of word: String) -> Int? {
    var word = word
    return word.withUTF8 { bytes in
      var slot = Self.hash(bytes) % slots.count
      while case let id = Int(slots[slot]) - 1, id >= 0 {
        let start = Int(starts[id])
        if Int(starts[id + 1]) - start == bytes.count, bytes.indices.allSatisfy({ letters[start + $0] == bytes[$0] }) {
          return id
        }
        slot = (slot + 1) % slots.count
      }
      return nil
    }
  }

  func cells(_ id: Int) -> Slice<Cells> { letters[Int(starts[id])..<Int(starts[id + 1])] }
  func bytes(_ id: Int) -> [UInt8] { cells(id).map { UInt8(truncatingIfNeeded: $0) } }

  /// The text of an entry that is no word of a phrase, without the "=" that marks it so.
  func value(_ id: Int) -> String {
    let cells = cells(id).dropFirst()
    return String(unsafeUninitializedCapacity: cells.count) { buffer in
      buffer.initialize(from: cells.lazy.map { UInt8(truncatingIfNeeded: $0) }).index
    }
  }

  /// FNV-1a, which unlike the standard library's hash is the same in every process.
  private static func hash(_ bytes: some Sequence<UInt8>) -> Int {
    let prime: UInt32 = 16_777_619
    var hash: UInt32 = 2_166_136_261
    for byte in bytes { hash = (hash ^ UInt32(byte)) &* prime }
    return Int(hash)
  }
}
