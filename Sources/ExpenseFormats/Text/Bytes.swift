typealias Bytes = ArraySlice<UInt8>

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
