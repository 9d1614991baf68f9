/// A tag such as ":61:" with the lines that belong to it.
struct MT940Field {
  enum Tag {
    case reference, account, heading, floorLimit, opening, movement, details, closing, pageClosing, totals, other

    var isOfHeader: Bool { self == .reference || self == .account || self == .heading }
  }

  private static let tags: [String: Tag] = [
    "20": .reference, "21": .heading, "25": .account, "25P": .account, "28": .heading, "28C": .heading,
    "13": .heading, "13D": .heading, "34F": .floorLimit, "60": .opening, "60F": .opening, "60M": .opening,
    "61": .movement, "86": .details, "62": .closing, "62F": .closing, "62M": .pageClosing, "64": .other,
    "65": .other, "90C": .totals, "90D": .totals, "NS": .other,
  ]

  let tag: Tag
  let line: TextLines.Line
  /// What follows the tag, line by line.
  private(set) var lines: [Bytes]

  var value: Bytes { lines[0].trimmed }
  var place: FilePlace { line.place }

  init?(_ line: TextLines.Line) {
    var rest = line.bytes.drop { $0 <= .space }
    // The first field may follow SWIFT's header blocks on their line.
    if rest.begins("{") || rest.begins("-}"), let body = rest.cut(at: "{4:").after { rest = body }
    guard rest.skip(":") else { return nil }
    let name = rest.take(atMost: 3) { $0 != .colon }
    guard rest.skip(":"), let tag = Self.tags[name.text.uppercased()] else { return nil }
    self.tag = tag
    self.line = line
    lines = [rest]
  }

  mutating func add(_ next: TextLines.Line) throws(FormatFault) {
    guard tag == .details || tag == .movement else { return }
    guard next.bytes.endIndex - line.bytes.startIndex <= ImportedFile.rowByteLimit else {
      throw FormatFault(.rowTooLong, at: place)
    }
    lines.append(next.bytes)
  }
}
