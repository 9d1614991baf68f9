/// One thing that is true of a reading, which the judge has a weight for. Its name is as the weights file has it.
struct Feature {
  enum Kind: String {
    /// The intent, and how far it leads the best of any other family.
    case intent, lead
    /// A word that no clause took, and one that a clause did.
    case word, said
    /// The class of a leftover word, and the kind of a clause.
    case leftover, clause
    /// Neighbours, by their words and by their classes.
    case words, pair, triple
    /// The first word.
    case opens
    /// The amount's shape, and what stands beside it.
    case amount, before, after
    /// What sort of description there is, and that with the amount's shape and the kind of verb.
    case description, signs
    /// A word that is neither in a noun phrase nor in a name, and how many such words there are.
    case unexplained, length
  }

  let kind: Kind
  let first: String
  let second: String
  let third: String

  init(_ kind: Kind, _ first: String, _ second: String = "", _ third: String = "") {
    self.kind = kind
    self.first = first
    self.second = second
    self.third = third
  }

  var name: String { [kind.rawValue, first, second, third].filter { !$0.isEmpty }.joined(separator: " ") }

  /// The key of `name`, without building it.
  var key: HashedTable.Key {
    var key = HashedTable.Key(kind.rawValue)
    func add(_ part: String) {
      guard !part.isEmpty else { return }
      key.add(byte: UInt8(ascii: " "))
      key.add(part)
    }
    add(first)
    add(second)
    add(third)
    return key
  }
}
