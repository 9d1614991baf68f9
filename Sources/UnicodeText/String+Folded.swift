internal import CUTF8Proc

extension String {
  /// Lower case without accents, so that "José" and "JOSE" are one word however the accent was typed.
  ///
  /// The vowel signs and other marks of scripts such as Devanagari and kana are not accents, and stay.
  package var folded: String {
    var text = self
    return text.withUTF8 { bytes in
      guard bytes.allSatisfy({ Unicode.ASCII.isASCII($0) }) else { return Self(folding: bytes) }
      return String(unsafeUninitializedCapacity: bytes.count) { lowered in
        for index in bytes.indices { lowered[index] = smallLetter(for: bytes[index]) }
        return bytes.count
      }
    }
  }

  private init(folding bytes: UnsafeBufferPointer<UInt8>) {
    var points: [Int32] = []
    for scalar in caseFoldedAndDecomposed(bytes) where !scalar.isCombiningAccent {
      if let plain = scalar.plainSpelling {
        points += plain.unicodeScalars.map { Int32($0.value) }
      } else {
        points.append(Int32(scalar.value))
      }
    }
    let count = utf8proc_normalize_utf32(&points, points.count, UTF8PROC_COMPOSE)
    self.init(UnicodeScalarView(points.prefix(count).compactMap { Unicode.Scalar(UInt32($0)) }))
  }
}

extension Substring {
  package var folded: String { String(self).folded }
}

private func smallLetter(for byte: UInt8) -> UInt8 {
  let isCapital = byte >= UInt8(ascii: "A") && byte <= UInt8(ascii: "Z")
  return isCapital ? byte - UInt8(ascii: "A") + UInt8(ascii: "a") : byte
}

private func caseFoldedAndDecomposed(_ bytes: UnsafeBufferPointer<UInt8>) -> [Unicode.Scalar] {
  let options = utf8proc_option_t(UTF8PROC_CASEFOLD.rawValue | UTF8PROC_DECOMPOSE.rawValue)
  // With no room, it only counts. It fails only on invalid UTF-8, which a string never holds.
  let count = utf8proc_decompose(bytes.baseAddress, bytes.count, nil, 0, options)
  var points = [Int32](repeating: 0, count: max(count, 0))
  utf8proc_decompose(bytes.baseAddress, bytes.count, &points, points.count, options)
  return points.compactMap { Unicode.Scalar(UInt32($0)) }
}

extension Unicode.Scalar {
  var isCombiningAccent: Bool { value >= 0x300 && value <= 0x36f }

  /// What people type for a small letter or a mark that Unicode does not decompose.
  var plainSpelling: String? {
    switch self {
    case "æ": "ae"
    case "đ", "ð": "d"
    case "ħ": "h"
    case "ı": "i"
    case "ł", "ŀ": "l"
    case "ø": "o"
    case "œ": "oe"
    case "ŧ": "t"
    case "þ": "th"
    case "’", "‘", "ʼ", "`", "´": "'"
    case "“", "”", "„", "«", "»": "\""
    case "−", "–", "—", "‐", "‑": "-"
    case "￥": "¥"
    default: nil
    }
  }
}
