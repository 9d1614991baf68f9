/// The one slip of the fingers that turns a word into another.
package enum Slip: Sendable {
  case swappedLetters, doubledLetter, missingOrExtraLetter, wrongLetter

  /// Nil when the words are the same or more than one slip apart.
  package init?(between one: [UInt8], and other: [UInt8]) {
    let short = one.count <= other.count ? one : other
    let long = one.count <= other.count ? other : one
    guard long.count - short.count <= 1, one != other else { return nil }
    let at = short.indices.first { short[$0] != long[$0] } ?? short.count
    if short.count < long.count {
      guard short[at...] == long[(at + 1)...] else { return nil }
      self = at > 0 && long[at] == long[at - 1] ? .doubledLetter : .missingOrExtraLetter
    } else if short[(at + 1)...] == long[(at + 1)...] {
      self = .wrongLetter
    } else if short[at] == long[at + 1], short[at + 1] == long[at], short[(at + 2)...] == long[(at + 2)...] {
      self = .swappedLetters
    } else {
      return nil
    }
  }
}
