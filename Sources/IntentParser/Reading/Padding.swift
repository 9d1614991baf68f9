/// Finds hesitations such as "um". They can fall inside any clause, so they are taken out before a phrase is read.
struct Padding {
  private let rule: Int
  private let numberRule: Int

  init?(_ grammar: Grammar) {
    guard let rule = grammar.rule(named: "padding"), let numberRule = grammar.rule(named: "number") else { return nil }
    self.rule = rule
    self.numberRule = numberRule
  }

  /// The phrase's other tokens, or nil if it has no padding or nothing else.
  func removed(from matcher: Matcher) -> [Token]? {
    let tokens = matcher.phrase.tokens
    var isPadding: [Bool] = []
    for start in tokens.indices where isPadding.isEmpty || !isPadding[start] {
      guard let match = matcher.longestMatch(rule, at: start),
        !liesBetweenNumbers(start..<match.end, in: matcher)
      else { continue }
      if matcher.consulted != nil { matcher.consult(rule, match) }
      if isPadding.isEmpty { isPadding = tokens.map { _ in false } }
      // A rule that marks some words as glue looks at the others without taking them out.
      let marked = matcher.captures(endingAt: match.node)[.glue]?.tokens
      for position in marked ?? start..<match.end { isPadding[position] = true }
    }
    let rest = zip(tokens, isPadding).filter { !$0.1 }.map(\.0)
    return rest.isEmpty ? nil : rest
  }

  /// "forty uh fifty" must not close up into 40.50.
  private func liesBetweenNumbers(_ range: Range<Int>, in matcher: Matcher) -> Bool {
    guard range.upperBound < matcher.phrase.tokens.count, !matcher.match(numberRule, at: range.upperBound).isEmpty
    else { return false }
    return (max(0, range.lowerBound - 2)..<range.lowerBound).contains { !matcher.match(numberRule, at: $0).isEmpty }
  }
}
