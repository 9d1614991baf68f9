extension JSON {
  /// The value on one line. Control characters are escaped, so the line is safe on a terminal.
  package var text: String {
    var writer = JSONWriter()
    writer.write(self)
    return writer.text
  }
}

/// Keeps its own buffer, since an array's checks on every byte were a tenth of an import.
private struct JSONWriter: ~Copyable {
  private var buffer = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 512)
  private var count = 0

  deinit { buffer.deallocate() }

  var text: String { String(decoding: UnsafeBufferPointer(rebasing: buffer[..<count]), as: UTF8.self) }

  mutating func write(_ value: JSON) {
    switch value {
    case .null: put("null")
    case .bool(let value): put(value ? "true" : "false")
    case .number(let digits): put(digits)
    case .string(let value): quote(value)
    case .array(let values):
      put(mark: "[")
      for index in values.indices {
        if index > 0 { put(mark: ",") }
        write(values[index])
      }
      put(mark: "]")
    case .object(let members):
      put(mark: "{")
      for index in members.indices {
        if index > 0 { put(mark: ",") }
        quote(members[index].key)
        put(mark: ":")
        write(members[index].value)
      }
      put(mark: "}")
    }
  }

  private mutating func quote(_ text: String) {
    put(mark: "\"")
    var text = text
    let isPlain = text.withUTF8 { utf8 in
      guard utf8.allSatisfy({ $0.isPrintableASCII && $0 != .quote && $0 != .backslash }) else { return false }
      put(utf8)
      return true
    }
    if !isPlain { for scalar in text.unicodeScalars { put(Self.escaped(scalar)) } }
    put(mark: "\"")
  }

  private static func escaped(_ scalar: Unicode.Scalar) -> String {
    switch scalar.value {
    case 0x22: "\\\""
    case 0x5c: "\\\\"
    case 0x0a: "\\n"
    // Control characters, line separators, and marks that reorder a line.
    case 0..<0x20, 0x7f...0x9f, 0x2028...0x202e, 0x2066...0x2069:
      "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()
    default: String(scalar)
    }
  }

  private mutating func put(_ text: String) {
    var text = text
    text.withUTF8 { put($0) }
  }

  private mutating func put(mark: Unicode.Scalar) {
    if count == buffer.count { grow(by: 1) }
    buffer[count] = UInt8(ascii: mark)
    count += 1
  }

  private mutating func put(_ bytes: UnsafeBufferPointer<UInt8>) {
    if count + bytes.count > buffer.count { grow(by: bytes.count) }
    count = buffer[count...].initialize(fromContentsOf: bytes)
  }

  private mutating func grow(by extra: Int) {
    let larger = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 2 * (count + extra))
    _ = larger.initialize(fromContentsOf: UnsafeBufferPointer(rebasing: buffer[..<count]))
    buffer.deallocate()
    buffer = larger
  }
}
