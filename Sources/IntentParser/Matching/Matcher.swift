/// One way that a rule matches from some position.
struct Match {
  var end: Int
  var cost: Int
  /// A bit for each slot that the match fills.
  var slots: UInt128
  /// The last of the match's nodes in the trail, or -1.
  var node: Int
  var line: Int
}

/// Matches rules against one phrase. Each rule is tried at most once at each position.
final class Matcher {
  /// A rule that was called, a tag that was passed or a terminal that was taken, linked to the one before it.
  struct Node {
    var previous: Int
    var slot: Int
    var start: Int
    var end: Int
    var rule = -1
    /// A called rule's last node, a tag's value, a place in the phrase's names, or -1 for text as typed.
    var content = -1
  }

  private static let typoCost = 4
  private static let terminals = Terminal.allCases

  let grammar: Grammar
  let phrase: Phrase
  // Checks for overlapping access would take nearly half of the time here, and nothing is ever passed `inout`.
  @exclusivity(unchecked) private(set) var trail: [Node] = []
  @exclusivity(unchecked) private(set) var matches: [Match] = []
  /// The named rules that held in a peek or classed a word, noted only on request.
  @exclusivity(unchecked) var consulted: Set<Int>? {
    // A peek counts even on a way that leads nowhere, so none may be spared.
    didSet { if oldValue == nil { lookaheads = lookaheads.map { _ in .max } } }
  }
  @exclusivity(unchecked) private var found: [Match] = []
  @exclusivity(unchecked) private var loops: [(target: Int, path: Match)] = []
  @exclusivity(unchecked) private var memo: [Int32]
  @exclusivity(unchecked) private var memoRanges: [Range<Int>] = [0..<0]
  @exclusivity(unchecked) private var lookaheads: [UInt64]
  private let openings: [Int32]
  private let ruleCount: Int
  private let width: Int

  init(grammar: Grammar, phrase: Phrase) {
    self.grammar = grammar
    self.phrase = phrase
    (ruleCount, width) = (grammar.ruleStarts.count, grammar.openingWidth)
    memo = [Int32](repeating: -1, count: ruleCount * (phrase.tokens.count + 1))
    (openings, lookaheads) = (phrase.openings(in: grammar), phrase.lookaheads)
    trail.reserveCapacity(256)
    matches.reserveCapacity(128)
    found.reserveCapacity(32)
    memoRanges.reserveCapacity(128)
  }

  /// Where in `matches` a rule's matches from a position are: the cheapest for each end and set of slots.
  @inline(__always)
  func match(_ rule: Int, at position: Int) -> Range<Int> {
    let (cell, bit) = UInt(bitPattern: rule).quotientAndRemainder(dividingBy: UInt(Openings.cellBits))
    guard openings[position &* width &+ Int(cell)] &>> bit & 1 == 1 else { return 0..<0 }
    let known = memo[position &* ruleCount &+ rule]
    return known >= 0 ? memoRanges[Int(known)] : search(rule, at: position)
  }

  private func search(_ rule: Int, at position: Int) -> Range<Int> {
    let floor = (found: found.count, loops: loops.count)
    walk(Int(grammar.ruleStarts[rule]), Match(end: position, cost: 0, slots: 0, node: -1, line: 0), floor)
    let range = matches.count..<matches.count + found.count - floor.found
    for index in floor.found..<found.count { matches.append(found[index]) }
    for _ in range { found.removeLast() }
    while loops.count > floor.loops { loops.removeLast() }
    memo[position * ruleCount + rule] = range.isEmpty ? 0 : Int32(memoRanges.count)
    if !range.isEmpty { memoRanges.append(range) }
    return range
  }

