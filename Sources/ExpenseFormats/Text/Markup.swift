/// The tags of an XML or SGML file, one after another. Nothing nests and no entity is ever fetched or expanded.
struct Markup: Sequence, IteratorProtocol {
  struct Tag {
    /// In capitals, without a namespace, and with its slash if it closes.
    let name: String
    let line: Int
    fileprivate let inside: Bytes
    fileprivate let following: Bytes

    /// What stands between this tag and the next.
    var text: String { Markup.unescaped(following).tidied }

    func attribute(_ key: String) -> String? {
      let pieces = inside.split(omittingEmptySubsequences: false) { $0 == .quote || $0 == .apostrophe }
      return stride(from: 0, to: pieces.count - 1, by: 2).first { Words(pieces[$0].text).text.hasSuffix(key) }
        .map { pieces[$0 + 1].trimmed.text }
    }
  }

  private var rest: Bytes
  private var line = 1

  init(_ bytes: [UInt8]) { rest = bytes[...] }

  mutating func next() -> Tag? {
    guard let open = rest.firstIndex(of: .lessThan), let close = rest[open...].firstIndex(of: .greaterThan) else {
      return nil
    }
    line += rest[..<close].count { $0 == .lineFeed }
    let inside = rest[(open + 1)..<close]
    rest = rest[(close + 1)...]
    var following = rest.prefix { $0 != .lessThan }
    if rest[following.endIndex...].starts(with: "<![CDATA[".utf8) {
      let end = rest.firstRange(of: "]]>".utf8)?.lowerBound ?? rest.endIndex
      following = rest[(following.endIndex + 9)..<Swift.max(end, following.endIndex + 9)]
      line += following.count { $0 == .lineFeed }
      rest = rest[following.endIndex...]
    }
    let word = inside.prefix(80).prefix { $0 > .space }
    let local = word.split { $0 == .colon || $0 == .slash }.last?.text.uppercased() ?? ""
    return Tag(name: word.first == .slash ? "/" + local : local, line: line, inside: inside, following: following)
  }

  private static func unescaped(_ bytes: Bytes) -> String {
    let pieces = bytes.split(separator: .ampersand, omittingEmptySubsequences: false)
    let named: [String: Unicode.Scalar] = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " "]
    return pieces.dropFirst().reduce(into: pieces[0].text) { text, piece in
      let end = piece.prefix(10).firstIndex(of: .semicolon)
      let name = end.map { piece[..<$0].text } ?? ""
      let number = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
      if let end, let scalar = name.first == "#" ? number.flatMap(Unicode.Scalar.init) : named[name] {
        text += String(scalar) + piece[(end + 1)...].text
      } else {
        text += "&" + piece.text
      }
    }
  }
}
