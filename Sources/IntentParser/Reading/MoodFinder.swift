/// Finds whether the words around a command ask about it, plan it or deny it.
///
/// This is judged apart from the search for a cover, where a clause that marked the question would compete with the
/// command for words. The rules are those of intents/mood.grammar, and `veto`.
struct MoodFinder {
  /// The numbers of the rules. A grammar may lack any of them.
  struct Rules {
    fileprivate let veto, plainFrame, frame, frameLead, frameEnd, closing, request, opening: Int?

    init(_ grammar: Grammar) {
      veto = grammar.rule(named: "veto")
      plainFrame = grammar.rule(named: "plain-frame")
      frame = grammar.rule(named: "mood-frame")
      frameLead = grammar.rule(named: "frame-lead")
      frameEnd = grammar.rule(named: "frame-end")
      closing = grammar.rule(named: "mood-closing")
      request = grammar.rule(named: "polite-request")
      opening = grammar.rule(named: "opening")
    }
  }

  /// A match of the rule for what may follow a command.
  private struct Closing {
    let start: Int
    let mood: Mood?
    let isQuestionMark: Bool
    /// It shows that the question mark asks nothing, as "please?" does.
    let isPolite: Bool
  }

  /// The slots that say how a thing is put, and nothing of the thing itself.
  private static let manners = SlotSet(of: .polite, .queried, .mood, .ignored)
  /// The slots whose words run on to the end of a phrase, and so take a closing "maybe" along.
  private static let openEnded = SlotSet(of: .target, .path, .name)
  /// A new entry has no opening clause, so the first of these stands for one.
  private static let signsOfEntry = SlotSet(of: .amount, .payment, .kind, .evidence)

  let matcher: Matcher
  let rules: Rules

  /// The mood that a phrase's opening gives any payment in it, whichever clauses take the words.
  var veto: Mood? { matches(of: rules.veto, at: 0).first.flatMap { captures(of: $0).choice(.mood) } }

  /// The mood of the plainest words around a new entry. The rest is for the entry's own clauses to say.
  func mood(ofEntry steps: [Step]) -> Mood? {
    let start = steps.first { $0.slots.overlaps(Self.signsOfEntry) }?.tokens.lowerBound ?? tokenCount
    if let mood = frames(rules.plainFrame, before: start, in: steps).first { return mood }
    return closings(from: start).compactMap(\.mood).first { $0 != .plan }
  }

  /// The mood of the words before and after a command. A question outweighs the others.
  func mood(ofCommand steps: [Step], in family: Family, otherwise: Mood?) -> Mood? {
    guard let head = steps.first(where: { $0.slots.has(.action) }), case .clause(let match) = head.kind else {
      return otherwise
    }
    let filled = captures(of: match)
    if family.shape.inquiries.contains(filled.text(.action) ?? "") {
      if isAsked(head) { return .question }
      // A remark is a phrase that is meant for something else, which one that can be answered is not.
      return otherwise == .remark ? nil : otherwise
    }
    let name = leadingName(in: filled)
    // A name takes any words, so the clause that holds one does not explain them.
    let owners = name == nil ? steps : steps.filter { !$0.slots.has(.action) }
    let start = name?.upperBound ?? start(of: head, in: steps)
    var moods = frames(rules.frame, before: start, in: owners)
    moods += frames(rules.frameLead, before: start, from: max(0, start - 1), in: owners)
    moods += closingMoods(of: head, filling: filled, in: steps)
    return moods.contains(.question) ? .question : moods.first ?? otherwise
  }

  private var tokenCount: Int { matcher.phrase.tokens.count }

  /// An inquiry's own words count, since they are the question.
  private func isAsked(_ head: Step) -> Bool {
    for position in 0..<head.tokens.upperBound {
      for frame in matches(of: rules.frame, at: position) where captures(of: frame).choice(.mood) == Mood.question {
        return true
      }
    }
    return closings(from: head.tokens.lowerBound).contains { $0.isQuestionMark || $0.mood == .question }
  }

