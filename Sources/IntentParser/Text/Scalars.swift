// ASCII is answered first, since asking for a scalar's Unicode properties is slow.
extension Unicode.Scalar {
  var isDigit: Bool { isBetween("0", and: "9") }
  var isCapital: Bool { isASCII ? isBetween("A", and: "Z") : properties.isUppercase }
  var isSmallLetter: Bool { isASCII ? isBetween("a", and: "z") : properties.isLowercase }
  var isApostrophe: Bool { self == "'" || self == "’" || self == "`" || self == "´" }

  /// A decimal or thousands mark, of which the narrow space is one.
  var joinsDigits: Bool { self == "." || self == "," || isApostrophe || self == "\u{202f}" }

  var isLetter: Bool {
    if isASCII { return isSmallLetter || isCapital }
    return properties.isAlphabetic || (properties.generalCategory == .nonspacingMark && !properties.isVariationSelector)
  }

  /// A space, a control character, or something else that shows nothing.
  var isBlank: Bool {
    if isASCII { return isBetween("\0", and: " ") || self == "\u{7f}" }
    return properties.isWhitespace || properties.isDefaultIgnorableCodePoint
  }

  private func isBetween(_ first: Unicode.Scalar, and last: Unicode.Scalar) -> Bool {
    value >= first.value && value <= last.value
  }
}
