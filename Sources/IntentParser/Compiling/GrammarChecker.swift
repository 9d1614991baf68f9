/// Finds what is wrong with well-formed rules: unknown names, slots out of place, and rules that would never end.
struct GrammarChecker {
  private let rules: [String: [GrammarSource.Line]]
  private let costs: [String: Int]
  private var slotsOfRule: [String: Set<Slot>] = [:]
  private var emptyRules: Set<String> = []
  private var mistakes: [GrammarMistake] = []

  static func mistakes(in source: GrammarSource) -> [GrammarMistake] {
    var checker = GrammarChecker(source)
    checker.learnRules()
    checker.checkRules()
    checker.checkIntents()
    return checker.mistakes
  }

  private init(_ source: GrammarSource) {
    rules = source.rules
    costs = source.costs
  }

  /// Rules refer to each other, so what each fills and whether it can be empty are grown until they stop changing.
  private mutating func learnRules() {
    var isGrowing = true
    while isGrowing {
      isGrowing = false
      for (name, lines) in rules {
        let whole = Pattern.choice(lines.map(\.pattern))
        let found = slots(filledBy: whole)
        if slotsOfRule.updateValue(found, forKey: name) != found { isGrowing = true }
        if canBeEmpty(whole), emptyRules.insert(name).inserted { isGrowing = true }
      }
    }
  }

  private mutating func checkRules() {
    let openers = rules.mapValues { Set($0.flatMap { openingRules(of: $0.pattern) }) }
    for (name, lines) in rules {
      for line in lines { check(line.pattern) }
      var reached = openers[name] ?? []
      var waiting = Array(reached)
      while let next = waiting.popLast() { waiting += (openers[next] ?? []).filter { reached.insert($0).inserted } }
      guard reached.contains(name) else { continue }
      let looping = lines.last {
        openingRules(of: $0.pattern).contains { $0 == name || reaches(name, from: $0, openers) }
      }
      report(.beginsWithItself(name), at: (looping ?? lines[0]).place)
    }
  }

  private func reaches(_ goal: String, from start: String, _ openers: [String: Set<String>]) -> Bool {
    var seen: Set<String> = []
    var waiting: [String] = [start]
    while let next = waiting.popLast() { waiting += (openers[next] ?? []).filter { seen.insert($0).inserted } }
    return seen.contains(goal)
  }

  private mutating func checkIntents() {
    for family in Family.allCases {
      let allowed = family.shape.slots.union(Slot.ofEveryIntent)
      for line in (rules[family.headRule] ?? []) + (rules[family.detailsRule] ?? []) {
        if canBeEmpty(line.pattern) { report(.matchesNothing, at: line.place) }
        for slot in slots(filledBy: line.pattern).subtracting(allowed) {
          report(.misplacedSlot(slot.rawValue, inside: family.rawValue), at: line.place)
        }
      }
    }
  }

  private mutating func check(_ pattern: Pattern) {
    switch pattern {
    case .rule(let name, let place) where rules[name] == nil:
      let names = Array(rules.keys) + Terminal.allCases.map(\.rawValue)
      report(.unknownRule(name, nearest: GrammarMistake.nearest(to: name, among: names)), at: place)
    case .namedCost(let name, let place) where costs[name] == nil:
      report(.unknownCost(name, nearest: GrammarMistake.nearest(to: name, among: costs.keys)), at: place)
    case .tag(let slot, let value, let place) where !slot.shape.accepts(value):
      report(.badValue(slot: slot.rawValue, expected: slot.shape.expectation), at: place)
    case .capture(let slot, let inner, let place):
      switch slot.shape {
      case .parts(let allowed):
        for stray in slots(filledBy: inner).subtracting(allowed) {
          report(.misplacedSlot(stray.rawValue, inside: slot.rawValue), at: place)
        }
      case .text, .flag: break
      default: report(.badValue(slot: slot.rawValue, expected: slot.shape.expectation), at: place)
      }
    default: break
    }
    for child in pattern.children { check(child) }
  }

  private mutating func report(_ cause: GrammarMistake.Cause, at place: Place) {
    mistakes.append(GrammarMistake(place: place, cause: cause))
  }

  private func slots(filledBy pattern: Pattern) -> Set<Slot> {
    switch pattern {
    case .capture(.ignored, _, _): []
    case .capture(let slot, _, _), .tag(let slot, _, _): [slot]
    case .rule(let name, _): slotsOfRule[name] ?? []
    case .terminal(let terminal): terminal.slot.map { [$0] } ?? []
    case .range: [.value]
    case .peek: []
    default: pattern.children.reduce(into: []) { $0.formUnion(slots(filledBy: $1)) }
    }
  }

  private func canBeEmpty(_ pattern: Pattern) -> Bool {
    switch pattern {
    case .text, .range, .ending, .wordOfClass: false
    case .optional, .tag, .peek, .cost, .namedCost: true
    case .terminal(let terminal): !terminal.takesToken
    case .rule(let name, _): emptyRules.contains(name)
    case .choice(let options): options.contains(where: canBeEmpty)
    case .sequence, .repeated, .capture: pattern.children.allSatisfy(canBeEmpty)
    }
  }

  /// The rules that a pattern may call before it has taken a token.
  private func openingRules(of pattern: Pattern) -> [String] {
    switch pattern {
    case .rule(let name, _): [name]
    case .sequence(let parts): parts.prefix(parts.prefix(while: canBeEmpty).count + 1).flatMap(openingRules)
    default: pattern.children.flatMap(openingRules)
    }
  }
}
