extension StringProtocol {
  /// Lower case without accents, so that "José" and "JOSE" are one word. Other scripts keep their letters.
  package var folded: String {
    if utf8.allSatisfy({ $0 < 0x80 }) { return lowercased() }
    var result = ""
    for scalar in lowercased().unicodeScalars where !(0x300...0x36f).contains(scalar.value) {
      if let plain = plainLetters[scalar] { result += plain } else { result.unicodeScalars.append(scalar) }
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
