import UnicodeText

/// Words that files use for one thing, in any of several languages.
struct Keywords: Sendable {
  private let phrases: [String]

  /// Takes plain words, separated by commas or line breaks, the surest first. A "*" lets the word run on.
  init(_ list: String) { phrases = list.split { $0 == "," || $0 == "\n" }.map { $0.folded.tidied } }

  /// How early in the list the words stand as a whole.
  func rank(ofWhole words: Words) -> Int? { phrases.firstIndex(of: words.text) }

  /// How well the words fit, lower being better: the whole of them, or else a part.
  func rank(in words: Words) -> Int? {
    rank(ofWhole: words) ?? phrases.firstIndex(where: words.has).map { $0 + phrases.count }
  }

  func isWhole(_ words: Words) -> Bool { rank(ofWhole: words) != nil }
  func occur(in words: Words) -> Bool { phrases.contains(where: words.has) }
}

/// Text as lower-case words without accents or marks, for comparing with keywords.
struct Words: Equatable {
  let text: String
  private let bytes: [UInt8]

  init(_ source: String) {
    var letters: [UInt8] = []
    for scalar in source.folded.unicodeScalars.prefix(200) {
      if scalar.isASCII {
        let byte = UInt8(scalar.value)
        letters.append(byte.isLetter || byte.isDigit ? byte : .space)
      } else {
        letters += (scalar.properties.isAlphabetic ? String(scalar) : " ").utf8
      }
    }
    text = String(decoding: letters, as: UTF8.self).tidied
    bytes = Array(text.utf8)
  }

  fileprivate func has(_ phrase: String) -> Bool {
    let runsOn = phrase.utf8.last == UInt8(ascii: "*")
    let length = phrase.utf8.count - (runsOn ? 1 : 0)
    guard length <= bytes.count, let first = phrase.utf8.first else { return false }
    for start in 0...bytes.count - length where bytes[start] == first && (start == 0 || bytes[start - 1] == .space) {
      let end = start + length
      if runsOn || end == bytes.count || bytes[end] == .space, phrase.utf8.starts(with: bytes[start..<end]) {
        return true
      }
    }
    return false
  }
}
