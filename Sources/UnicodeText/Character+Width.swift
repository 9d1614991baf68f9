internal import CUTF8Proc

extension Character {
  /// How many columns of a terminal it takes.
  package var displayWidth: Int {
    guard let first = unicodeScalars.first else { return 0 }
    // A flag, or a sign with the emoji selector, is wide although its first scalar is not.
    let emojiSelector: Unicode.Scalar = "\u{fe0f}"
    if first.properties.isEmojiPresentation || unicodeScalars.contains(emojiSelector) { return 2 }
    return Int(utf8proc_charwidth(Int32(first.value)))
  }
}
