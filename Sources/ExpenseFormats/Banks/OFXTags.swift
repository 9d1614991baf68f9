/// The tags of OFX's SGML, one after another. Nothing nests, since a value need not be closed.
struct OFXTags {
  struct Tag {
    /// In capitals, without a namespace.
    let name: String
    let isClosing: Bool
    let line: Int
    /// What stands between this tag and the next.
    let text: String
  }

  private static let longestTag = 500
  private static let entities: [String: Unicode.Scalar] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ",
  ]

  private var rest: Bytes
  private var line = 1

  init(_ bytes: [UInt8]) throws(FormatFault) {
    rest = bytes[...]
    _ = try takeText()
  }

  mutating func next() throws(FormatFault) -> Tag? {
    guard let inside = insideOfTag else { return nil }
    let tagLine = line
    take(upTo: inside.endIndex + 1)
    let word = inside.prefix { $0 > .space }
    let name = word.split { $0 == .colon || $0 == .slash }.last?.text.uppercased() ?? ""
    let text = try takeText().trimmedOfBlanks
    guard text.count <= ImportedFile.rowByteLimit else { throw FormatFault(.rowTooLong, line: tagLine) }
    // A value that runs into the end of the file may have lost its own end.
    let whole = rest.isEmpty ? "" : Self.unescaped(text).tidied
    return Tag(name: name, isClosing: word.first == .slash, line: tagLine, text: whole)
  }

  /// Nil unless a tag comes next. Banks leave "<" in names and memos as it is.
  private var insideOfTag: Bytes? {
    let inside = rest.dropFirst().prefix(Self.longestTag).prefix { $0 != .greaterThan && $0 != .lessThan }
    guard rest[inside.endIndex...].first == .greaterThan else { return nil }
    let name = inside.drop { $0 == .slash }.prefix { $0 > .space }
    let isName = name.allSatisfy { $0.isLetter || $0.isDigit || "._-:/".utf8.contains($0) }
    return isName && name.first?.isLetter == true ? inside : nil
  }

  /// Moves on to the next tag.
  private mutating func takeText() throws(FormatFault) -> Bytes {
    var text: Bytes = []
    while true {
      text += take(upTo: rest.firstIndex(of: .lessThan) ?? rest.endIndex)
      if rest.isEmpty || insideOfTag != nil { return text }
      if rest.prefix(8).text.uppercased() == "<!ENTITY" { throw FormatFault(.xmlEntities, line: line) }
      if let literal = try takeSection(from: "<![CDATA[", to: "]]>") {
        text += literal
      } else if try takeSection(from: "<!--", to: "-->") == nil {
        text += take(upTo: rest.startIndex + 1)
      }
    }
  }

  private mutating func takeSection(from opening: String, to closing: String) throws(FormatFault) -> Bytes? {
    guard rest.starts(with: opening.utf8) else { return nil }
    take(upTo: rest.startIndex + opening.utf8.count)
    guard let end = rest.firstRange(of: closing.utf8) else { throw FormatFault(.cutShort, line: line) }
    return take(upTo: end.upperBound).dropLast(end.count)
  }

  @discardableResult
  private mutating func take(upTo end: Int) -> Bytes {
    let taken = rest[..<end]
    rest = rest[end...]
    line += taken.count { $0 == .lineFeed }
    return taken
  }

  /// An "&" that begins no entity stands for itself.
  private static func unescaped(_ bytes: Bytes) -> String {
    let pieces = bytes.split(separator: .ampersand, omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(into: pieces[0].text) { text, piece in
      let end = piece.prefix(10).firstIndex(of: .semicolon)
      let name = end.map { piece[..<$0].text } ?? ""
      let number = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
      if let end, let scalar = name.first == "#" ? number.flatMap(Unicode.Scalar.init) : entities[name] {
        text += String(scalar) + piece[(end + 1)...].text
      } else {
        text += "&" + piece.text
      }
    }
  }
}

extension Bytes {
  /// Unlike `trimmed` it keeps no-break spaces, which are part of a row's stored identity.
  fileprivate var trimmedOfBlanks: Bytes {
    guard let last = lastIndex(where: { $0 > .space }) else { return [] }
    return self[...last].drop { $0 <= .space }
  }
}
