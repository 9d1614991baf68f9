/// Finds the `@option` values that mean nothing to a family whose clauses can set them.
struct OptionChecker {
  private let rules: [String: [GrammarSource.Line]]
  private let family: Family
  private var visited: Set<String> = []
  private var mistakes: [GrammarMistake] = []

  static func mistakes(in source: GrammarSource) -> [GrammarMistake] {
    // Where a family has no such slot at all, `GrammarChecker` says so.
    Family.allCases.filter { $0.shape.slots.contains(.option) }.flatMap { family in
      var checker = OptionChecker(rules: source.rules, family: family)
      checker.visit(rule: family.headRule)
      checker.visit(rule: family.detailsRule)
      return checker.mistakes
    }
  }

  private init(rules: [String: [GrammarSource.Line]], family: Family) {
    self.rules = rules
    self.family = family
  }

  private mutating func visit(rule name: String) {
    guard visited.insert(name).inserted else { return }
    for line in rules[name] ?? [] { visit(line.pattern) }
  }

  private mutating func visit(_ pattern: Pattern) {
    switch pattern {
    case .rule(let name, _): visit(rule: name)
    case .tag(.option, let value, let place): check(value, at: place)
    // What is set inside these never reaches the intent as an option.
    case .peek, .capture: break
    default: for child in pattern.children { visit(child) }
    }
  }

  private mutating func check(_ value: String, at place: Place) {
    let options = family.shape.options
    guard !options.contains(value) else { return }
    let nearest = GrammarMistake.nearest(to: value, among: options)
    mistakes.append(
      GrammarMistake(place: place, cause: .unknownOption(value, family: family.rawValue, nearest: nearest)))
  }
}
