/// For each edge, a small hashed set of the tokens that can come next along it. The matcher follows no edge whose set
/// lacks the token in hand, which spares it most dead ends.
struct Lookahead {
  /// The bits that do not stand for words. Every position has `anything`.
  enum Kind: Int {
    case anything, digits, name, unknownWord
  }

  private struct Reach {
    var bits = 0
    /// The rule can end without taking another token.
    var canEnd = false

    var filter: Int { canEnd ? 1 << Kind.anything.rawValue : bits }
  }

  static let cellCount = 3

  private let automaton: Automaton
  private var known: [Reach?]

  init(_ automaton: Automaton) {
    self.automaton = automaton
    known = Array(repeating: nil, count: automaton.states.count)
  }

  static func bit(ofWord word: Int) -> Int { 4 + word % 44 }

  mutating func cells(for edge: Edge) -> [Int] {
    var filter = reach(along: edge).filter
    if edge.kind == .peek, edge.second == 1, filter & 1 << Kind.anything.rawValue != 0 {
      filter = reach(from: automaton.starts[edge.first]).filter
    }
    return (0..<Self.cellCount).map { filter >> ($0 * Cells.bits) & (1 << Cells.bits - 1) }
  }

  private mutating func reach(from state: Int) -> Reach {
    if let reach = known[state] { return reach }
    var all = Reach()
    for step in automaton.states[state].words { all.bits |= 1 << Self.bit(ofWord: step.word) }
    for edge in automaton.states[state].edges {
      let one = reach(along: edge)
      all = Reach(bits: all.bits | one.bits, canEnd: all.canEnd || one.canEnd)
    }
    known[state] = all
    return all
  }

  private mutating func reach(along edge: Edge) -> Reach {
    func only(_ kind: Kind) -> Reach { Reach(bits: 1 << kind.rawValue) }
    switch edge.kind {
    case .accept: return Reach(canEnd: true)
    case .tag, .peek, .cost: return reach(from: edge.target)
    case .loop, .ending: return only(.anything)
    case .range, .paddedRange: return only(.digits)
    case .call:
      let inner = reach(from: automaton.starts[edge.first])
      guard inner.canEnd else { return inner }
      let after = reach(from: edge.target)
      return Reach(bits: inner.bits | after.bits, canEnd: after.canEnd)
    case .terminal:
      switch Terminal.allCases[edge.first] {
      case .digits: return only(.digits)
      case .knownPerson, .likeKnownPerson, .knownGroup: return only(.name)
      case .unknownWord: return only(.unknownWord)
      case let other: return other.takesToken ? only(.anything) : reach(from: edge.target)
      }
    }
  }
}
