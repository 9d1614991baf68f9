/// One way that a rule matches from some position.
struct Match: BitwiseCopyable {
  var end: Int
  var cost: Int
  /// The slots that the match fills.
  var slots: SlotSet
  /// The last of the match's nodes in the trail, or -1.
  var node: Int
  var line: Int
}

/// Matches rules against one phrase. Each rule is tried at most once at each position.
final class Matcher {
  /// A rule that was called, a tag that was passed or a terminal that was taken, linked to the one before it.
  struct Node: BitwiseCopyable {
    var previous: Int
    var slot: Int
    var start: Int
    var end: Int
    var rule = -1
    /// A called rule's last node, a tag's value, a place in the phrase's names, or -1 for text as typed.
    var content = -1
  }

  /// A path that came round a repetition, and the state that it came back to.
  private struct Lap: BitwiseCopyable {
    let target: Int
    let path: Match
  }

  /// Where the search in progress begins in `found` and `laps`.
  private typealias Floor = (found: Int, laps: Int)

  private static let typoCost = 4
  private static let terminals = Terminal.allCases

  let grammar: Grammar
  let phrase: Phrase
  // Checks for overlapping access would take nearly half of the time here, and nothing is ever passed `inout`.
  /// The nodes of every path tried, from which a match's captures are read back.
  @exclusivity(unchecked) private(set) var trail = Stack<Node>(capacity: 512)
  @exclusivity(unchecked) private(set) var matches = Stack<Match>(capacity: 256)
  /// The lines that had a part in the reading, noted only on request.
  @exclusivity(unchecked) var consulted: Set<LineUse>? {
    // A peek counts even on a way that leads nowhere, so none may be spared.
    didSet { if oldValue == nil, consulted != nil { for index in 0..<cues.count { cues[index].lookahead = .max } } }
  }
  @exclusivity(unchecked) private var found = Stack<Match>(capacity: 32)
  @exclusivity(unchecked) private var laps = Stack<Lap>(capacity: 32)
  /// For each position and rule, a place in `bounds`, or zero until the rule has matched there.
  @exclusivity(unchecked) private var memo: Stack<Int32>
  /// Where in `matches` each search's results end; they begin where the last one's did.
  @exclusivity(unchecked) private var bounds = Stack<Int>(repeating: 0, count: 1)
  @exclusivity(unchecked) private var cues: Stack<Cue>
  /// Where the search in progress began, and how many steps it has taken.
  @exclusivity(unchecked) private var progress = (origin: 0, steps: 0)
  @exclusivity(unchecked) private var visits = Visits()
  private let openRules: OpenRules
  private let ruleCount: Int

  init(grammar: Grammar, phrase: Phrase) {
    self.grammar = grammar
    self.phrase = phrase
    var cues = Stack<Cue>(capacity: phrase.tokens.count)
    for position in 0...phrase.tokens.count { cues.append(Cue(phrase, at: position)) }
    ruleCount = grammar.ruleStarts.count
    memo = Stack(repeating: 0, count: ruleCount * cues.count)
    openRules = OpenRules(cues, in: grammar)
    self.cues = cues
  }

  /// Where in `matches` a rule's matches from a position are: the cheapest for each end and set of slots.
  @inline(__always)
  func match(_ rule: Int, at position: Int) -> Range<Int> {
    precondition(UInt(bitPattern: position) < UInt(bitPattern: cues.count))
    guard openRules.contains(rule, at: position) else { return 0..<0 }
    let known = Int(memo[position &* ruleCount &+ rule])
    return known > 0 ? Range(uncheckedBounds: (bounds[known &- 1], bounds[known])) : search(rule, at: position)
  }

  func longestMatch(_ rule: Int, at position: Int) -> Match? {
    match(rule, at: position).lazy.map { self.matches[$0] }.max { $0.end < $1.end }
  }

  private func search(_ rule: Int, at position: Int) -> Range<Int> {
    let floor = (found: found.count, laps: laps.count)
    let outer = progress
    progress = (origin: position, steps: 0)
    walk(grammar.ruleStarts[trusted: rule], Match(end: position, cost: 0, slots: SlotSet(), node: -1, line: 0), floor)
    progress = outer
    laps.keep(first: floor.laps)
    guard found.count > floor.found else {
      openRules.remove(rule, at: position)
      return 0..<0
    }
    let first = matches.count
    for index in floor.found..<found.count { matches.append(found[index]) }
    found.keep(first: floor.found)
    memo[position &* ruleCount &+ rule] = Int32(bounds.count)
    bounds.append(matches.count)
    return first..<matches.count
  }

  @inline(__always)
  private func canGoOn(from state: Int, at position: Int) -> Bool {
    StoredState(state, in: grammar.states).lookahead & cues[position].lookahead != 0
  }

  private func walk(_ number: Int, _ path: Match, _ floor: Floor) {
    progress.steps &+= 1
    guard progress.steps < Visits.freeSteps || isWorthGoingOn(path, from: number) else { return }
    let position = path.end
    let state = StoredState(number, in: grammar.states)
    if cues[position].word >= 0, case let steps = state.wordSteps, !steps.isEmpty { takeWord(by: steps, path, floor) }
    let inHand = cues[position].lookahead
    let edges = grammar.edges
    var first = state.edges.lowerBound
    let end = state.edges.upperBound
    // The open edges are gathered without a branch, since the processor cannot guess which they are.
    while first < end {
      var open: UInt64 = 0
      for place in 0..<min(end &- first, UInt64.bitWidth) {
        let edge = StoredEdge(first &+ place, in: edges)
        let fits: UInt64 = edge.lookahead & inHand != 0 ? 1 : 0
        open |= (fits & (openRules.contains(edge.gate, at: position) ? 1 : 0)) &<< place
      }
      while open != 0 {
        follow(StoredEdge(first &+ open.trailingZeroBitCount, in: edges), path, floor)
        open &= open &- 1
      }
      first &+= UInt64.bitWidth
    }
  }

