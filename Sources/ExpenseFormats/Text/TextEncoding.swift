typealias Bytes = ArraySlice<UInt8>

/// Turns UTF-8, UTF-16 or Windows-1252 into UTF-8 without a byte order mark.
enum TextEncoding {
  static func utf8(from bytes: consuming [UInt8]) throws(FormatFault) -> [UInt8] {
    var bytes = bytes
    // Zip archives, which Excel's files are, old Excel files and PDFs.
    let signatures: [[UInt8]] = [[0x50, 0x4b, 3, 4], [0xd0, 0xcf, 0x11, 0xe0], Array("%PDF".utf8)]
    guard !signatures.contains(where: { bytes.starts(with: $0) }) else { throw FormatFault(.notText) }
    if let isLittleEndian = utf16Order(of: bytes) {
      guard bytes.count % 2 == 0 else { throw FormatFault(.cutShort) }
      let units = stride(from: 0, to: bytes.count, by: 2).map { (start: Int) -> UInt16 in
        let bigEndian = UInt16(bytes[start]) << UInt8.bitWidth | UInt16(bytes[start + 1])
        return isLittleEndian ? bigEndian.byteSwapped : bigEndian
      }
      bytes = Array(String(decoding: units, as: UTF16.self).utf8)
    }
    let byteOrderMark = "\u{feff}".utf8
    while bytes.starts(with: byteOrderMark) { bytes.removeFirst(byteOrderMark.count) }
    let endOfFileMark: UInt8 = 0x1a
    while bytes.last == endOfFileMark || bytes.last == 0 { bytes.removeLast() }
    guard !bytes.contains(0) else { throw FormatFault(.notText) }
    guard bytes.contains(where: { !$0.isASCII }), String(validating: bytes, as: UTF8.self) == nil else { return bytes }
    return fromWindows(bytes)
  }

  private static func utf16Order(of bytes: [UInt8]) -> Bool? {
    if bytes.starts(with: [0xff, 0xfe]) { return true }
    if bytes.starts(with: [0xfe, 0xff]) { return false }
    let start = bytes.prefix(200)
    let zeros = [0, 1].map { parity in start.indices.count { $0 % 2 == parity && start[$0] == 0 } }
    guard start.count >= 8, max(zeros[0], zeros[1]) * 4 > start.count, min(zeros[0], zeros[1]) < 3 else { return nil }
    return zeros[1] > zeros[0]
  }

  private static func fromWindows(_ bytes: [UInt8]) -> [UInt8] {
    // Only the bytes from 0x80 to 0x9f differ from Unicode.
    let specials = Array("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ".unicodeScalars)
    var text: [UInt8] = []
    text.reserveCapacity(bytes.count + bytes.count / 8)
    for byte in bytes {
      if byte.isASCII {
        text.append(byte)
      } else {
        text += (byte < 0xa0 ? specials[Int(byte) - 0x80] : Unicode.Scalar(byte)).utf8
      }
    }
    return text
  }
}

extension [UInt8] {
  func line(at offset: Int) -> Int { prefix(offset).count { $0 == .lineFeed } + 1 }
}

extension Bytes {
  var text: String { String(decoding: self, as: UTF8.self) }

  /// Without spaces at either end, no-break spaces included.
  var trimmed: Bytes {
    var start = startIndex
    var end = endIndex
    while start < end {
      if self[start] <= .space {
        start += 1
      } else if self[end - 1] <= .space {
        end -= 1
      } else if end - start >= 2, self[start] == 0xc2, self[start + 1] == 0xa0 {
        start += 2
      } else if end - start >= 2, self[end - 2] == 0xc2, self[end - 1] == 0xa0 {
        end -= 2
      } else {
        break
      }
    }
    return self[start..<end]
  }
}

extension String {
  var bytes: Bytes { Bytes(utf8) }

  /// With every run of spaces and line breaks made one space.
  var tidied: String {
    var previous: UInt8 = .space
    let isTidy = utf8.allSatisfy { byte in
      defer { previous = byte }
      return byte > .space || (byte == .space && previous != .space)
    }
    if isTidy, previous != .space { return self }
    return String(decoding: Array(Array(utf8).split { $0 <= .space }.joined(separator: [.space])), as: UTF8.self)
  }
}
