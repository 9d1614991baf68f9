/// The directives that rewrite the names of accounts: "alias" and "apply account".
struct JournalAliases {
  private struct Alias {
    let old: String
    let new: Bytes
    /// One between slashes matches any part of a name, in either case.
    var isPattern = false
    var isAtStart = false
    var isAtEnd = false

    func applied(to name: Bytes) -> Bytes {
      guard isPattern else {
        var rest = name
        return rest.skip(old) && (rest.isEmpty || rest.first == .colon) ? new + rest : name
      }
      let lowered = JournalAliases.lowered(name)
      var result: Bytes = []
      var offset = 0
      while offset < name.count, result.count <= JournalChart.longestName {
        let end = offset + old.utf8.count
        let matches = lowered[offset...].begins(old) && (!isAtStart || offset == 0) && (!isAtEnd || end == name.count)
        result += matches ? new : name.dropFirst(offset).prefix(1)
        offset = matches ? end : offset + 1
      }
      return result
    }
  }

  private static let mostAliases = 1000

  private var aliases: [Alias] = []
  var parents: [String] = []

  /// Of regular expressions, only plain text with "^" or "$" is taken.
  mutating func add(_ old: Bytes, meaning new: Bytes, on line: TextLines.Line) throws(FormatFault) {
    guard aliases.count < Self.mostAliases, !old.isEmpty, new.count <= JournalChart.longestName else {
      throw line.refusal
    }
    guard old.first == .slash, old.last == .slash else { return aliases.append(Alias(old: old.text, new: new)) }
    var pattern = old.dropFirst().dropLast()
    let isAtStart = pattern.skip("^")
    let isAtEnd = pattern.ends("$")
    if isAtEnd { pattern = pattern.dropLast() }
    guard !pattern.isEmpty, !(pattern + new).contains(UInt8(ascii: "\\")),
      !pattern.contains(where: ".*+?()[]{}|^$".utf8.contains)
    else { throw line.refusal }
    let text = Self.lowered(pattern).text
    aliases.append(Alias(old: text, new: new, isPattern: true, isAtStart: isAtStart, isAtEnd: isAtEnd))
  }

  mutating func forgetAliases() { aliases = [] }

  /// The parents go on first, and then each alias sees what the later ones made.
  func name(for written: Bytes) -> String {
    var name = (parents + [written.text]).joined(separator: ":").bytes
    for alias in aliases.reversed() where name.count <= JournalChart.longestName { name = alias.applied(to: name) }
    return name.text
  }

  private static func lowered(_ text: Bytes) -> Bytes {
    Bytes(text.map { $0.isASCII && $0.isLetter ? $0.lowercased : $0 })
  }
}