  @inline(never)
  private func isWorthGoingOn(_ path: Match, from state: Int) -> Bool {
    visits.admit(path, at: state, origin: progress.origin)
  }

  @inline(never)
  private func takeWord(by steps: Range<Int>, _ path: Match, _ floor: Floor) {
    let cue = cues[path.end]
    var index = grammar.wordSteps.firstPair(from: cue.word, in: steps)
    while index < steps.upperBound, grammar.wordSteps[trusted: index] == cue.word {
      let target = grammar.wordSteps[trusted: index &+ 1]
      index &+= 2
      guard canGoOn(from: target, at: path.end &+ 1) else { continue }
      var next = path
      next.end += 1
      if cue.isTypo { next.cost += Self.typoCost }
      walk(target, next, floor)
    }
  }

  @inline(never)
  private func follow(_ edge: StoredEdge, _ path: Match, _ floor: Floor) {
    let position = path.end
    switch edge.kind {
    case .call:
      for index in match(edge.first, at: position) where canGoOn(from: edge.target, at: matches[index].end) {
        let inner = matches[index]
        var next = extend(path, slot: edge.second - 1, to: inner.end, rule: edge.first, content: inner.node)
        next.cost += inner.cost
        if edge.second == 0 { next.slots = next.slots.union(inner.slots) }
        walk(edge.target, next, floor)
      }
    case .tag: walk(edge.target, extend(path, slot: edge.first, to: position, content: edge.second), floor)
    case .peek:
      let range = match(edge.first, at: position)
      if consulted != nil { for index in range { note(edge.first, matches[index], isPeek: true) } }
      if range.isEmpty == (edge.second == 0) { walk(edge.target, path, floor) }
    case .cost:
      var next = path
      next.cost += edge.first - Edge.costBias
      walk(edge.target, next, floor)
    case .loop:
      let isRepeat = (floor.laps..<laps.count).contains { index in
        let earlier = laps[index].path
        guard laps[index].target == edge.target, earlier.end == position, earlier.slots == path.slots else {
          return false
        }
        // A repetition that gets cheaper with every lap must stop somewhere.
        return earlier.cost <= path.cost || path.cost < -Edge.costBias
      }
      guard !isRepeat else { return }
      laps.append(Lap(target: edge.target, path: path))
      walk(edge.target, path, floor)
    case .accept:
      var match = path
      match.line = edge.first
      let same = (floor.found..<found.count).first { found[$0].end == position && found[$0].slots == path.slots }
      guard let index = same else { return found.append(match) }
      if path.cost < found[index].cost { found[index] = match }
    case .terminal, .range, .paddedRange, .ending, .wordOfClass: take(edge, path, floor)
    }
  }

  @inline(never)
  private func take(_ edge: StoredEdge, _ path: Match, _ floor: Floor) {
    let position = path.end
    var next = path
    switch edge.kind {
    case .terminal:
      let terminal = Self.terminals[edge.first]
      guard cues[position].holds(terminal) else { return }
      if terminal == .knownAccount || terminal == .knownGoal {
        for name in phrase.names where name.start == position && name.terminal == terminal {
          next.end = name.end
          walk(edge.target, next, floor)
        }
        return
      }
      if terminal.slot == .known {
        for index in phrase.names.indices
        where phrase.names[index].start == position && phrase.names[index].terminal == terminal {
          walk(edge.target, extend(path, slot: Slot.known.index, to: phrase.names[index].end, content: index), floor)
        }
        return
      }
      if terminal.takesToken { next.end += 1 }
      if terminal == .digits { next = extend(path, slot: Slot.digits.index, to: position + 1) }
    case .ending:
      guard cues[position].holds(.word),
        phrase.tokens[position].folded.hasSuffix(grammar.vocabulary.value(edge.first))
      else { return }
      next.end += 1
    case .wordOfClass:
      guard cues[position].holds(.word), phrase.entries[position].classes.bits >> edge.first & 1 == 1 else { return }
      next.end += 1
    default:
      guard cues[position].holds(.digits), let value = Int(phrase.tokens[position].folded),
        value >= edge.first, value <= edge.second,
        edge.kind == .range || phrase.tokens[position].folded.utf8.count == String(edge.second).utf8.count
      else { return }
      next = extend(path, slot: Slot.value.index, to: position + 1)
    }
    walk(edge.target, next, floor)
  }

  @inline(__always)
  private func extend(_ path: Match, slot: Int, to end: Int, rule: Int = -1, content: Int = -1) -> Match {
    trail.append(Node(previous: path.node, slot: slot, start: path.end, end: end, rule: rule, content: content))
    let slots = slot < 0 ? path.slots : path.slots.union(SlotSet(index: slot))
    return Match(end: end, cost: path.cost, slots: slots, node: trail.count - 1, line: 0)
  }
}
