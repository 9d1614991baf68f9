/// The lines of a text, one at a time, whether they end in LF, CRLF or CR.
struct TextLines {
  struct Line {
    let number: Int
    let bytes: Bytes
    /// False for a last line with no line break, which may have been cut off.
    let isEnded: Bool

    var place: FilePlace { .line(number) }
    var refusal: FormatFault { FormatFault(.badLine(bytes.excerpt), line: number) }
  }

  private var rest: Bytes
  private var count = 0

  init(_ text: Bytes) { rest = text }

  mutating func next() throws(FormatFault) -> Line? {
    guard !rest.isEmpty else { return nil }
    count += 1
    let bytes = rest.prefix { $0 != .lineFeed && $0 != .carriageReturn }
    guard bytes.count <= ImportedFile.rowByteLimit else { throw FormatFault(.rowTooLong, line: count) }
    rest = rest[bytes.endIndex...]
    let line = Line(number: count, bytes: bytes, isEnded: !rest.isEmpty)
    rest = rest.dropFirst(rest.begins("\r\n") ? 2 : 1)
    return line
  }
}
