import IntentParser

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Piped input, a line at a time, in flat memory however long a line is.
struct LineReader {
  private var buffer = [UInt8](repeating: 0, count: 1 << 14)
  private var unread = 0..<0
  private var hasEnded = false

  /// A line that a failure cut short is not returned, since "taxi 12" may be the start of "taxi 125".
  mutating func next() throws(StreamFailure) -> String? {
    var line: [UInt8] = []
    while try fill() {
      let end = buffer[unread].firstIndex(of: UInt8(ascii: "\n"))
      // Enough is kept of an overlong line for the parser to refuse it.
      if line.count <= PhraseParser.byteLimit + 1 { line += buffer[unread.lowerBound..<(end ?? unread.upperBound)] }
      unread = (end.map { $0 + 1 } ?? unread.upperBound)..<unread.upperBound
      if end != nil { return String(decoding: line.dropLast(line.last == UInt8(ascii: "\r") ? 1 : 0), as: UTF8.self) }
    }
    return line.isEmpty ? nil : String(decoding: line, as: UTF8.self)
  }

  private mutating func fill() throws(StreamFailure) -> Bool {
    while unread.isEmpty, !hasEnded {
      let count = read(STDIN_FILENO, &buffer, buffer.count)
      if count < 0 { try StreamFailure.wait(for: POLLIN, on: STDIN_FILENO) }
      (unread, hasEnded) = (0..<max(0, count), count == 0)
    }
    return !unread.isEmpty
  }
}

extension String {
  /// An overlong line is never blank, since the part that was not kept may have had words.
  var isBlankLine: Bool { utf8.count <= PhraseParser.byteLimit && allSatisfy(\.isWhitespace) }
}