  /// The name that a phrase opens with, if it does. In "does Tesco go under groceries" it has taken the question.
  private func leadingName(in filled: [Capture]) -> Range<Int>? {
    guard let name = filled[.name]?.tokens else { return nil }
    return matches(of: rules.opening, at: 0).contains { $0.end == name.lowerBound } ? name : nil
  }

  /// Where a command begins. A "sorry" or "wait" opens a correction, but what counts is the new value after it.
  private func start(of head: Step, in steps: [Step]) -> Int {
    guard head.slots == SlotSet(of: .action, .revision) else { return head.tokens.lowerBound }
    let value = steps.first { !$0.slots.has(.action) && $0.slots.overlaps(.overridable) }
    return value?.tokens.lowerBound ?? tokenCount
  }

  /// The moods of the frames that open before a position and are still open there.
  private func frames(_ rule: Int?, before start: Int, from first: Int = 0, in steps: [Step]) -> [Mood] {
    var moods: [Mood] = []
    for position in first..<start {
      for frame in matches(of: rule, at: position) {
        let tags = captures(of: frame)
        guard let mood: Mood = tags.choice(.mood), let word = tags[.mood]?.tokens.lowerBound, word < start else {
          continue
        }
        let isClosed = stride(from: frame.end, through: start, by: 1).contains {
          !matches(of: rules.frameEnd, at: $0).isEmpty
        }
        let owner = steps.first { $0.tokens.contains(word) }
        if isClosed || (mood != .question && owner?.explainsItsWords == true) { continue }
        moods.append(mood)
      }
    }
    return moods
  }

  /// The moods of the closings from a command's start on.
  private func closingMoods(of head: Step, filling filled: [Capture], in steps: [Step]) -> [Mood] {
    let all = closings(from: head.tokens.lowerBound)
    let counted = all.filter { closing in
      guard let owner = steps.first(where: { $0.tokens.contains(closing.start) }) else { return false }
      let isQuestion = closing.isQuestionMark || closing.mood == .question
      guard owner.slots.has(.action) else { return isQuestion || !owner.explainsItsWords }
      // What the clause spells out is the command, and a date or a new title may be any word.
      guard let capture = filled.first(where: { $0.tokens.contains(closing.start) }) else { return false }
      return isQuestion || Self.openEnded.has(capture.slot)
    }
    let moods = counted.compactMap(\.mood)
    guard counted.contains(where: \.isQuestionMark), !all.contains(where: \.isPolite), !isRequest(steps) else {
      return moods
    }
    return moods + [.question]
  }

  /// Whether a "can you" leads into the command. One that comes after it, as in "can you confirm?", asks about it.
  private func isRequest(_ steps: [Step]) -> Bool {
    let end = steps.last { !$0.slots.isSubset(of: Self.manners) }?.tokens.upperBound ?? 0
    return (0..<end).contains { !matches(of: rules.request, at: $0).isEmpty }
  }

  private func closings(from start: Int) -> [Closing] {
    var closings: [Closing] = []
    for position in start..<tokenCount {
      for match in matches(of: rules.closing, at: position) {
        let tags = captures(of: match)
        closings.append(
          Closing(
            start: position, mood: tags.choice(.mood), isQuestionMark: tags.has(.queried), isPolite: tags.has(.polite)))
      }
    }
    return closings
  }

  private func matches(of rule: Int?, at position: Int) -> [Match] {
    guard let rule, case let range = matcher.match(rule, at: position), !range.isEmpty else { return [] }
    let found = range.map { matcher.matches[$0] }
    if matcher.consulted != nil { for match in found { matcher.consult(rule, match) } }
    return found
  }

  private func captures(of match: Match) -> [Capture] { matcher.captures(endingAt: match.node) }
}

extension Step {
  /// A clause that sets no mood has found another meaning for its words, as in "if I remember" or "not 45".
  fileprivate var explainsItsWords: Bool { if case .clause = kind { !slots.has(.mood) } else { false } }
}
