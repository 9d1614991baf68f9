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
  private(set) var trail: [Node] = []
  private(set) var matches: [Match] = []
  /// The named rules that held in a peek or classed a word, noted only on request.
  var consulted: Set<Int>?
  private var found: [Match] = []
  private var loops: [(target: Int, path: Match)] = []
  private var memo: [Int32]
  private var memoRanges: [Range<Int>] = [0..<0]
  private var openings: [Int32]
  private let ruleCount: Int
  private let width: Int

  init(grammar: Grammar, phrase: Phrase) {
    self.grammar = grammar
    self.phrase = phrase
    (ruleCount, width) = (grammar.ruleStarts.count, grammar.openingWidth)
    memo = [Int32](repeating: -1, count: ruleCount * (phrase.tokens.count + 1))
    openings = [Int32](repeating: 0, count: width * (phrase.tokens.count + 1))
    trail.reserveCapacity(512)
    matches.reserveCapacity(256)
    for position in 0...phrase.tokens.count { allow(row: Openings.Opener.anything.rawValue, at: position) }
    for (position, token) in phrase.tokens.enumerated() {
      let word = Int(max(phrase.words[position], phrase.guesses[position]))
      if word >= 0 { allow(row: Int(grammar.openingOfWord[word]), at: position) }
      if token.kind == .digits { allow(row: Openings.Opener.digits.rawValue, at: position) }
    }
    for name in phrase.names {
      allow(row: (name.terminal == .knownGroup ? Openings.Opener.group : .person).rawValue, at: name.start)
    }
  }

  private func allow(row: Int, at position: Int) {
    for cell in 0..<width { openings[position * width + cell] |= grammar.openings[row * width + cell] }
  }

  /// Where in `matches` a rule's matches from a position are: the cheapest for each end and set of slots.
  @inline(__always)
  func match(_ rule: Int, at position: Int) -> Range<Int> {
    guard openings[position * width + rule / Grammar.cellBits] >> Int32(rule % Grammar.cellBits) & 1 == 1 else {
      return 0..<0
    }
    let known = memo[position * ruleCount + rule]
    return known >= 0 ? memoRanges[Int(known)] : search(rule, at: position)
  }

  private func search(_ rule: Int, at position: Int) -> Range<Int> {
    let floor = (found: found.count, loops: loops.count)
    walk(Int(grammar.ruleStarts[rule]), Match(end: position, cost: 0, slots: 0, node: -1, line: 0), floor)
    let range = matches.count..<matches.count + found.count - floor.found
    for index in floor.found..<found.count { matches.append(found[index]) }
    found.removeLast(range.count)
    loops.removeLast(loops.count - floor.loops)
    memo[position * ruleCount + rule] = range.isEmpty ? 0 : Int32(memoRanges.count)
    if !range.isEmpty { memoRanges.append(range) }
    return range
  }

  private func walk(_ state: Int, _ path: Match, _ floor: (found: Int, loops: Int)) {
    let position = path.end
    if position < phrase.words.count, grammar.states[state * 2] < grammar.states[state * 2 + 2] {
      let word = max(phrase.words[position], phrase.guesses[position])
      let steps = Int(grammar.states[state * 2])..<Int(grammar.states[state * 2 + 2])
      var next = path
      next.end += 1
      if phrase.words[position] < 0 { next.cost += Self.typoCost }
      var index = grammar.wordSteps.firstPair(from: word, in: steps)
      while index < steps.upperBound, grammar.wordSteps[index] == word {
        walk(Int(grammar.wordSteps[index + 1]), next, floor)
        index += 2
      }
    }
    var index = Int(grammar.states[state * 2 + 1])
    while index < grammar.states[state * 2 + 3] {
      let edge = Edge(
        kind: Edge.Kind(rawValue: grammar.edges[index]) ?? .accept, first: Int(grammar.edges[index + 1]),
        second: Int(grammar.edges[index + 2]), target: Int(grammar.edges[index + 3]))
      follow(edge, path, floor)
      index += 4
    }
  }

  @inline(__always)
  private func follow(_ edge: Edge, _ path: Match, _ floor: (found: Int, loops: Int)) {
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
      let isRepeat = loops[floor.loops...].contains {
        $0.target == edge.target && $0.path.end == position && $0.path.slots == path.slots
          && ($0.path.cost <= path.cost || path.cost < -Edge.costBias)
      }
      guard !isRepeat else { return }
      loops.append((edge.target, path))
      walk(edge.target, path, floor)
    case .accept:
      var match = path
      match.line = edge.first
      guard let index = found[floor.found...].firstIndex(where: { $0.end == position && $0.slots == path.slots }) else {
        return found.append(match)
      }
      if path.cost < found[index].cost { found[index] = match }
    case .terminal, .range, .paddedRange, .ending: take(edge, path, floor)
    }
  }

  private func take(_ edge: Edge, _ path: Match, _ floor: (found: Int, loops: Int)) {
    let position = path.end
    var next = path
    switch edge.kind {
    case .terminal:
      let terminal = Self.terminals[edge.first]
      if terminal.slot == .known {
        for (index, name) in phrase.names.enumerated() where name.start == position && name.terminal == terminal {
          walk(edge.target, extend(path, slot: Slot.known.index, to: name.end, content: index), floor)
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
