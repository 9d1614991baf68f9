/// What the tests of a grammar's upkeep need to know of one line of a rule.
package struct RuleLine: Sendable {
  package let rule: String
  /// Its file and line, as `Grammar.place(ofLine:)` gives them.
  package let place: String
  /// The phrases of the `# >` comments above it.
  package let examples: [String]
  /// The name of each cost, or nil for one that is a bare number.
  package private(set) var costs: [String?] = []
  package private(set) var looksAhead = false
  /// It only spells out words, and so is vocabulary that no other line can hide.
  package private(set) var isWordList = true

  package static func all(in files: [GrammarFile]) -> [RuleLine] {
    GrammarSource(files).rules.sorted { $0.key < $1.key }.flatMap { rule, lines in
      lines.map { RuleLine($0, of: rule) }
    }
  }

  private init(_ line: GrammarSource.Line, of rule: String) {
    self.rule = rule
    place = "\(line.place.file):\(line.place.line)"
    examples = line.examples
    note(line.written)
  }

  private mutating func note(_ pattern: Pattern) {
    switch pattern {
    case .cost: costs.append(nil)
    case .namedCost(let name, _): costs.append(name)
    case .peek: looksAhead = true
    case .rule, .capture, .wordOfClass: isWordList = false
    default: break
    }
    for child in pattern.children { note(child) }
  }
}
