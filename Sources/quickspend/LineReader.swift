import IntentParser

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Piped input, a line at a time, in flat memory however long a line is.
struct LineReader {
  private static let bufferSize = 16 << 10

  private var buffer = [UInt8](repeating: 0, count: bufferSize)
  private var unread = 0..<0
  private var hasEnded = false

  /// A line that a failure cut short is not returned, since "taxi 12" may be the start of "taxi 125".
  mutating func next() throws(StreamFailure) -> String? {
    var line: [UInt8] = []
    while try fill() {
      let lineFeed = buffer[unread].firstIndex(of: UInt8(ascii: "\n"))
      let end = lineFeed ?? unread.upperBound
      // Enough is kept of an overlong line for the parser to refuse it.
      if line.count <= PhraseParser.byteLimit + 1 { line += buffer[unread.lowerBound..<end] }
      unread = (end..<unread.upperBound).dropFirst()
      guard lineFeed != nil else { continue }
      if line.last == UInt8(ascii: "\r") { line.removeLast() }
      return String(decoding: line, as: UTF8.self)
    }
    return line.isEmpty ? nil : String(decoding: line, as: UTF8.self)
  }

  private mutating func fill() throws(StreamFailure) -> Bool {
    while unread.isEmpty, !hasEnded {
      let count = read(STDIN_FILENO, &buffer, buffer.count)
      if count < 0 { try StreamFailure.wait(for: POLLIN, on: STDIN_FILENO) }
      unread = 0..<max(0, count)
      hasEnded = count == 0
    }
    return !unread.isEmpty
  }
}

extension String {
  /// An overlong line is never blank, since the part that was not kept may have had words.
  var isBlankLine: Bool { utf8.count <= PhraseParser.byteLimit && allSatisfy(\.isWhitespace) }
}
