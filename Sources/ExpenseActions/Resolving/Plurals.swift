import Grammars

/// Goes from a folded word to its plural or its singular, by its ending.
enum Plurals {
  private static let shortestSingular = 3
  private static let endings = Say.pluralEndings.utf8.split { $0 <= UInt8(ascii: " ") }.map { pair in
    let sides = pair.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
    return (one: Array(sides[0]), many: Array(sides[1]))
  }

  /// The word, and whatever may be its other number. Some are not words, which does no harm to a search.
  static func forms(of word: String) -> [String] {
    let letters = Array(word.utf8)
    var forms = [word]
    func swap(_ old: [UInt8], for new: [UInt8], leaving shortest: Int) {
      guard letters.count - old.count + new.count >= shortest, letters.reversed().starts(with: old.reversed()) else {
        return
      }
      forms.append(String(decoding: letters.dropLast(old.count) + new, as: UTF8.self))
    }
    for (one, many) in endings {
      swap(one, for: many, leaving: 0)
      swap(many, for: one, leaving: shortestSingular)
    }
    return forms
  }
}
