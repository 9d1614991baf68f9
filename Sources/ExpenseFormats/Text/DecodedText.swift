import CEncodings

/// A file's bytes as UTF-8 without a byte order mark. uchardet names their encoding, and iconv converts them.
struct DecodedText {
  private static let chunk = 1 << 16
  private static let byteOrderMark = "\u{feff}".utf8
  private static let endOfFileMark: UInt8 = 0x1a

  private(set) var utf8: [UInt8]
  /// Nil for Unicode.
  private(set) var encoding: String?

  /// Valid UTF-8 is not put to uchardet, which takes a text with only one or two accents for another encoding.
  init(_ bytes: consuming [UInt8], as said: String? = nil, declared: String? = nil) throws(FormatFault) {
    utf8 = bytes
    if said != nil
      || transcode(utf8.makeIterator(), from: UTF8.self, to: UTF8.self, stoppingOnError: true, into: { _ in })
    {
      let name = said ?? declared ?? Self.detect(utf8)
      guard let text = Self.convert(utf8, from: name) else {
        throw FormatFault(said == nil && utf8.contains(0) ? .notText : .badEncoding(name))
      }
      utf8 = text
      encoding = name.uppercased().hasPrefix("UTF") ? nil : name
    }
    while utf8.starts(with: Self.byteOrderMark) { utf8.removeFirst(Self.byteOrderMark.count) }
    while utf8.last == Self.endOfFileMark || utf8.last == 0 { utf8.removeLast() }
    guard !utf8.contains(0) else { throw FormatFault(.notText) }
  }

  /// Empty if it cannot tell.
  private static func detect(_ bytes: [UInt8]) -> String {
    let detector = uchardet_new()
    defer { uchardet_delete(detector) }
    bytes.withUnsafeBytes { buffer in
      _ = uchardet_handle_data(detector, buffer.baseAddress?.assumingMemoryBound(to: CChar.self), buffer.count)
    }
    uchardet_data_end(detector)
    return String(cString: uchardet_get_charset(detector))
  }

  /// Nil if iconv does not know the encoding, or the bytes are not in it.
  private static func convert(_ bytes: [UInt8], from name: String) -> [UInt8]? {
    guard !name.isEmpty, let converter = iconv_open("UTF-8", name), Int(bitPattern: converter) != -1 else { return nil }
    defer { iconv_close(converter) }
    var text: [UInt8] = []
    var piece = [CChar](repeating: 0, count: chunk)
    return bytes.withUnsafeBytes { source in
      var input = UnsafeMutablePointer(mutating: source.baseAddress?.assumingMemoryBound(to: CChar.self))
      var left = source.count
      while left > 0 {
        var room = chunk
        let isSound = piece.withUnsafeMutableBufferPointer { buffer in
          var output = buffer.baseAddress
          return iconv(converter, &input, &left, &output, &room) != -1
        }
        // It also stops when the piece is full. At bytes that it cannot convert, the next round gets nowhere.
        guard isSound || room < chunk else { return nil }
        piece.withUnsafeBytes { text += $0.prefix(chunk - room) }
      }
      return text
    }
  }
}
