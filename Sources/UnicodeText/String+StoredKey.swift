extension String {
  /// The text as 1.0.0 folded it, which left the accents on rarer letters such as "ṣ".
  ///
  /// It is frozen, because devices of every release must arrive at the same one: it goes into the log, and says which
  /// people in a shared folder are namesakes. To compare a key with what was said, fold both.
  package var storedKey: String {
    guard !utf8.allSatisfy({ Unicode.ASCII.isASCII($0) }) else { return folded }
    var key = ""
    for scalar in lowercased().unicodeScalars where !scalar.isCombiningAccent {
      key += scalar.plainSpelling ?? (scalar.isPlainInKeys ? String(scalar).folded : String(scalar))
    }
    return key
  }
}

extension Unicode.Scalar {
  fileprivate var isPlainInKeys: Bool {
    switch value {
    // The letters of Europe, but for "ŉ".
    case 0xdf...0x148, 0x14a...0x17e, 0x219, 0x21b, 0x1e81...0x1e85: true
    // Vietnamese and pinyin.
    case 0x1a1, 0x1b0, 0x1ce...0x1d4, 0x1ea1...0x1ef9: true
    // Modern Greek, and the Russian "ё".
    case 0x390, 0x3ac...0x3b0, 0x3c2, 0x3ca...0x3ce, 0x451: true
    default: false
    }
  }
}

extension Sequence {
  /// Those that have a name, whatever its case and accents.
  ///
  /// Books from 1.0.0 may hold both a Sola and a Ṣola. Then the spelling decides, where it fits one of them.
  package func called(_ name: String, by names: (Element) -> [String]) -> [Element] {
    let folded = name.folded
    let all = filter { names($0).contains { $0.folded == folded } }
    guard all.count > 1 else { return all }
    let key = name.storedKey
    let exact = all.filter { names($0).contains { $0.storedKey == key } }
    return exact.isEmpty ? all : exact
  }
}
