import UnicodeText

extension String {
  /// The text with control characters, and marks that reorder a line, made harmless.
  package var printable: String {
    guard unicodeScalars.contains(where: { $0.printable != $0 }) else { return self }
    return String(UnicodeScalarView(unicodeScalars.map(\.printable)))
  }

  var displayWidth: Int {
    // Latin letters and currency signs take one column each, and need no search for where a character ends.
    let isSimple = unicodeScalars.allSatisfy { $0.value < 0x300 || (0x20a0...0x20bf).contains($0.value) }
    return isSimple ? unicodeScalars.count : reduce(0) { $0 + $1.displayWidth }
  }

  /// The first letter as a capital, unless the word has one of its own, as "iPhone" does.
  var sentenceCased: String {
    prefix { $0 != " " }.contains(where: \.isUppercase) ? self : prefix(1).uppercased() + dropFirst()
  }

  var nilIfEmpty: String? { isEmpty ? nil : self }

  var lines: [Line] { split(separator: "\n", omittingEmptySubsequences: false).map { Line(String($0)) } }
}

extension Unicode.Scalar {
  fileprivate var printable: Unicode.Scalar {
    switch value {
    // Tabs and line breaks.
    case 0x09, 0x0a, 0x0d, 0x2028, 0x2029: " "
    // Other control characters, and the marks that change the direction of text.
    case 0..<0x20, 0x7f...0x9f, 0x202a...0x202e, 0x2066...0x2069: "\u{fffd}"
    default: self
    }
  }
}
