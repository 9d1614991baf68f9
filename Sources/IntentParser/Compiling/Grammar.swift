/// A compiled grammar: flat tables of integers, so that loading one parses nothing.
public struct Grammar: Sendable {
  enum Table: CaseIterable {
    case letters, wordStarts, wordSlots
    case states, wordSteps, edges, ruleStarts, ruleNames, lines
    case openings, openingOfWord, spellings, sounds, keywords
  }

  /// Each cell of a table is written as three printable characters of six bits.
  static let cellBits = 18

  let vocabulary: Vocabulary
  /// For each state, where its word steps and its edges begin.
  let states: [Int32]
  /// Pairs of word and target state, sorted by word within each state.
  let wordSteps: [Int32]
  let edges: [Int32]
  let ruleStarts: [Int32]
  let openings: [Int32]
  let openingOfWord: [Int32]
  private let tables: [Table: [Int32]]

  init(_ cells: (Table) -> [Int32]) {
    let tables = Dictionary(uniqueKeysWithValues: Table.allCases.map { ($0, cells($0)) })
    self.tables = tables
    vocabulary = Vocabulary(
      letters: tables[.letters] ?? [], starts: tables[.wordStarts] ?? [], slots: tables[.wordSlots] ?? [])
    states = tables[.states] ?? []
    wordSteps = tables[.wordSteps] ?? []
    edges = tables[.edges] ?? []
    ruleStarts = tables[.ruleStarts] ?? []
    openings = tables[.openings] ?? []
    openingOfWord = tables[.openingOfWord] ?? []
  }

  /// Reads what `encoded` wrote.
  package init(encoded bytes: UnsafeBufferPointer<UInt8>) {
    var offset = 0
    func cell() -> Int32 {
      offset += 3
      return Int32(bytes[offset - 3] &- 48) << 12 | Int32(bytes[offset - 2] &- 48) << 6 | Int32(bytes[offset - 1] &- 48)
    }
    self.init { _ in (0..<cell()).map { _ in cell() } }
  }

  /// The tables as ASCII text.
  package var encoded: [UInt8] {
    let cells: [Int32] = Table.allCases.flatMap { [Int32(self[$0].count)] + self[$0] }
    let shifts: [Int32] = [12, 6, 0]
    return cells.flatMap { cell in shifts.map { UInt8((cell >> $0) & 63) + 48 } }
  }

  subscript(table: Table) -> [Int32] { tables[table] ?? [] }

  var openingWidth: Int { ruleStarts.count / Self.cellBits + 1 }

  /// The names of the rules, in the order of their numbers.
  package var ruleNames: [String] { self[.ruleNames].map { vocabulary.value(Int($0)) } }

  func rule(named name: String) -> Int? {
    vocabulary.id(of: "=" + name).flatMap { self[.ruleNames].firstIndex(of: Int32($0)) }
  }

  func place(ofLine line: Int) -> String {
    "\(vocabulary.value(Int(self[.lines][line * 2]))):\(self[.lines][line * 2 + 1])"
  }

  func spelling(of word: String) -> String? {
    guard let id = vocabulary.id(of: word) else { return nil }
    let pairs = self[.spellings]
    let index = pairs.firstPair(from: Int32(id), in: 0..<pairs.count)
    return index < pairs.count && pairs[index] == id ? vocabulary.value(Int(pairs[index + 1])) : nil
  }
}

extension [Int32] {
  /// In a run of pairs sorted by their first cell, the position of the first pair that is not below `key`.
  func firstPair(from key: Int32, in range: Range<Int>) -> Int {
    var (low, high) = (range.lowerBound / 2, range.upperBound / 2)
    while low < high {
      let middle = (low + high) / 2
      if self[middle * 2] < key { low = middle + 1 } else { high = middle }
    }
    return low * 2
  }
}
