extension StringProtocol {
  /// Lower case without accents, so that "José" and "JOSE" are one word. Other scripts keep their letters.
  package var folded: String {
    var text = String(self)
    let plain = text.withUTF8 { bytes -> String? in
      guard bytes.allSatisfy({ $0 < 0x80 }) else { return nil }
      return String(unsafeUninitializedCapacity: bytes.count) { lowered in
        for index in bytes.indices { lowered[index] = bytes[index] &- 65 < 26 ? bytes[index] | 0x20 : bytes[index] }
        return bytes.count
      }
    }
    if let plain { return plain }
    var result = ""
    for scalar in text.lowercased().unicodeScalars where !(0x300...0x36f).contains(scalar.value) {
      if !scalar.isASCII || scalar == "`", let plain = plainLetters[scalar] {
        result += plain
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}

private let plainLetters: [Unicode.Scalar: String] = {
  let families = [
    "a": "àáâãäåāăąǎạảấầẩẫậắằẳẵặ", "c": "çćĉċč", "d": "ďđð", "e": "èéêëēĕėęěẹẻẽếềểễệ", "g": "ĝğġģ", "h": "ĥħ",
    "i": "ìíîïĩīĭįıǐỉị", "j": "ĵ", "k": "ķ", "l": "ĺļľŀł", "n": "ñńņň", "o": "òóôõöøōŏőơǒọỏốồổỗộớờởỡợ", "r": "ŕŗř",
    "s": "śŝşšș", "t": "ţťŧț", "u": "ùúûüũūŭůűųưǔụủứừửữự", "w": "ŵẁẃẅ", "y": "ýÿŷỳỵỷỹ", "z": "źżž", "ss": "ß",
    "ae": "æ", "oe": "œ", "th": "þ", "α": "ά", "ε": "έ", "η": "ή", "ι": "ίϊΐ", "ο": "ό", "υ": "ύϋΰ", "ω": "ώ",
    "σ": "ς", "е": "ё", "'": "’‘ʼ`´", "\"": "“”„«»", "-": "−–—‐‑", "¥": "￥",
  ]
  return Dictionary(
    uniqueKeysWithValues: families.flatMap { plain, marked in marked.unicodeScalars.map { ($0, plain) } })
}()
