/// A word, a run of digits or a single mark, with its place in the phrase.
struct Token: Sendable {
  enum Kind: Sendable {
    case word, digits, mark
  }

  /// What is known of a shop whose name was made one token.
  struct Name: Sendable {
    let isKnownShop: Bool
    let category: String?
  }

  var kind: Kind
  var folded: String
  var range: Range<String.Index>
  /// No space stands between this token and the one before.
  var isGlued: Bool
  var name: Name?
}

extension Token {
  init(joining tokens: ArraySlice<Token>, as name: Name) {
    let first = tokens[tokens.startIndex]
    let last = tokens[tokens.endIndex - 1]
    self.init(
      kind: .word, folded: tokens.map(\.folded).joined(separator: " "),
      range: first.range.lowerBound..<last.range.upperBound, isGlued: first.isGlued, name: name)
  }
}
