extension JSON {
  /// Where a text stops being JSON.
  package struct SyntaxError: Error, Sendable {
    package let byteOffset: Int
    /// The text may be JSON still, but it nests too deeply or holds too much.
    package var isOverLimit = false
  }

  /// An element of a list that is read without being kept.
  package struct ListElement {
    /// The list's key in the outermost object; nil where the document itself is the list.
    package let list: String?
    package let value: JSON
    package let span: Range<Int>
    /// The memory that the value takes, in units of about `bytesPerBulk`.
    package let bulk: Int
  }

  package static let bytesPerBulk = 48
  /// Of one streamed element, and of all that stands outside the lists. An entry for 1000 people takes a fifth of it.
  package static let bulkLimit = 200_000

  /// Arrays and objects may nest this deep.
  package static let depthLimit = 64

  package init(parsing text: String) throws(SyntaxError) { try self.init(parsing: Array(text.utf8)) }

  package init(parsing bytes: [UInt8]) throws(SyntaxError) {
    self = try bytes.withUnsafeBufferPointer { bytes throws(SyntaxError) in
      try JSON(parsing: UnsafeRawBufferPointer(bytes))
    }
  }

  package init(parsing bytes: UnsafeRawBufferPointer) throws(SyntaxError) {
    var reader = JSONReader(bytes: bytes)
    self = try reader.value(depth: 0)
    guard reader.peek() == nil else { throw reader.error }
  }

  /// Reads a document, but hands the elements of its outermost lists to `visit` and leaves those lists empty. Only the
  /// list under `keptKey` stays whole. Memory is bounded by `bulkLimit`, whatever the document's shape.
  package init(parsing bytes: [UInt8], streamingListsBut keptKey: String, visit: (ListElement) -> Void)
    throws(SyntaxError)
  {
    self = try bytes.withUnsafeBufferPointer { bytes throws(SyntaxError) in
      var reader = JSONReader(bytes: UnsafeRawBufferPointer(bytes), room: Self.bulkLimit)
      let value = try reader.outline(keeping: keptKey, visit: visit)
      guard reader.peek() == nil else { throw reader.error }
      return value
    }
  }
}

private struct JSONReader {
  /// What an array or an object takes beside its values.
  private static let containerBulk = 5

  let bytes: UnsafeRawBufferPointer
  /// How much more bulk may be read.
  var room = Int.max
  var offset = 0

  var error: JSON.SyntaxError { JSON.SyntaxError(byteOffset: offset) }

  mutating func peek() -> Unicode.Scalar? {
    while offset < bytes.count, bytes[offset] <= .space { offset += 1 }
    return offset < bytes.count ? Unicode.Scalar(bytes[offset]) : nil
  }

  mutating func value(depth: Int) throws(JSON.SyntaxError) -> JSON {
    guard depth < JSON.depthLimit else { throw JSON.SyntaxError(byteOffset: offset, isOverLimit: true) }
    try spend(1)
    if take("[") {
      if take("]") { return .array([]) }
      try spend(Self.containerBulk)
      var values: [JSON] = []
      values.reserveCapacity(2)
      while try hasMore(before: "]", isFirst: values.isEmpty) { values.append(try value(depth: depth + 1)) }
      return .array(values)
    }
    if take("{") {
      if take("}") { return .object([]) }
      try spend(Self.containerBulk)
      var members: [JSON.Member] = []
      members.reserveCapacity(6)
      while try hasMore(before: "}", isFirst: members.isEmpty) {
        let key = try string()
        guard take(":") else { throw error }
        members.append(JSON.Member(key, try value(depth: depth + 1)))
      }
      return .object(members)
    }
    return peek() == "\"" ? .string(try string()) : try bareWord()
  }

  mutating func outline(keeping keptKey: String, visit: (JSON.ListElement) -> Void) throws(JSON.SyntaxError) -> JSON {
    if take("[") { return try stream(list: nil, visit: visit) }
    guard take("{") else { return try value(depth: 0) }
    var members: [JSON.Member] = []
    while try hasMore(before: "}", isFirst: members.isEmpty) {
      let key = try string()
      guard take(":") else { throw error }
      try spend(1)
      let isStreamed = key != keptKey && take("[")
      members.append(JSON.Member(key, isStreamed ? try stream(list: key, visit: visit) : try value(depth: 1)))
    }
    return .object(members)
  }

