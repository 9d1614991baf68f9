/// For each kind of token, the rules that can start with it. The matcher tries no others.
struct Openings {
  /// Kinds of token that are not words of the grammar. Their sets come first in the table.
  enum Opener: Int, CaseIterable {
    case anything, digits, person, group
  }

  /// Fewer bits than a cell could hold, so that finding a rule's bit takes no division.
  static let cellBits = 16

  private enum First: Hashable {
    case word(Int)
    case opener(Opener)
  }

  private let automaton: Automaton
  private var known: [Int: (firsts: Set<First>, canBeEmpty: Bool)] = [:]
  /// Distinct sets of rules, each a row of `Openings.cellBits`-bit cells.
  private(set) var rows: [[Int]] = []
  private(set) var rowOfWord: [Int] = []

  init(_ automaton: Automaton) {
    self.automaton = automaton
    let blank = [Int](repeating: 0, count: automaton.starts.count / Self.cellBits + 1)
    var sets: [First: [Int]] = [:]
    for rule in automaton.starts.indices {
      let (firsts, canBeEmpty) = firsts(of: rule)
      for first in canBeEmpty ? [.opener(.anything)] : firsts {
        sets[first, default: blank][rule / Self.cellBits] |= 1 << (rule % Self.cellBits)
      }
    }
    rows = Opener.allCases.map { sets[.opener($0)] ?? blank }
    var rowIDs: [[Int]: Int] = [:]
    for word in automaton.words.indices {
      let row = sets[.word(word)] ?? blank
      if rowIDs[row] == nil {
        rowIDs[row] = rows.count
        rows.append(row)
      }
      rowOfWord.append(rowIDs[row] ?? 0)
    }
  }

  /// The words that a rule can start with.
  mutating func words(opening rule: Int) -> [Int] {
    firsts(of: rule).firsts.compactMap { if case .word(let word) = $0 { word } else { nil } }.sorted()
  }

  private mutating func firsts(of rule: Int) -> (firsts: Set<First>, canBeEmpty: Bool) {
    if let result = known[rule] { return result }
    var result: (firsts: Set<First>, canBeEmpty: Bool) = ([], false)
    var (seen, waiting): (Set<Int>, [Int]) = ([], [automaton.starts[rule]])
    while let state = waiting.popLast() {
      guard seen.insert(state).inserted else { continue }
      for step in automaton.states[state].words { result.firsts.insert(.word(step.word)) }
      for edge in automaton.states[state].edges {
        switch edge.kind {
        case .accept: result.canBeEmpty = true
        case .tag, .peek, .cost, .loop: waiting.append(edge.target)
        case .range, .paddedRange: result.firsts.insert(.opener(.digits))
        case .ending: result.firsts.insert(.opener(.anything))
        case .call:
          let inner = firsts(of: edge.first)
          result.firsts.formUnion(inner.firsts)
          if inner.canBeEmpty { waiting.append(edge.target) }
        case .terminal:
          switch Terminal.allCases[edge.first] {
          case .digits: result.firsts.insert(.opener(.digits))
          case .knownPerson, .likeKnownPerson: result.firsts.insert(.opener(.person))
          case .knownGroup: result.firsts.insert(.opener(.group))
          case let other where other.takesToken: result.firsts.insert(.opener(.anything))
          default: waiting.append(edge.target)
          }
        }
      }
    }
    known[rule] = result
    return result
  }
}
