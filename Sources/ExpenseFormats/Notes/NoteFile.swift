/// A text file of notes, a phrase to a line.
package struct NoteFile {
  package static let byteLimit = 1 << 20
  package static let lineLimit = 10_000

  /// Without blank ones, and with no spaces at their ends.
  package let lines: [String]
  /// Nothing ends the last line, so more of it may be on its way.
  package let isLastLineOpen: Bool

  package init(_ bytes: [UInt8]) throws(FormatFault) {
    guard bytes.count <= Self.byteLimit else { throw FormatFault(.tooLarge) }
    guard !Self.endsInsideCharacter(bytes) else { throw FormatFault(.cutShort) }
    let text = String(decoding: try DecodedText(bytes).utf8, as: UTF8.self)
    guard !text.unicodeScalars.contains(where: { $0.value < 0x20 && !$0.properties.isWhitespace }) else {
      throw FormatFault(.notText)
    }
    let all = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
      $0.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
    lines = all.filter { !$0.isEmpty }
    isLastLineOpen = all.last?.isEmpty == false
    guard lines.count <= Self.lineLimit else { throw FormatFault(.tooLarge) }
  }

  /// Such a file is no UTF-8, and read in another encoding its old lines would all seem new.
  private static func endsInsideCharacter(_ bytes: [UInt8]) -> Bool {
    guard let start = bytes.lastIndex(where: { !UTF8.isContinuation($0) }) else { return false }
    let length = (~bytes[start]).leadingZeroBitCount
    return (2...4).contains(length) && bytes.count - start < length
      && String(validating: bytes[..<start], as: UTF8.self) != nil
  }
}
