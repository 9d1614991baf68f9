/// What the words that no clause claimed say: a description, and perhaps a note.
package struct Wording: Sendable, Equatable {
  enum Role {
    case content, thing, glue, filler, amount, verb, revision, claimed
  }

  /// What was bought, as typed.
  package var description: String?
  /// Harmless words that are not the description.
  package var note: String?
  package var place: String?
  /// The category of the description's expense words; empty for one that has none, nil with no expense word.
  package var category: String?
  /// The thing usually costs hundreds, so that "nine fifty" may well be 950.
  package var isCostly = false
  /// The description says what the money was for, rather than being a passing remark.
  package var isPurpose = false
  /// How many words are left over, glue aside.
  package var wordCount = 0
  /// The words lie scattered around the other clauses, as they seldom do in a terse note.
  package var isScattered = false
  /// The words read as a sentence about something, and not as a noun phrase or a name.
  package var isStatement = false
  /// The first words, where they lead straight into the first clause, as a subject does in "my pay was actually 2415".
  package var subject: String?
  /// No word was left unexplained outside the description.
  package var isAllThatIsLeft = false
  /// The clauses took every word, however small.
  package var isBare = true
  /// Where the description's words are in the phrase.
  var tokens: [Int] { span.tokens }
  private var span = Span()

  /// Two wordings that say the same are equal, wherever their words stood.
  private struct Span: Equatable {
    var tokens: [Int] = []

    static func == (one: Span, other: Span) -> Bool { true }
  }

  package init() {}

  /// The most runs that one description is made of.
  private static let runLimit = 3

  /// A stretch of unclaimed words.
  private struct Run {
    var tokens: Range<Int>
    /// It follows a verb of spending or a word such as "for".
    var isLed: Bool
    var followsRevision: Bool
    /// No stop stands between it and the clause before or after it.
    var touchesClause: Bool

    mutating func extend(through token: Int) { tokens = tokens.lowerBound..<token + 1 }
  }

  init(roles: [(token: Int, role: Role)], phrase: Phrase, classes: WordClasses, grammar: Grammar) {
    wordCount = roles.count { $0.role == .content }
    isBare = !roles.contains { [.content, .thing, .glue].contains($0.role) && phrase.tokens[$0.token].kind != .mark }
    // What comes after the amount's own part of the sentence is commentary.
    let stops = classes.ends(.stop)
    let end = roles.firstIndex { $0.role == .amount }.flatMap { roles[$0...].firstIndex { stops[$0.token] > 0 } }
    isStatement = roles[..<(end ?? roles.count)].contains { token, role in
      guard role == .glue || role == .content else { return false }
      return classes.sentenceClass(of: token, in: phrase) != nil
    }
    var runs = Self.runs(in: roles, phrase: phrase, classes: classes)
    func namesExpense(_ run: Run) -> Bool { run.tokens.contains { classes.categories[$0] != nil } }
    // "coffee, sorry, tea" is tea.
    if let later = runs.lastIndex(where: { $0.followsRevision && namesExpense($0) }), later > 0 {
      runs.remove(at: later - 1)
    }
    guard let first = runs.first else { return }
    isScattered = runs.count > 1
    if let clause = roles.first(where: { [.verb, .revision, .claimed, .amount].contains($0.role) }),
      clause.token == first.tokens.upperBound
    {
      subject = String(phrase.text(of: first.tokens))
    }
    var chosen = runs.filter { namesExpense($0) || $0.isLed }
    if chosen.isEmpty {
      chosen = [first] + runs.dropFirst().filter { $0.touchesClause && !first.touchesClause }.prefix(1)
    } else if chosen.count == 1, chosen[0].tokens != first.tokens, first.touchesClause {
      chosen.insert(first, at: 0)
    }
    // "4 hours" alone does not say what they were hours of.
    func hasContent(_ run: Run) -> Bool {
      namesExpense(run) || roles.contains { $0.role == .content && run.tokens.contains($0.token) }
    }
    if !chosen.contains(where: hasContent), let more = runs.first(where: { hasContent($0) && $0.touchesClause }) {
      chosen = (chosen + [more]).sorted { $0.tokens.lowerBound < $1.tokens.lowerBound }
    }
    chosen = Array(chosen.prefix(Self.runLimit))
    let edges = NameEdges(roles: roles, phrase: phrase, classes: classes)
    description = chosen.map { phrase.text(of: edges.widened($0.tokens)) }.joined(separator: ", ")
    let others = runs.filter { run in !chosen.contains { $0.tokens == run.tokens } }
    note = others.isEmpty ? nil : others.map { phrase.text(of: $0.tokens) }.joined(separator: ", ")

    let placeLeads = classes.ends(.placeLead)
    var things: [Int] = []
    for run in chosen {
      let candidates = max(0, run.tokens.lowerBound - 2)..<run.tokens.upperBound
      let lead = candidates.last { placeLeads[$0] > 0 && run.tokens.contains(placeLeads[$0]) }
      if let lead { place = String(phrase.text(of: placeLeads[lead]..<run.tokens.upperBound)) }
      things += run.tokens
    }
    category = classes.category(of: things)
    isPurpose = category != nil || chosen.contains(where: \.isLed)
    category = phrase.category(of: things, byExpenseWords: category, grammar: grammar)
    span.tokens = things
    isAllThatIsLeft = roles.allSatisfy { token, role in
      let isExplained = role != .content && classes.sentenceClass(of: token, in: phrase) == nil
      return things.contains(token) || role == .amount || role == .verb || isExplained
    }
    let costly = classes.ends(.costly)
    isCostly = things.contains { costly[$0] > 0 }
  }

  /// The stretches of unclaimed words, without the glue at their ends.
  private static func runs(in roles: [(token: Int, role: Role)], phrase: Phrase, classes: WordClasses) -> [Run] {
    let stops = classes.ends(.stop)
    let leads = classes.ends(.lead)
    var runs: [Run] = []
    var isOpen = false
    var isLed = false
    var followsRevision = false
    var followsClause = false
    for (token, role) in roles {
      switch role {
      case .content, .thing:
        if isOpen {
          runs[runs.count - 1].extend(through: token)
        } else {
          runs.append(
            Run(tokens: token..<token + 1, isLed: isLed, followsRevision: followsRevision, touchesClause: followsClause)
          )
        }
        isOpen = true
        isLed = false
        followsRevision = false
      case .glue:
        // A shop's name keeps its ending, as in "Hurley's".
        if isOpen, runs[runs.count - 1].tokens.upperBound == token, classes.categories[token - 1] == nil,
          phrase.tokens[token].isGlued, phrase.tokens[token].kind == .word
        {
          runs[runs.count - 1].extend(through: token)
        }
        if (stops[token] > 0 && !phrase.joinsWords(token)) || classes.has(.sentenceStart, at: token) {
          isOpen = false
          followsClause = false
        }
        if leads[token] > 0 { isLed = true }
      case .filler: isOpen = false
      case .verb, .revision, .amount, .claimed:
        if isOpen, role != .revision { runs[runs.count - 1].touchesClause = true }
        followsClause = role != .revision
        isOpen = false
        isLed = role == .verb
        followsRevision = role == .revision
      }
    }
    for index in runs.indices where runs[index].tokens.count > 2 {
      let tokens = runs[index].tokens
      if [tokens.lowerBound, tokens.upperBound - 1].allSatisfy({ phrase.tokens[$0].folded == "\"" }) {
        runs[index].tokens = tokens.dropFirst().dropLast()
      }
    }
    return runs
  }
}
