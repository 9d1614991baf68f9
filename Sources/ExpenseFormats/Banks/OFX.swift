/// Open Financial Exchange statements: version 1, whose values have no closing tags, and version 2, which is XML.
enum OFX {
  private static let openingBytes = 4096

  static func recognises(_ text: [UInt8]) -> Bool {
    let opening = opening(of: text)
    if opening.starts(with: "OFXHEADER".utf8) || opening.firstRange(of: "\nOFXHEADER:".utf8) != nil { return true }
    // A table may mention the tag in a cell.
    let header = opening.prefix { $0 != .lessThan }
    return opening.firstRange(of: "<OFX".utf8) != nil && !header.contains { $0 == .comma || $0 == .semicolon }
  }

  static func read(_ text: [UInt8], hints: ImportedFile.Hints) throws(FormatFault) -> [Statement] {
    let lastLine = text.line(at: text.count)
    if text.first(where: { $0 > .space }) == .lessThan {
      do {
        let listener = OFXListener(hints: hints)
        try XMLReader.read(text, telling: listener)
        return try listener.statements(endingAt: lastLine)
      } catch {
        // Many files that claim to be XML are not. A fault in the rows themselves will come up again.
        if error.cause == .xmlEntities { throw error }
      }
    }
    let listener = OFXListener(hints: hints)
    var tags = try OFXTags(text)
    while let tag = try tags.next() { try listener.take(tag) }
    return try listener.statements(endingAt: lastLine)
  }

  /// The iconv name of what an OFX header, or any XML declaration, says the file is in. Nil for none, or for ASCII.
  static func declaredEncoding(in rawBytes: [UInt8]) -> String? {
    let opening = opening(of: rawBytes)
    if opening.starts(with: "<?XML".utf8) {
      return iconvName(setting("ENCODING", in: opening.prefix { $0 != .greaterThan }))
    }
    guard recognises(rawBytes) else { return nil }
    let header = opening.prefix { $0 != .lessThan }
    return iconvName(setting("ENCODING", in: header)) ?? iconvName(setting("CHARSET", in: header))
  }

  /// The start of the file in capitals, without any byte order mark.
  private static func opening(of bytes: [UInt8]) -> Bytes {
    let start = bytes.prefix(openingBytes).drop { $0 <= .space || !$0.isASCII }
    return Bytes(start.map { $0.isASCII && $0.isLetter ? $0 & ~0x20 : $0 })
  }

  private static func setting(_ key: String, in header: Bytes) -> String {
    guard let found = header.firstRange(of: key.utf8) else { return "" }
    let following = header[found.upperBound...].drop { ":= \"'".utf8.contains($0) }
    var value = following.prefix { ($0.isASCII && $0.isLetter) || $0.isDigit || "-_".utf8.contains($0) }
    // Without line breaks the next key follows at once.
    for next in ["CHARSET", "COMPRESSION", "OLDFILEUID"] {
      if let start = value.firstRange(of: next.utf8)?.lowerBound { value = value[..<start] }
    }
    return value.text
  }

  private static func iconvName(_ declared: String) -> String? {
    switch declared {
    case "", "NONE", "USASCII", "US-ASCII", "ASCII": nil
    // A declaration that can be read a byte at a time is not in these, whatever it says.
    case "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32": nil
    case "UTF8", "UNICODE", "65001", "CSUNICODE": "UTF-8"
    case _ where declared.hasPrefix("8859-"): "ISO-" + declared
    case _ where declared.utf8.allSatisfy(\.isDigit): "CP" + declared
    default: declared
    }
  }
}
