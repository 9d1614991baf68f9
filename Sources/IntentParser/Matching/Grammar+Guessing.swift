extension Grammar {
  /// The keyword that an unknown word is an obvious typo of. Real words near a keyword are in the grammar themselves,
  /// so they never get here. What may be a name is mended only if it is long.
  func keyword(mistypedAs word: String, mayBeName: Bool) -> Int? {
    let typed = Array(word.utf8)
    guard typed.count >= (mayBeName ? 6 : 4) else { return nil }
    var best: (id: Int, rank: Int)?
    for id in self[.keywords].lazy.map(Int.init) {
      let cells = vocabulary.cells(id)
      guard cells.first == Int32(typed[0]), (-1...2).contains(cells.count - typed.count) else { continue }
      let keyword = vocabulary.bytes(id)
      let rank: Int? =
        switch Slip(between: typed, and: keyword) {
        case .swappedLetters, .doubledLetter: 0
        case .missingOrExtraLetter: max(typed.count, keyword.count) >= 5 ? 1 : nil
        case .wrongLetter: typed.count >= 6 ? 2 : nil
        case nil: keyword.count >= 8 && keyword.last == typed.last && typed.isSubsequence(of: keyword) ? 3 : nil
        }
      if let rank, rank < best?.rank ?? .max { best = (id, rank) }
    }
    return best?.id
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
      if let pair {
        for heard in vocabulary.cells(Int(sounds[pair + 1])).dropFirst() where heard != result.last {
          result.append(heard)
        }
      } else if letter != result.last {
        result.append(letter)
      }
      rest = rest.dropFirst(pair.map { vocabulary.cells(Int(sounds[$0])).count - 1 } ?? 1)
    }
    return result
  }
}

extension [UInt8] {
  fileprivate func isSubsequence(of other: [UInt8]) -> Bool {
    other.reduce(self[...]) { rest, letter in rest.first == letter ? rest.dropFirst() : rest }.isEmpty
  }
}
