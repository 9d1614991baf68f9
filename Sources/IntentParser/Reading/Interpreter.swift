/// Ranks every family's covers of one phrase, and makes readings of the best.
struct Interpreter {
  /// The numbers of the rules that readings are made with, looked up once for a grammar.
  struct Rules {
    let families: [FamilyRules]
    let classes: [WordClasses.Rule]
    let amount: Int?
    let moods: MoodFinder.Rules

    init(_ grammar: Grammar) {
      families = Family.allCases.map {
        FamilyRules(family: $0, head: grammar.rule(named: $0.headRule), details: grammar.rule(named: $0.detailsRule))
      }
      classes = WordClass.allCases.filter { $0 != .keyword }.compactMap { wordClass in
        grammar.rule(named: wordClass.rawValue).map { (wordClass, $0) }
      }
      amount = grammar.rule(named: Slot.amount.rawValue)
      moods = MoodFinder.Rules(grammar)
    }
  }

  struct FamilyRules {
    let family: Family
    let head: Int?
    let details: Int?
  }

  private struct Candidate {
    let rules: FamilyRules
    var cover: Cover
  }

  /// "Nothing to record" explains any question cheaply, so it must not outbid a command that can answer it.
  private static let restraintHandicap = 30
  private static let noAmountHandicap = 6

  private let matcher: Matcher
  private let builder: ReadingBuilder
  private let moods: MoodFinder
  private let veto: Mood?
  /// The likeliest first.
  private var candidates: [Candidate] = []
  /// Why there is nothing to record, and what that reading costs without its handicap.
  private var restraint: (mood: Mood, cost: Int)?

  init(_ matcher: Matcher, rules: Rules, isAnswer: Bool, followsUp: Bool, explaining: Bool) {
    self.matcher = matcher
    let classes = WordClasses(matcher, rules: rules.classes)
    builder = ReadingBuilder(matcher: matcher, classes: classes, amountRule: rules.amount, explaining: explaining)
    moods = MoodFinder(matcher: matcher, rules: rules.moods)
    veto = moods.veto
    for one in rules.families {
      guard isAnswer || one.family != .answer, followsUp || one.family != .followUp else { continue }
      if one.family == .record || matchesAnywhere(one.head) { addCandidates(of: one) }
    }
    candidates.sort { $0.cover.score < $1.cover.score }
  }

  /// Nil if the phrase has no reading. Unless explaining, only a tie is a runner-up.
  var interpretation: Interpretation? {
    guard let first = candidates.first else { return nil }
    if matcher.consulted != nil { noteRules(of: first) }
    var best = reading(first)
    best.mood = mood(of: first, givenByClauses: best.mood)
    if best.mood != nil, let entry = entryDespiteMood(of: first) { return entry }
    var runnerUp: Reading?
    var ties: [Reading] = []
    for candidate in candidates.dropFirst() {
      let isTie = candidate.cover.score == first.cover.score
      guard isTie || (builder.explaining && runnerUp == nil) else { break }
      var other = reading(candidate)
      if runnerUp == nil, other.intent != best.intent { runnerUp = other }
      guard isTie else { continue }
      other.mood = mood(of: candidate, givenByClauses: other.mood)
      // A polite request is a command, though its "could you" can be read as a plan at the same cost.
      if other.mood != nil, other.name == best.name, first.cover.steps.contains(where: { $0.slots.has(.polite) }) {
        continue
      }
      let isNew = ([best] + ties).allSatisfy { $0.intent != other.intent || $0.mood != other.mood }
      if isNew { ties.append(other) }
    }
    return Interpretation(best: best, runnerUp: runnerUp, ties: ties)
  }

  /// A "will" or a "not" may belong to a remark beside a true entry, as in "shoes 50, so I'll have to run". The judge
  /// decides, unless the phrase asks, or opens with the plan or the denial.
  private func entryDespiteMood(of first: Candidate) -> Interpretation? {
    guard first.rules.family == .record || first.rules.family == .edit else { return nil }
    guard veto == nil, let entry = candidates.first(where: { $0.rules.family == .record }), entry.cover.hasAmount,
      entry.cover.score.cost - Self.restraintHandicap <= first.cover.score.cost,
      moods.mood(ofEntry: entry.cover.steps) == nil, !entry.cover.steps[0].slots.has(.mood)
    else { return nil }
    var best = reading(entry)
    guard let mood = best.mood, mood != .question, best.strays.isEmpty, best.judgements.count == 1 else { return nil }
    let score = best.judgements[0].score
    guard score >= Judgement.doThreshold else { return nil }
    best.mood = nil
    if score < Judgement.clearThreshold { best.intent.details[0].certainty = .doubtful }
    return Interpretation(best: best, runnerUp: nil, ties: [])
  }

  private func matchesAnywhere(_ rule: Int?) -> Bool {
    guard let rule else { return false }
    return matcher.phrase.tokens.indices.contains { !matcher.match(rule, at: $0).isEmpty }
  }

  private mutating func addCandidates(of rules: FamilyRules) {
    let covers = CoverSearch.covers(clauses: clauses(of: rules), classes: builder.classes, family: rules.family)
    var handicap = rules.family.handicap
    if rules.family == .record, let cheapest = covers.first {
      if !cheapest.hasAmount { handicap += Self.noAmountHandicap }
      if let mood = veto ?? builder.mood(of: cheapest.steps) {
        restraint = (mood, cheapest.score.cost + handicap)
        handicap += Self.restraintHandicap
      }
    }
    for var cover in covers {
      cover.score.cost += handicap
      candidates.append(Candidate(rules: rules, cover: cover))
    }
  }

  /// For each token, the family's clauses that start there.
  private func clauses(of rules: FamilyRules) -> [[Match]] {
    matcher.phrase.tokens.indices.map { position in
      let heads = rules.head.map { matcher.match($0, at: position) } ?? 0..<0
      let details = rules.details.map { matcher.match($0, at: position) } ?? 0..<0
      var clauses: [Match] = []
      clauses.reserveCapacity(heads.count + details.count)
      for index in heads { clauses.append(matcher.matches[index]) }
      for index in details { clauses.append(matcher.matches[index]) }
      return clauses
    }
  }

  private func reading(_ candidate: Candidate) -> Reading {
    let family = candidate.rules.family
    let cost = candidate.cover.score.cost
    let rival = candidates.first { $0.rules.family != family && $0.rules.family.isJudged(action: nil) }
    return builder.reading(family, cost, candidate.cover.steps, lead: rival.map { $0.cover.score.cost - cost })
  }

  private func mood(of candidate: Candidate, givenByClauses own: Mood?) -> Mood? {
    let family = candidate.rules.family
    let steps = candidate.cover.steps
    if let veto, family.tellsOfPayments { return veto }
    // A command that is no likelier than "nothing to record" is in the same doubt.
    let doubt = restraint.flatMap { $0.cost <= candidate.cover.score.cost ? $0.mood : nil }
    if family == .record { return own ?? doubt ?? moods.mood(ofEntry: steps) }
    return moods.mood(ofCommand: steps, in: family, otherwise: own ?? doubt)
  }

  private func noteRules(of candidate: Candidate) {
    for case .clause(let match) in candidate.cover.steps.map(\.kind) {
      let rule = match.slots.has(.action) ? candidate.rules.head : candidate.rules.details
      if let rule { matcher.consult(rule, match) }
    }
  }
}
