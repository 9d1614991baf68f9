import UnicodeText

/// Words that files use for one thing, in any of several languages.
struct Keywords: Sendable {
  fileprivate struct Phrase {
    let bytes: [UInt8]
    let startsAnywhere: Bool
    let runsOn: Bool
  }

  private let phrases: [Phrase]
  /// By their first byte, since every row of a statement is searched.
  private var byInitial = [[Phrase]](repeating: [], count: 256)
  private var startsAnywhere = [Bool](repeating: false, count: 256)

  /// Takes plain words, separated by commas or line breaks, the surest first. A "*" lets the word run on at that end.
  init(_ list: String) {
    let phrases = list.split { $0 == "," || $0 == "\n" }.map { written in
      let text = String(written).tidied
      return Phrase(bytes: Words(text).bytes, startsAnywhere: text.first == "*", runsOn: text.last == "*")
    }
    self.init(phrases)
  }

  init(joining lists: Keywords...) { self.init(lists.flatMap(\.phrases)) }

  private init(_ phrases: [Phrase]) {
    self.phrases = phrases
    for phrase in phrases {
      byInitial[Int(phrase.bytes[0])].append(phrase)
      if phrase.startsAnywhere { startsAnywhere[Int(phrase.bytes[0])] = true }
    }
  }

  /// How early in the list the words stand as a whole.
  func rank(ofWhole words: Words) -> Int? {
    phrases.firstIndex { !$0.runsOn && !$0.startsAnywhere && $0.bytes == words.bytes }
  }

  /// How well the words fit, lower being better: the whole of them, or else a part.
  func rank(in words: Words) -> Int? {
    rank(ofWhole: words) ?? phrases.firstIndex(where: words.has).map { $0 + phrases.count }
  }

  func isWhole(_ words: Words) -> Bool {
    guard let first = words.bytes.first else { return false }
    return byInitial[Int(first)].contains { !$0.runsOn && !$0.startsAnywhere && $0.bytes == words.bytes }
  }

  func occur(in words: Words) -> Bool {
    let bytes = words.bytes
    for start in bytes.indices {
      let startsWord = start == 0 || bytes[start - 1] == .space
      guard startsWord || startsAnywhere[Int(bytes[start])] else { continue }
      for phrase in byInitial[Int(bytes[start])] where startsWord || phrase.startsAnywhere {
        if words.has(phrase, at: start) { return true }
      }
    }
    return false
  }

  /// Whether the list has every one of the words, but for single letters and those with digits.
  func cover(_ words: Words) -> Bool { words.each.allSatisfy { $0.isFiller || occur(in: $0) } }
}

/// Text as lower-case words without accents or marks, for comparing with keywords.
struct Words: Equatable {
  private static let longest = 200

  fileprivate let bytes: [UInt8]

  var text: String { String(decoding: bytes, as: UTF8.self) }
  var each: [Words] { bytes.split(separator: .space).map { Words(bytes: Array($0)) } }
  var isFiller: Bool { bytes.count < 2 || bytes.contains(where: \.isDigit) }

  /// "S A L D O" is one word.
  var closingUpLetters: Words {
    let isSpaced = bytes.count > 4 && stride(from: 1, to: bytes.count, by: 2).allSatisfy { bytes[$0] == .space }
    return isSpaced ? Words(bytes: bytes.filter { $0 != .space }) : self
  }

  private init(bytes: [UInt8]) { self.bytes = bytes }

  init(_ source: String) {
    var source = source
    self = source.withUTF8(Words.init(plain:)) ?? Words(folded: source.folded)
  }

  init(in cell: Bytes) { self = cell.withUnsafeBufferPointer(Words.init(plain:)) ?? Words(folded: cell.text.folded) }

  /// Nil unless it is all ASCII, as most rows are.
  private init?(plain source: UnsafeBufferPointer<UInt8>) {
    guard source.allSatisfy(\.isASCII) else { return nil }
    bytes = [UInt8](unsafeUninitializedCapacity: min(source.count, Self.longest)) { letters, count in
      for byte in source.prefix(Self.longest)
      where byte.isLetter || byte.isDigit || (count > 0 && letters[count - 1] != .space) {
        letters[count] = byte.isLetter || byte.isDigit ? byte.lowercased : .space
        count += 1
      }
      if count > 0, letters[count - 1] == .space { count -= 1 }
    }
  }

  private init(folded source: String) {
    let letters = source.unicodeScalars.prefix(Self.longest).map { scalar in
      scalar.properties.isAlphabetic || ("0"..."9").contains(scalar) ? scalar : " "
    }
    bytes = Array(String(String.UnicodeScalarView(letters)).tidied.utf8)
  }

  /// A heading such as "AccountBalance" is two words.
  static func ofHeading(_ heading: String) -> Words {
    var spaced = ""
    for character in heading {
      if character.isUppercase, spaced.last?.isLowercase == true { spaced.append(" ") }
      spaced.append(character)
    }
    return Words(spaced)
  }

  fileprivate func has(_ phrase: Keywords.Phrase) -> Bool {
    bytes.indices.contains { start in
      bytes[start] == phrase.bytes[0] && (phrase.startsAnywhere || start == 0 || bytes[start - 1] == .space)
        && has(phrase, at: start)
    }
  }

  fileprivate func has(_ phrase: Keywords.Phrase, at start: Int) -> Bool {
    let end = start + phrase.bytes.count
    guard end <= bytes.count, phrase.runsOn || end == bytes.count || bytes[end] == .space else { return false }
    return phrase.bytes.indices.allSatisfy { phrase.bytes[$0] == bytes[start + $0] }
  }
}
