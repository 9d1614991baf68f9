/// A set of words and terminals, exact or hashed.
protocol CueSet {
  init()
  mutating func insert(word: Int)
  mutating func insert(_ terminal: Terminal)
  mutating func formUnion(_ other: Self)
  func contains(_ terminal: Terminal) -> Bool
}

/// What must be in hand for a match to go on from some state: one of the cues, unless the rule can end there.
struct Reach<Cues: CueSet> {
  var cues = Cues()
  var canEnd = false

  /// It rules out too few tokens to be worth checking.
  var isBroad: Bool { canEnd || cues.contains(.anything) || cues.contains(.word) }

  static func only(_ terminal: Terminal) -> Self {
    var reach = Self()
    reach.cues.insert(terminal)
    return reach
  }
}

/// Works out the reach of an automaton's states. A reach may hold too much, which costs time, but never too little.
struct ReachFinder<Cues: CueSet> {
  private let automaton: Automaton
  private var known: [Reach<Cues>?]

  init(_ automaton: Automaton) {
    self.automaton = automaton
    known = Array(repeating: nil, count: automaton.states.count)
  }

  mutating func reach(ofRule rule: Int) -> Reach<Cues> { reach(from: automaton.starts[rule]) }

  mutating func reach(along edge: Edge) -> Reach<Cues> {
    switch edge.kind {
    case .accept: return Reach(canEnd: true)
    case .tag, .cost, .loop: return reach(from: edge.target)
    case .ending, .wordOfClass: return .only(.word)
    case .range, .paddedRange: return .only(.digits)
    case .peek:
      let after = reach(from: edge.target)
      guard edge.needsRule, after.isBroad else { return after }
      let wanted = reach(ofRule: edge.first)
      return wanted.isBroad ? after : wanted
    case .call:
      var inner = reach(ofRule: edge.first)
      guard inner.canEnd else { return inner }
      let after = reach(from: edge.target)
      inner.cues.formUnion(after.cues)
      return Reach(cues: inner.cues, canEnd: after.canEnd)
    case .terminal:
      let terminal = Terminal.allCases[edge.first]
      guard !terminal.takesToken, terminal != .start else { return .only(terminal) }
      let after = reach(from: edge.target)
      return after.isBroad ? .only(terminal) : after
    }
  }

  mutating func reach(from state: Int) -> Reach<Cues> {
    if let reach = known[state] { return reach }
    // A repetition of something that can be empty comes back here, and must find a safe answer.
    known[state] = .only(.anything)
    var all = Reach<Cues>()
    for step in automaton.states[state].words { all.cues.insert(word: step.word) }
    for edge in automaton.states[state].edges {
      let one = reach(along: edge)
      all.cues.formUnion(one.cues)
      all.canEnd = all.canEnd || one.canEnd
    }
    known[state] = all
    return all
  }
}
