extension StringProtocol {
  /// Lower case without accents, so that "José" and "JOSE" are one word. Other scripts keep their letters.
  package var folded: String {
    var text = String(self)
    let plain = text.withUTF8 { bytes -> String? in
      guard bytes.allSatisfy({ Unicode.ASCII.isASCII($0) }) else { return nil }
      return String(unsafeUninitializedCapacity: bytes.count) { lowered in
        for index in bytes.indices { lowered[index] = smallLetter(for: bytes[index]) }
        return bytes.count
      }
    }
    if let plain { return plain }
    var result = ""
    for scalar in text.lowercased().unicodeScalars where !scalar.isCombiningAccent {
      if !scalar.isASCII || scalar == "`", let plain = plainLetters[scalar] {
        result += plain
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}

private func smallLetter(for byte: UInt8) -> UInt8 {
  let isCapital = byte >= UInt8(ascii: "A") && byte <= UInt8(ascii: "Z")
  return isCapital ? byte - UInt8(ascii: "A") + UInt8(ascii: "a") : byte
}

private let plainLetters: [Unicode.Scalar: String] = {
  let families: [String: String] = [
    "a": "àáâãäåāăąǎạảấầẩẫậắằẳẵặ", "c": "çćĉċč", "d": "ďđð", "e": "èéêëēĕėęěẹẻẽếềểễệ", "g": "ĝğġģ", "h": "ĥħ",
    "i": "ìíîïĩīĭįıǐỉị", "j": "ĵ", "k": "ķ", "l": "ĺļľŀł", "n": "ñńņň", "o": "òóôõöøōŏőơǒọỏốồổỗộớờởỡợ", "r": "ŕŗř",
    "s": "śŝşšș", "t": "ţťŧț", "u": "ùúûüũūŭůűųưǔụủứừửữự", "w": "ŵẁẃẅ", "y": "ýÿŷỳỵỷỹ", "z": "źżž", "ss": "ß",
    "ae": "æ", "oe": "œ", "th": "þ", "α": "ά", "ε": "έ", "η": "ή", "ι": "ίϊΐ", "ο": "ό", "υ": "ύϋΰ", "ω": "ώ",
    "σ": "ς", "е": "ё", "'": "’‘ʼ`´", "\"": "“”„«»", "-": "−–—‐‑", "¥": "￥",
  ]
  return Dictionary(
    uniqueKeysWithValues: families.flatMap { plain, marked in marked.unicodeScalars.map { ($0, plain) } })
}()
