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

  /// "Nothing to record" explains any question cheaply, so it must not outbid a command that can answer it.
  private static let restraintHandicap = 30
  private static let noAmountHandicap = 6

  package let grammar: Grammar
  private let families: [(family: Family, head: Int?, details: Int?)]
  private let classRules: [WordClass: Int]
  private let amountRule: Int?
  private let vetoRule: Int?
  private let padding: Padding?

  /// Makes a parser. It is cheap to make, and safe to share between threads.
  public init(grammar: Grammar) {
    self.grammar = grammar
    families = Family.allCases.map { ($0, grammar.rule(named: $0.headRule), grammar.rule(named: $0.detailsRule)) }
    classRules = WordClass.allCases.reduce(into: [:]) {
      if $1 != .keyword { $0[$1] = grammar.rule(named: $1.rawValue) }
    }
    amountRule = grammar.rule(named: Slot.amount.rawValue)
    vetoRule = grammar.rule(named: "veto")
    padding = Padding(grammar)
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
    try interpret(
      try matcher(for: text, known: known), isAnswer: isAnswer, followsUp: followsUp, explaining: explaining)
  }

  /// The named rules that have a part in a phrase's best reading.
  package func rulesUsed(by text: String, known: KnownNames, isAnswer: Bool) throws(Rejection) -> Set<Int> {
    let matcher = try matcher(for: text, known: known, consulted: [])
    _ = try interpret(matcher, isAnswer: isAnswer, followsUp: isAnswer, explaining: false)
    return matcher.consulted ?? []
  }

  /// The built-in category of a description, if it has an expense word.
  package func category(of description: String) -> String? {
    guard let matcher = try? matcher(for: description, known: KnownNames()) else { return nil }
    let classes = WordClasses(matcher, rules: classRules.filter { $0.key == .expenseWord })
    return classes.category(of: matcher.phrase.tokens.indices).flatMap { $0.isEmpty ? nil : $0 }
  }

  /// The built-in categories that some words are another name for, as "food" is for two of them.
  package func categories(namedBy words: String) -> [String] {
    guard let rule = grammar.rule(named: "category-name"), let matcher = try? matcher(for: words, known: KnownNames()),
      let whole = matcher.match(rule, at: 0).map({ matcher.matches[$0] }).first(where: {
        $0.end == matcher.phrase.tokens.count
      })
    else { return [] }
    return matcher.captures(endingAt: whole.node).text(.category)?.split(separator: ",").map(String.init) ?? []
  }

  private func matcher(for text: String, known: KnownNames, consulted: Set<Int>? = nil) throws(Rejection) -> Matcher {
    guard text.utf8.count <= Self.byteLimit else { throw Rejection(cause: .tooLong) }
    let tokens = Tokenizer { grammar.spelling(of: $0) ?? known.respell(possessive: $0, in: grammar) }.tokens(in: text)
    guard !tokens.isEmpty else { throw Rejection(cause: .empty) }
    guard tokens.count <= Self.tokenLimit else { throw Rejection(cause: .tooLong) }
    guard tokens.count(where: { $0.folded == "(" }) <= Self.nestingLimit else {
      throw Rejection(cause: .nestedTooDeeply)
    }
    let whole = Matcher(grammar: grammar, phrase: Phrase(text, tokens: tokens, grammar: grammar, known: known))
    whole.consulted = consulted
    guard let rest = padding?.removed(from: whole) else { return whole }
    let matcher = Matcher(grammar: grammar, phrase: Phrase(text, tokens: rest, grammar: grammar, known: known))
    matcher.consulted = whole.consulted
    return matcher
  }

  /// The mood that a phrase's opening gives it. In "did I pay Anna 20", a clause that marked the question would need
  /// the words that the payment needs, and lose to it; so this is judged apart from any cover.
  private func veto(in matcher: Matcher) -> Mood? {
    guard let vetoRule, let index = matcher.match(vetoRule, at: 0).first else { return nil }
    if matcher.consulted != nil { matcher.consult(vetoRule, matcher.matches[index]) }
    return matcher.captures(endingAt: matcher.matches[index].node).choice(.mood)
  }

  private func interpret(_ matcher: Matcher, isAnswer: Bool, followsUp: Bool, explaining: Bool) throws(Rejection)
    -> Interpretation
  {
    let classes = WordClasses(matcher, rules: classRules)
    let positions = matcher.phrase.tokens.indices
    func clauses(_ rule: Int?) -> [[Match]] {
      positions.map { position in rule.map { matcher.match($0, at: position).map { matcher.matches[$0] } } ?? [] }
    }
    let builder = ReadingBuilder(matcher: matcher, classes: classes, amountRule: amountRule, explaining: explaining)
    var covers: [(family: Family, cost: Int, cover: Cover)] = []
    var restraint: (mood: Mood, cost: Int)?
    let veto = veto(in: matcher)
    for (family, head, details) in families {
      guard isAnswer || family != .answer, followsUp || family != .followUp else { continue }
      guard
        family == .record || head.map({ rule in positions.contains { !matcher.match(rule, at: $0).isEmpty } }) == true
      else { continue }
      let found = CoverSearch.covers(
        clauses: zip(clauses(head), clauses(details)).map(+), classes: classes, family: family)
      var handicap = family.handicap
      if family == .record, found.first?.hasAmount == false { handicap += Self.noAmountHandicap }
      if family == .record, let cheapest = found.first, let mood = veto ?? builder.mood(of: cheapest.steps) {
        restraint = (mood, cheapest.score.cost + handicap)
        handicap += Self.restraintHandicap
      }
      covers += found.map { (family, $0.score.cost + handicap, $0) }
    }
    covers.sort { ($0.cost, $0.cover.score.leftovers) < ($1.cost, $1.cover.score.leftovers) }
    guard let first = covers.first else { throw Rejection(cause: .empty) }
    if matcher.consulted != nil, let rules = families.first(where: { $0.family == first.family }) {
      for case .clause(let match) in first.cover.steps.map(\.kind) {
        matcher.consult((match.slots.has(.action) ? rules.head : rules.details) ?? 0, match)
      }
    }
    var best = builder.reading(first.family, first.cost, first.cover.steps)
    if [.record, .balance, .edit].contains(first.family) { best.mood = veto ?? best.mood }
    if let restraint, restraint.cost < first.cost { best.mood = best.mood ?? restraint.mood }
    let others = covers.dropFirst().prefix {
      explaining || ($0.cost, $0.cover.score.leftovers) == (first.cost, first.cover.score.leftovers)
    }
    let readings = others.lazy.map { builder.reading($0.family, $0.cost, $0.cover.steps) }
    return Interpretation(best: best, runnerUp: readings.first { [intent = best.intent] in $0.intent != intent })
  }
}
