/// A word, a run of digits or a single mark, with its place in the phrase.
struct Token: Sendable {
  enum Kind: Sendable {
    case word, digits, mark
  }

  var kind: Kind
  var folded: String
  var range: Range<String.Index>
  /// No space stands between this token and the one before.
  var isGlued: Bool
}
