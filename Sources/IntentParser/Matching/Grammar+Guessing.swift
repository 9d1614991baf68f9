/// How far a typo is from its keyword, the nearest first. The farther, the longer a word must be to be mended.
private enum Typo: Comparable {
  case swappedOrDoubled, missingOrExtra, wrongLetter, lettersLeftOut

  static let shortestWord = 4
  static let shortestName = 6
  private static let shortestWithMissingLetter = 5
  private static let shortestWithWrongLetter = 6
  private static let shortestWithLettersLeftOut = 8

  init?(_ typed: [UInt8], of keyword: [UInt8]) {
    switch Slip(between: typed, and: keyword) {
    case .swappedLetters, .doubledLetter: self = .swappedOrDoubled
    case .missingOrExtraLetter:
      guard max(typed.count, keyword.count) >= Self.shortestWithMissingLetter else { return nil }
      self = .missingOrExtra
    case .wrongLetter:
      guard typed.count >= Self.shortestWithWrongLetter else { return nil }
      self = .wrongLetter
    case nil:
      guard keyword.count >= Self.shortestWithLettersLeftOut, keyword.last == typed.last,
        typed.isSubsequence(of: keyword)
      else { return nil }
      self = .lettersLeftOut
    }
  }
}

extension Grammar {
  /// The keyword that an unknown word is an obvious typo of. Real words near a keyword are in the grammar themselves,
  /// so they never get here. What may be a name is mended only if it is long.
  func keyword(mistypedAs word: String, mayBeName: Bool) -> Int? {
    let typed = Array(word.utf8)
    guard typed.count >= (mayBeName ? Typo.shortestName : Typo.shortestWord) else { return nil }
    var best: (id: Int, typo: Typo)?
    for id in self[.keywords].lazy.map(Int.init) {
      let cells = vocabulary.cells(id)
      guard cells.first == Int32(typed[0]), (-1...2).contains(cells.count - typed.count) else { continue }
      guard let typo = Typo(typed, of: vocabulary.bytes(id)) else { continue }
      if let best, best.typo <= typo { continue }
      best = (id, typo)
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
