import Grammars
import IntentParser

/// The folded words of a name or a description, compared with no regard to plurals.
struct Words: Sendable {
  let all: [String]

  /// Takes words that are already cut apart, such as a record's stored ones.
  init(folded words: [String]) { all = words.map(\.folded) }

  init(_ texts: String?...) {
    all = texts.flatMap { $0?.plainWords ?? [] }
  }

  /// A word, and what may be its plural or its singular.
  static func forms(of word: String) -> [String] { Plurals.forms(of: word) }

  var everyForm: [String] { all.flatMap(Self.forms) }

  static func isPlural(_ word: String) -> Bool { forms(of: word).contains { $0.count < word.count } }

  /// Without such words as "bill", which say nothing of what is paid for, unless there are no others.
  var essential: Words {
    let vague = Say.billWords.split(separator: " ")
    let rest = all.filter { !vague.contains($0[...]) }
    return rest.isEmpty ? self : Words(folded: rest)
  }

  /// Whether every one of the other's words is here, and it has some.
  func mention(_ other: Words) -> Bool {
    !other.all.isEmpty && other.all.allSatisfy { Self.forms(of: $0).contains(where: all.contains) }
  }

  func match(_ other: Words) -> Bool { mention(other) && other.mention(self) }

  /// The items of just this name; or else those whose names hold these words, or are held by them.
  func pick<Item>(from items: [Item], by name: (Item) -> Words) -> [Item] {
    let exact = items.filter { match(name($0)) }
    return exact.isEmpty ? items.filter { mention(name($0)) || name($0).mention(self) } : exact
  }
}
