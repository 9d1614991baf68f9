/// Taking a line apart without making a string of it.
extension Bytes {
  func begins(_ prefix: String) -> Bool { starts(with: prefix.utf8) }
  func ends(_ ending: String) -> Bool { suffix(ending.utf8.count).elementsEqual(ending.utf8) }
  func spells(_ word: String) -> Bool { elementsEqual(word.utf8) }

  /// Enough of it to find it by, for a fault.
  var excerpt: String { String(trimmed.prefix(400).text.tidied.prefix(80)) }

  /// As tidy text; nil where there is none.
  var wording: String? {
    let inner = trimmed
    return inner.isEmpty ? nil : inner.text.tidied
  }

  /// The value of up to nine digits.
  var smallNumber: Int? {
    guard (1...9).contains(count), allSatisfy(\.isDigit) else { return nil }
    return reduce(0) { $0 * 10 + Int($1.digitValue) }
  }

  func position(of needle: String) -> Int? {
    guard let lead = needle.utf8.first else { return nil }
    return indices.first { self[$0] == lead && self[$0...].begins(needle) }
  }

  /// What stands on either side of the first `mark`. Without one, all of it is before.
  func cut(at mark: String) -> (before: Bytes, after: Bytes?) {
    guard let start = position(of: mark) else { return (self, nil) }
    return (self[..<start], self[(start + mark.utf8.count)...])
  }

  /// Removes the prefix if it is there, and says whether it was.
  mutating func skip(_ prefix: String) -> Bool {
    guard begins(prefix) else { return false }
    self = dropFirst(prefix.utf8.count)
    return true
  }

  /// Removes and returns the first bytes that pass the test.
  mutating func take(atMost limit: Int = .max, while test: (UInt8) -> Bool) -> Bytes {
    let taken = prefix(limit).prefix(while: test)
    self = self[taken.endIndex...]
    return taken
  }
}
