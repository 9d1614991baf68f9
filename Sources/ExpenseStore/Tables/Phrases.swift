/// Words and names to look for in folded text. They match whole, whatever marks or spaces part their words.
///
///     Phrases(["circle k", "peet's"]).occur(in: "peets downtown".utf8)
package struct Phrases: Sendable {
  private static let separator = UInt8(ascii: ",")
  private static let wordLimit = 4

  /// Each phrase's letters and digits, run together.
  private let spellings: Set<[UInt8]>

  package init(_ folded: [String]) {
    spellings = Set(folded.map { Array($0.utf8.filter(Self.isInWord)) })
  }

  init(text: some Collection<UInt8>) {
    spellings = Set(text.split(separator: Self.separator).map { Array($0) })
  }

  /// All of them as one value, for SQL.
  var text: String {
    let sorted = spellings.sorted { $0.lexicographicallyPrecedes($1) }
    return String(decoding: Array(sorted.joined(separator: [Self.separator])), as: UTF8.self)
  }

  package func occur(in folded: some Collection<UInt8>) -> Bool {
    let words = folded.split { !Self.isInWord($0) }
    var spelling: [UInt8] = []
    for start in words.indices {
      spelling.removeAll(keepingCapacity: true)
      for word in words[start...].prefix(Self.wordLimit) {
        spelling += word
        if spellings.contains(spelling) { return true }
      }
    }
    return false
  }

  private static func isInWord(_ byte: UInt8) -> Bool {
    (byte >= UInt8(ascii: "a") && byte <= UInt8(ascii: "z")) || (byte >= UInt8(ascii: "0") && byte <= UInt8(ascii: "9"))
  }
}
