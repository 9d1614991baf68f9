/// Turns text into intents.
///
///     let reading = try PhraseParser(grammar: .english).parse("coffee 3.50", people: ["Anna"]).best
public struct PhraseParser: Sendable {
  /// Why a phrase was not read at all.
  public struct Rejection: Error, Sendable, Equatable {
    package enum Cause: Sendable {
      case empty, tooLong, nestedTooDeeply
    }

    package let cause: Cause
  }

  package static let tokenLimit = 400
  package static let byteLimit = 4000
  package static let nestingLimit = 20

  package let grammar: Grammar
  private let rules: Interpreter.Rules
  private let padding: Padding?
  private let wholeNames: WholeNames
  private let alerts: AlertReader?

  /// Makes a parser. It is cheap to make, and safe to share between threads.
  public init(grammar: Grammar) {
    self.grammar = grammar
    rules = Interpreter.Rules(grammar)
    padding = Padding(grammar)
    wholeNames = WholeNames(grammar, classes: rules.classes)
    alerts = AlertReader(grammar)
  }

  /// Reads a phrase that may name these people and groups.
  public func parse(_ text: String, people: [String] = [], groups: [String] = []) throws(Rejection) -> Interpretation {
    try parse(
      text, known: KnownNames(people: people, groups: groups, grammar: grammar), isAnswer: false, explaining: true)
  }

  /// Reads a phrase. Unless `explaining`, parts are left out and only a close runner-up is worked out.
  package func parse(
    _ text: String, known: KnownNames, isAnswer: Bool, followsUp: Bool = false, explaining: Bool = false
  ) throws(Rejection)
    -> Interpretation
  {
    let typed = try matcher(asTyped: text, known: known)
    if let alert = alert(in: typed, explaining: explaining) { return alert }
    return try interpret(tidied(typed, known: known), isAnswer: isAnswer, followsUp: followsUp, explaining: explaining)
  }

  /// The lines that have a part in a phrase's best reading.
  package func linesUsed(by text: String, known: KnownNames, isAnswer: Bool) throws(Rejection) -> Set<LineUse> {
    let typed = try matcher(asTyped: text, known: known)
    typed.consulted = []
    if alert(in: typed, explaining: false) != nil { return typed.consulted ?? [] }
    let matcher = tidied(typed, known: known)
    _ = try interpret(matcher, isAnswer: isAnswer, followsUp: isAnswer, explaining: false)
    return matcher.consulted ?? []
  }

  /// The built-in category of a description, if its words or its shop give one.
  package func category(of description: String) -> String? {
    guard let matcher = try? matcher(for: description, known: KnownNames()) else { return nil }
    let classes = WordClasses(matcher, rules: rules.classes.filter { $0.wordClass == .expenseWord })
    let all = Array(matcher.phrase.tokens.indices)
    let category = matcher.phrase.category(of: all, byExpenseWords: classes.category(of: all), grammar: grammar)
    return category.flatMap { $0.isEmpty ? nil : $0 }
  }

  package func namesKnownShop(_ description: String) -> Bool {
    (try? matcher(for: description, known: KnownNames()))?.phrase.shops.first?.tokens.lowerBound == 0
  }

  /// Whether a description only says where something was bought: a known shop, or a name with no thing in it.
  package func isShop(_ description: String) -> Bool {
    guard let matcher = try? matcher(for: description, known: KnownNames()) else { return false }
    let phrase = matcher.phrase
    if !phrase.shops.isEmpty || phrase.tokens.contains(where: { $0.name?.isKnownShop == true }) { return true }
    return phrase.isCapital(0) && category(of: description) == nil
  }

  /// The built-in categories that some words are another name for, as "food" is for two of them.
  package func categories(namedBy words: String) -> [String] {
    guard let rule = grammar.rule(named: "category-name"), let matcher = try? matcher(for: words, known: KnownNames())
    else { return [] }
    guard let whole = matcher.longestMatch(rule, at: 0), whole.end == matcher.phrase.tokens.count else { return [] }
    return matcher.captures(endingAt: whole.node).text(.category)?.split(separator: ",").map(String.init) ?? []
  }

  private func alert(in matcher: Matcher, explaining: Bool) -> Interpretation? {
    let reading = alerts?.reading(of: matcher, explaining: explaining, category: category)
    return reading.map { Interpretation(best: $0, runnerUp: nil, ties: []) }
  }

  private func matcher(for text: String, known: KnownNames) throws(Rejection) -> Matcher {
    tidied(try matcher(asTyped: text, known: known), known: known)
  }

  private func matcher(asTyped text: String, known: KnownNames) throws(Rejection) -> Matcher {
    guard text.utf8.count <= Self.byteLimit else { throw Rejection(cause: .tooLong) }
    let tokens = Tokenizer { grammar.spelling(of: $0) ?? known.respell(possessive: $0, in: grammar) }.tokens(in: text)
    guard !tokens.isEmpty else { throw Rejection(cause: .empty) }
    guard tokens.count <= Self.tokenLimit else { throw Rejection(cause: .tooLong) }
    guard tokens.count(where: { $0.folded == "(" }) <= Self.nestingLimit else {
      throw Rejection(cause: .nestedTooDeeply)
    }
    return Matcher(grammar: grammar, phrase: Phrase(text, tokens: tokens, grammar: grammar, known: known))
  }

  /// The phrase without its padding, and with each shop's name as one token.
  private func tidied(_ typed: Matcher, known: KnownNames) -> Matcher {
    let text = typed.phrase.text
    var matcher = typed
    func startAgain(with tokens: [Token]) {
      let consulted = matcher.consulted
      matcher = Matcher(grammar: grammar, phrase: Phrase(text, tokens: tokens, grammar: grammar, known: known))
      matcher.consulted = consulted
    }
    if let rest = padding?.removed(from: matcher) { startAgain(with: rest) }
    if let joined = wholeNames.joined(in: matcher) { startAgain(with: joined) }
    return matcher
  }

  private func interpret(_ matcher: Matcher, isAnswer: Bool, followsUp: Bool, explaining: Bool) throws(Rejection)
    -> Interpretation
  {
    let interpreter = Interpreter(
      matcher, rules: rules, isAnswer: isAnswer, followsUp: followsUp, explaining: explaining)
    guard let interpretation = interpreter.interpretation else { throw Rejection(cause: .empty) }
    return interpretation
  }
}