  private func walk(_ state: Int, _ path: Match, _ floor: (found: Int, loops: Int)) {
    let position = path.end
    let (firstStep, endOfSteps) = (Int(grammar.states[state &* 2]), Int(grammar.states[state &* 2 &+ 2]))
    if firstStep < endOfSteps, position < phrase.words.count {
      let word = max(phrase.words[position], phrase.guesses[position])
      var index = grammar.wordSteps.firstPair(from: word, in: firstStep..<endOfSteps)
      while index < endOfSteps, grammar.wordSteps[index] == word {
        var next = path
        next.end += 1
        if phrase.words[position] < 0 { next.cost += Self.typoCost }
        walk(Int(grammar.wordSteps[index + 1]), next, floor)
        index += 2
      }
    }
    let (inHand, edges, filters) = (lookaheads[position], grammar.edges, grammar.lookaheads)
    for number in Int(grammar.states[state &* 2 &+ 1])..<Int(grammar.states[state &* 2 &+ 3])
    where filters.spreadBits(at: number &* Lookahead.cellCount) & inHand != 0 {
      follow(StoredEdge(number, in: edges), path, floor)
    }
  }

  @inline(__always)
  private func follow(_ edge: StoredEdge, _ path: Match, _ floor: (found: Int, loops: Int)) {
    let position = path.end
    switch edge.kind {
    case .call:
      for index in match(edge.first, at: position) {
        let inner = matches[index]
        var next = extend(path, slot: edge.second - 1, to: inner.end, rule: edge.first, content: inner.node)
        next.cost += inner.cost
        if edge.second == 0 { next.slots |= inner.slots }
        walk(edge.target, next, floor)
      }
    case .tag: walk(edge.target, extend(path, slot: edge.first, to: position, content: edge.second), floor)
    case .peek:
      let range = match(edge.first, at: position)
      if consulted != nil, let index = range.first { consult(edge.first, matches[index]) }
      if range.isEmpty == (edge.second == 0) { walk(edge.target, path, floor) }
    case .cost:
      var next = path
      next.cost += edge.first - Edge.costBias
      walk(edge.target, next, floor)
    case .loop:
      let isRepeat = (floor.loops..<loops.count).contains { index in
        let (target, earlier) = loops[index]
        return target == edge.target && earlier.end == position && earlier.slots == path.slots
          && (earlier.cost <= path.cost || path.cost < -Edge.costBias)
      }
      guard !isRepeat else { return }
      loops.append((edge.target, path))
      walk(edge.target, path, floor)
    case .accept:
      var match = path
      match.line = edge.first
      guard
        let index = (floor.found..<found.count).first(where: {
          found[$0].end == position && found[$0].slots == path.slots
        })
      else {
        return found.append(match)
      }
      if path.cost < found[index].cost { found[index] = match }
    case .terminal, .range, .paddedRange, .ending: take(edge, path, floor)
    }
  }

  private func take(_ edge: StoredEdge, _ path: Match, _ floor: (found: Int, loops: Int)) {
    let position = path.end
    var next = path
    switch edge.kind {
    case .terminal:
      let terminal = Self.terminals[edge.first]
      if terminal.slot == .known {
        for index in phrase.names.indices
        where phrase.names[index].start == position && phrase.names[index].terminal == terminal {
          walk(edge.target, extend(path, slot: Slot.known.index, to: phrase.names[index].end, content: index), floor)
        }
      }
      guard phrase.holds(terminal, at: position) else { return }
      if terminal.takesToken { next.end += 1 }
      if terminal == .digits { next = extend(path, slot: Slot.digits.index, to: position + 1) }
    case .ending:
      guard phrase.holds(.word, at: position),
        phrase.tokens[position].folded.hasSuffix(grammar.vocabulary.value(edge.first))
      else { return }
      next.end += 1
    default:
      guard phrase.holds(.digits, at: position), let value = Int(phrase.tokens[position].folded),
        value >= edge.first, value <= edge.second,
        edge.kind == .range || phrase.tokens[position].folded.utf8.count == String(edge.second).utf8.count
      else { return }
      next = extend(path, slot: Slot.value.index, to: position + 1)
    }
    walk(edge.target, next, floor)
  }

  private func extend(_ path: Match, slot: Int, to end: Int, rule: Int = -1, content: Int = -1) -> Match {
    trail.append(Node(previous: path.node, slot: slot, start: path.end, end: end, rule: rule, content: content))
    return Match(
      end: end, cost: path.cost, slots: slot < 0 ? path.slots : path.slots | 1 << slot, node: trail.count - 1, line: 0)
  }
}