  /// Each element has room of its own, since it is gone before the next is read.
  private mutating func stream(list: String?, visit: (JSON.ListElement) -> Void) throws(JSON.SyntaxError) -> JSON {
    let outerRoom = room
    var isFirst = true
    while try hasMore(before: "]", isFirst: isFirst) {
      room = JSON.bulkLimit
      let start = offset
      let value = try value(depth: 2)
      visit(JSON.ListElement(list: list, value: value, span: start..<offset, bulk: JSON.bulkLimit - room))
      isFirst = false
    }
    room = outerRoom
    return []
  }

  private mutating func spend(_ bulk: Int) throws(JSON.SyntaxError) {
    room -= bulk
    guard room >= 0 else { throw JSON.SyntaxError(byteOffset: offset, isOverLimit: true) }
  }

  private mutating func text(from start: Int) throws(JSON.SyntaxError) -> String {
    try spend((offset - start) / JSON.bytesPerBulk)
    return String(
      decoding: UnsafeRawBufferPointer(rebasing: bytes[start..<offset]).assumingMemoryBound(to: UInt8.self),
      as: UTF8.self)
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard peek() == mark else { return false }
    offset += 1
    return true
  }

  private mutating func hasMore(before end: Unicode.Scalar, isFirst: Bool) throws(JSON.SyntaxError) -> Bool {
    if take(end) { return false }
    guard isFirst || take(",") else { throw error }
    return true
  }

  private static func endsWord(_ byte: UInt8) -> Bool {
    byte <= .space || byte == UInt8(ascii: ",") || byte == UInt8(ascii: "]") || byte == UInt8(ascii: "}")
  }

  private mutating func bareWord() throws(JSON.SyntaxError) -> JSON {
    let start = offset
    while offset < bytes.count, !Self.endsWord(bytes[offset]) { offset += 1 }
    let word = try text(from: start)
    // Up to 18 digits always fit an `Int`.
    let isShort = offset > start && offset - start <= 18
    if isShort, bytes[start..<offset].allSatisfy({ $0 &- UInt8(ascii: "0") < 10 }) { return .number(word) }
    switch word {
    case "null": return .null
    case "true", "false": return .bool(word == "true")
    default:
      let isNumber = Int(word) != nil || (word.allSatisfy("0123456789+-.eE".contains) && Double(word) != nil)
      guard isNumber else { throw JSON.SyntaxError(byteOffset: start) }
      return .number(word)
    }
  }

  private mutating func string() throws(JSON.SyntaxError) -> String {
    guard take("\"") else { throw error }
    var whole = ""
    while true {
      let start = offset
      while offset < bytes.count, bytes[offset] != .quote, bytes[offset] != .backslash { offset += 1 }
      guard offset < bytes.count else { throw error }
      let run = try text(from: start)
      if take("\"") { return whole.isEmpty ? run : whole + run }
      var units: [UInt16] = []
      while offset < bytes.count, bytes[offset] == .backslash { units.append(try escape()) }
      whole += run + String(decoding: units, as: UTF16.self)
    }
  }

  private mutating func escape() throws(JSON.SyntaxError) -> UInt16 {
    guard offset + 1 < bytes.count else { throw error }
    try spend(1)
    offset += 2
    switch Unicode.Scalar(bytes[offset - 1]) {
    case "n": return UInt16(UInt8(ascii: "\n"))
    case "t": return UInt16(UInt8(ascii: "\t"))
    case "r": return UInt16(UInt8(ascii: "\r"))
    case "b": return 0x08  // Backspace.
    case "f": return 0x0c  // Form feed.
    case "\"", "\\", "/": return UInt16(bytes[offset - 1])
    case "u" where offset + 4 <= bytes.count:
      guard let unit = UInt16(String(decoding: bytes[offset..<offset + 4], as: UTF8.self), radix: 16) else { break }
      offset += 4
      return unit
    default: break
    }
    throw error
  }
}
