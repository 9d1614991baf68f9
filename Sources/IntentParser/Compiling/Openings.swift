/// For each word and each terminal, the rules that can start with it. The matcher tries no others.
///
/// A row keeps four rules in the low half of each byte, so that rows can be joined just as they are stored.
struct Openings {
  private struct Firsts: CueSet {
    var words: Set<Int> = []
    var terminals: Set<Terminal> = []

    mutating func insert(word: Int) { words.insert(word) }
    mutating func insert(_ terminal: Terminal) { terminals.insert(terminal) }
    func contains(_ terminal: Terminal) -> Bool { terminals.contains(terminal) }

    mutating func formUnion(_ other: Firsts) {
      words = words.count < other.words.count ? other.words.union(words) : words.union(other.words)
      terminals.formUnion(other.terminals)
    }
  }

  private var finder: ReachFinder<Firsts>
  /// Distinct sets of rules, each a row of cells. Those of the terminals come first.
  private(set) var rows: [[Int]]
  private(set) var rowOfWord: [Int] = []

  init(_ automaton: Automaton) {
    finder = ReachFinder(automaton)
    let blank = [Int](repeating: 0, count: Self.rowBytes(forRules: automaton.starts.count) / Cells.size)
    rows = Terminal.allCases.map { _ in blank }
    var wordRows = automaton.words.map { _ in blank }
    for rule in automaton.starts.indices {
      let reach = finder.reach(ofRule: rule)
      let (cell, bit) = Self.place(of: rule)
      for terminal in reach.canEnd ? [.anything] : reach.cues.terminals { rows[terminal.index][cell] |= bit }
      for word in reach.canEnd ? [] : reach.cues.words { wordRows[word][cell] |= bit }
    }
    // The gate of the edges that need no rule is always open.
    let openGate = Self.place(of: automaton.starts.count)
    rows[Terminal.anything.index][openGate.cell] |= openGate.bit
    var rowIDs: [[Int]: Int] = [:]
    for row in wordRows {
      if rowIDs[row] == nil {
        rowIDs[row] = rows.count
        rows.append(row)
      }
      rowOfWord.append(rowIDs[row] ?? 0)
    }
  }

  /// Room for one rule more, in a whole number both of cells and of 16-byte blocks.
  static func rowBytes(forRules count: Int) -> Int {
    let step = Cells.size * SIMD16<UInt8>.scalarCount
    return (byte(of: count) / step + 1) * step
  }

  @inline(__always) static func byte(of rule: Int) -> Int { rule >> 2 }
  @inline(__always) static func bit(of rule: Int) -> UInt8 { 1 &<< UInt8(truncatingIfNeeded: rule & 3) }

  private static func place(of rule: Int) -> (cell: Int, bit: Int) {
    let (cell, byte) = byte(of: rule).quotientAndRemainder(dividingBy: Cells.size)
    return (cell, Int(bit(of: rule)) << (byte * Cells.bits / Cells.size))
  }

  /// The words that a rule can start with.
  mutating func words(opening rule: Int) -> [Int] { finder.reach(ofRule: rule).cues.words.sorted() }
}
