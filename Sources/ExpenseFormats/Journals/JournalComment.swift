/// The comment on a transaction or a posting: hledger's "tag:" and ledger's ":tag:tag:", and the words that remain.
///
/// A tag with a value stays among the words, since an entry's tags have none.
struct JournalComment {
  static let longestText = 1000
  private static let mostTags = 20

  private(set) var text: String?
  private(set) var tags: [String] = []

  mutating func add(_ line: Bytes?) {
    guard let line, !line.isEmpty else { return }
    let clauses = line.split(separator: .comma, omittingEmptySubsequences: false).compactMap { takeTags(from: $0) }
    guard let words = Bytes(clauses.joined(separator: [.comma])).wording else { return }
    guard text?.utf8.count ?? 0 < Self.longestText else { return }
    text = text.map { $0 + " " + words } ?? words
  }

  /// The clause without its tags; nil if it had nothing else.
  private mutating func takeTags(from clause: Bytes) -> Bytes? {
    guard clause.contains(.colon) else { return clause }
    let words = clause.split { $0 <= .space }
    var kept: Bytes = []
    for word in words {
      let endsClause = word.endIndex == words.last?.endIndex
      if word.count > 1, word.last == .colon, word.first == .colon || endsClause {
        tags += word.split(separator: .colon).prefix(Self.mostTags - tags.count).map(\.text)
      } else {
        kept += [.space] + word
      }
    }
    return kept.isEmpty ? nil : kept
  }
}
