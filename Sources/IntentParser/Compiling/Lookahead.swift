/// A small hashed set of what can come next from a state or along an edge. The matcher goes no way whose set lacks the
/// token in hand, which spares it most dead ends.
struct Lookahead: CueSet {
  static let cellCount = 3
  private static let terminalCount = Terminal.allCases.count

  /// A bit for each terminal, then bits that the words share.
  private var bits = 0

  init() {}

  init(_ reach: Reach<Lookahead>) { bits = reach.canEnd ? 1 << Terminal.anything.index : reach.cues.bits }

  var cells: [Int] {
    let mask: Int = (1 << Cells.bits) - 1
    return (0..<Self.cellCount).map { (cell: Int) -> Int in (bits >> (cell * Cells.bits)) & mask }
  }

  static func bit(ofWord word: Int) -> Int { terminalCount + word % (Cells.spreadCount - terminalCount) }

  mutating func insert(word: Int) { bits |= 1 << Self.bit(ofWord: word) }
  mutating func insert(_ terminal: Terminal) { bits |= 1 << terminal.index }
  mutating func formUnion(_ other: Lookahead) { bits |= other.bits }
  func contains(_ terminal: Terminal) -> Bool { bits >> terminal.index & 1 == 1 }
}
