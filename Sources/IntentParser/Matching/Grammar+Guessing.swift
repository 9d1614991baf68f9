extension Grammar {
  /// The keyword that an unknown word is an obvious typo of. Short words have too many real neighbours, so for them
  /// only swapped and doubled letters count.
  func keyword(mistypedAs word: String) -> Int? {
    let typed = Array(word.utf8)
    guard typed.count >= 4 else { return nil }
    let near = self[.keywords].map(Int.init).filter { id in
      let cells = vocabulary.cells(id)
      guard cells.first == Int32(typed[0]), abs(cells.count - typed.count) <= 1,
        let slip = Slip(between: typed, and: vocabulary.bytes(id))
      else { return false }
      return slip == .swappedLetters || slip == .doubledLetter
        || max(cells.count, typed.count) >= (slip == .wrongLetter ? 7 : 6)
    }
    return near.min { abs(vocabulary.cells($0).count - typed.count) < abs(vocabulary.cells($1).count - typed.count) }
  }

  /// A word with the grammar's `sounds` applied and doubled letters made single. "$" in a sound is the word's end.
  func sound(of word: [UInt8]) -> [Int32] {
    let sounds = self[.sounds]
    var rest = (word.map(Int32.init) + [Int32(UInt8(ascii: "$"))])[...]
    var result: [Int32] = []
    while let letter = rest.first {
      let pair = stride(from: 0, to: sounds.count, by: 2).first {
        let written = vocabulary.cells(Int(sounds[$0])).dropFirst()
        return written.first == letter && rest.starts(with: written)
      }
      for heard in pair.map({ vocabulary.cells(Int(sounds[$0 + 1])).dropFirst() }) ?? [letter]
      where heard != result.last {
        result.append(heard)
      }
      rest = rest.dropFirst(pair.map { vocabulary.cells(Int(sounds[$0])).count - 1 } ?? 1)
    }
    return result
  }
}
