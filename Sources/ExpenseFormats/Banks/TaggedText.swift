/// Text in which known tags, such as "SVWZ+" or "/NAME/", each begin a part that runs to the next.
struct TaggedText {
  struct Tags {
    fileprivate let all: [(name: String, written: [UInt8])]

    /// `names` are separated by spaces.
    init(_ names: String, before: String = "", after: String) {
      all = names.split(separator: " ").map { (String($0), Array((before + $0 + after).utf8)) }
    }
  }

  /// What stands before the first tag.
  private(set) var lead: Bytes
  private var parts: [(name: String, text: Bytes)] = []

  init(_ text: Bytes, tags: Tags) {
    lead = text
    var index = text.startIndex
    while index < text.endIndex {
      let byte = text[index]
      guard let tag = tags.all.first(where: { $0.written[0] == byte && text[index...].starts(with: $0.written) }) else {
        index += 1
        continue
      }
      if let last = parts.indices.last { parts[last].text = parts[last].text[..<index] } else { lead = text[..<index] }
      index += tag.written.count
      parts.append((tag.name, text[index...]))
    }
  }

  /// The first part with that tag.
  subscript(name: String) -> Bytes? { parts.first { $0.name == name }?.text }
}
