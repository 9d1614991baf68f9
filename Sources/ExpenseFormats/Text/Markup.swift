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
      let pieces = inside.split(omittingEmptySubsequences: false) { $0 == 0x22 || $0 == 0x27 }
      return stride(from: 0, to: pieces.count - 1, by: 2).first { Words(pieces[$0].text).text.hasSuffix(key) }
        .map { pieces[$0 + 1].trimmed.text }
    }
  }

  private var rest: Bytes
  private var line = 1

  init(_ bytes: [UInt8]) { rest = bytes[...] }

  mutating func next() -> Tag? {
    guard let open = rest.firstIndex(of: 0x3c), let close = rest[open...].firstIndex(of: 0x3e) else { return nil }
    line += rest[..<close].count { $0 == 0x0a }
    let inside = rest[(open + 1)..<close]
    rest = rest[(close + 1)...]
    var following = rest.prefix { $0 != 0x3c }
    if rest[following.endIndex...].starts(with: "<![CDATA[".utf8) {
      let end = rest.firstRange(of: "]]>".utf8)?.lowerBound ?? rest.endIndex
      following = rest[(following.endIndex + 9)..<Swift.max(end, following.endIndex + 9)]
      line += following.count { $0 == 0x0a }
      rest = rest[following.endIndex...]
    }
    let word = inside.prefix(80).prefix { $0 > 0x20 }
    let local = word.split { $0 == 0x3a || $0 == 0x2f }.last?.text.uppercased() ?? ""
    return Tag(name: word.first == 0x2f ? "/" + local : local, line: line, inside: inside, following: following)
  }

  private static func unescaped(_ bytes: Bytes) -> String {
    let pieces = bytes.split(separator: 0x26, omittingEmptySubsequences: false)
    let named: [String: Unicode.Scalar] = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " "]
    return pieces.dropFirst().reduce(into: pieces[0].text) { text, piece in
      let end = piece.prefix(10).firstIndex(of: 0x3b)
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
