/// Every word of a grammar, in a hash table that is built when the grammar is compiled.
struct Vocabulary: Sendable {
  /// The UTF-8 bytes of all words, end to end.
  let letters: [Int32]
  let starts: [Int32]
  /// A word's number plus one, or zero where the slot is free.
  let slots: [Int32]

  static func tables(for words: [String]) -> [Grammar.Table: [Int]] {
    var (letters, starts): ([Int], [Int]) = ([], [0])
    var slots = [Int](repeating: 0, count: words.count * 3 / 2 + 1)
    for (id, word) in words.enumerated() {
      letters += word.utf8.map(Int.init)
      starts.append(letters.count)
      var slot = hash(word) % slots.count
      while slots[slot] != 0 { slot = (slot + 1) % slots.count }
      slots[slot] = id + 1
    }
    return [.letters: letters, .wordStarts: starts, .wordSlots: slots]
  }

  func id(of word: String) -> Int? {
    var slot = Self.hash(word) % slots.count
    while slots[slot] != 0 {
      let id = Int(slots[slot]) - 1
      if cells(id).elementsEqual(word.utf8, by: { $0 == Int32($1) }) { return id }
      slot = (slot + 1) % slots.count
    }
    return nil
  }

  func cells(_ id: Int) -> ArraySlice<Int32> { letters[Int(starts[id])..<Int(starts[id + 1])] }
  func bytes(_ id: Int) -> [UInt8] { cells(id).map { UInt8(truncatingIfNeeded: $0) } }

  /// The text of an entry that is no word of a phrase, without the "=" that marks it so.
  func value(_ id: Int) -> String {
    let cells = cells(id).dropFirst()
    return String(unsafeUninitializedCapacity: cells.count) { buffer in
      buffer.initialize(from: cells.lazy.map { UInt8(truncatingIfNeeded: $0) }).index
    }
  }

  private static func hash(_ word: String) -> Int {
    Int(word.utf8.reduce(2_166_136_261 as UInt32) { ($0 ^ UInt32($1)) &* 16_777_619 })
  }
}
