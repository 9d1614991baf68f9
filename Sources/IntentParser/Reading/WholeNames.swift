/// Finds the names of shops and makes each one token, so that no clause can take a keyword out of it.
struct WholeNames {
  private let rule: Int?
  private let frameRule: Int?
  private let numberRule: Int?
  private let shortFormRule: Int?
  private let exceptionRule: Int?
  private let expenseWords: [WordClasses.Rule]

  init(_ grammar: Grammar, classes: [WordClasses.Rule]) {
    rule = grammar.rule(named: "whole-name")
    frameRule = grammar.rule(named: "before-name")
    numberRule = grammar.rule(named: "number")
    shortFormRule = grammar.rule(named: "short-form")
    exceptionRule = grammar.rule(named: "never-a-name")
    expenseWords = classes.filter { $0.wordClass == .expenseWord }
  }

  /// The phrase's tokens with its names joined, or nil if it has none to join.
  func joined(in matcher: Matcher) -> [Token]? {
    var names = knownShops(in: matcher)
    for span in spans(in: matcher) {
      // A known shop is part of a longer name in "Tesco Express Camden".
      let inside = names.filter { span.overlaps($0.tokens) }
      guard inside.allSatisfy({ $0.tokens.clamped(to: span) == $0.tokens && $0.tokens != span }) else { continue }
      let category = inside.first?.name.category ?? WordClasses(matcher, rules: expenseWords).category(of: span)
      names.removeAll { span.overlaps($0.tokens) }
      names.append((span, Token.Name(isKnownShop: inside.contains(where: \.name.isKnownShop), category: category)))
    }
    names.removeAll { isException(at: $0.tokens.lowerBound, in: matcher) }
    guard !names.isEmpty else { return nil }
    var tokens = matcher.phrase.tokens
    for (span, name) in names.sorted(by: { $0.tokens.lowerBound > $1.tokens.lowerBound }) {
      let whole = withClosingStop(span, in: matcher)
      tokens.replaceSubrange(whole, with: [Token(joining: tokens[whole], as: name)])
    }
    return tokens
  }

  private func isException(at position: Int, in matcher: Matcher) -> Bool {
    guard let exceptionRule, let match = matcher.longestMatch(exceptionRule, at: position) else { return false }
    if matcher.consulted != nil { matcher.consult(exceptionRule, match) }
    return true
  }

  private func withClosingStop(_ span: Range<Int>, in matcher: Matcher) -> Range<Int> {
    // The stop in "c2c.csv" closes nothing.
    let next = span.upperBound + 1
    if case let tokens = matcher.phrase.tokens, next < tokens.count, tokens[next].isGlued, tokens[next].kind == .word {
      return span
    }
    let isShortForm =
      shortFormRule.flatMap { matcher.longestMatch($0, at: span.upperBound - 1) }?.end == span.upperBound + 1
    return isShortForm || matcher.phrase.closesInitial(span.upperBound) ? span.lowerBound..<span.upperBound + 1 : span
  }

  /// The longest name that the rule finds from each position.
  private func spans(in matcher: Matcher) -> [Range<Int>] {
    // In a shouted phrase, capitals mark no name.
    guard let rule, matcher.phrase.text.unicodeScalars.contains(where: \.isSmallLetter) else { return [] }
    return matcher.phrase.tokens.indices.compactMap { position in
      guard let match = matcher.longestMatch(rule, at: position) else { return nil }
      if matcher.consulted != nil { matcher.consult(rule, match) }
      return matcher.captures(endingAt: match.node)[.name]?.tokens
    }
  }

  private func knownShops(in matcher: Matcher) -> [(tokens: Range<Int>, name: Token.Name)] {
    let phrase = matcher.phrase
    var found: [(tokens: Range<Int>, name: Token.Name)] = []
    for shop in phrase.shops where shop.tokens.count > 1 {
      guard found.last?.tokens.overlaps(shop.tokens) != true, isMeant(shop.tokens, in: matcher) else { continue }
      found.append((shop.tokens, Token.Name(isKnownShop: true, category: shop.category)))
    }
    return found
  }

  /// Some shops are called by everyday words, as "The Gym" and "Pizza 73" are.
  private func isMeant(_ span: Range<Int>, in matcher: Matcher) -> Bool {
    let phrase = matcher.phrase
    guard !phrase.names.contains(where: { $0.start <= span.lowerBound && $0.end >= span.upperBound }) else {
      return false
    }
    func starts(_ rule: Int?, at position: Int) -> Bool {
      rule.map { !matcher.match($0, at: position).isEmpty } == true
    }
    // "Wendy's phone bill" is that of the Wendy whom the books know.
    let isOwner = phrase.names.contains { $0.start == span.lowerBound && $0.end == span.upperBound - 1 }
    if isOwner, phrase.tokens[span.upperBound - 1].isGlued, !starts(numberRule, at: span.upperBound) {
      return span.lowerBound > 0 && starts(frameRule, at: span.lowerBound - 1)
    }
    let numbers = phrase.tokens.indices.filter { starts(numberRule, at: $0) }
    if phrase.tokens[span.upperBound - 1].kind == .digits, numbers.allSatisfy(span.contains) { return false }
    guard phrase.entries[span.lowerBound].classes.overlaps(.functionWords) else { return true }
    guard span.lowerBound > 0 else { return numbers.contains { $0 >= span.upperBound } }
    return starts(frameRule, at: span.lowerBound - 1)
  }
}
