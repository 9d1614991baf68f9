/// A state in the tables: its lookahead, where its word steps begin, and the number of its first edge.
struct StoredState {
  static var cellCount: Int { Lookahead.cellCount + 2 }

  private let cells: Cells
  private let index: Int

  init(_ number: Int, in cells: Cells) {
    self.cells = cells
    index = number &* Self.cellCount
  }

  static func cells(lookahead: Lookahead, firstStep: Int, firstEdge: Int) -> [Int] {
    lookahead.cells + [firstStep, firstEdge]
  }

  @inline(__always) var lookahead: UInt64 { cells.spreadBits(at: index) }
  @inline(__always) var wordSteps: Range<Int> { range(startingIn: index &+ 3) }
  @inline(__always) var edges: Range<Int> { range(startingIn: index &+ 4) }

  /// Each range ends where the next state's begins.
  @inline(__always)
  private func range(startingIn cell: Int) -> Range<Int> {
    Range(uncheckedBounds: (cells[trusted: cell], cells[trusted: cell &+ Self.cellCount]))
  }
}

/// An `Edge` in the tables. Most are given up after a look at one part, so each part is read only when asked for.
struct StoredEdge {
  static var cellCount: Int { Lookahead.cellCount + 5 }

  private let cells: Cells
  private let index: Int

  init(_ number: Int, in cells: Cells) {
    self.cells = cells
    index = number &* Self.cellCount
  }

  static func cells(for edge: Edge, lookahead: Lookahead, openGate: Int) -> [Int] {
    let gate = edge.needsRule ? edge.first : openGate
    return lookahead.cells + [gate, Int(edge.kind.rawValue), edge.first, edge.second, edge.target]
  }

  @inline(__always) var lookahead: UInt64 { cells.spreadBits(at: index) }
  /// The rule that must match for the edge to be followed, or the number after the last rule if there is none.
  @inline(__always) var gate: Int { cells[trusted: index &+ 3] }
  /// A case is stored as its position, which is its raw value.
  @inline(__always) var kind: Edge.Kind { unsafeBitCast(cells.small(at: index &+ 4), to: Edge.Kind.self) }
  @inline(__always) var first: Int { cells[trusted: index &+ 5] }
  @inline(__always) var second: Int { cells[trusted: index &+ 6] }
  @inline(__always) var target: Int { cells[trusted: index &+ 7] }
}
