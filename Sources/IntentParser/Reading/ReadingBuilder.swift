/// Turns a cover of a phrase into a typed reading.
struct ReadingBuilder {
  private static let moodSlots = SlotSet(of: .mood, .polite, .queried, .aside, .evidence, .kind)

  let matcher: Matcher
  let classes: WordClasses
  let amountRule: Int?
  let explaining: Bool

  func reading(_ family: Family, _ cost: Int, _ steps: [Step]) -> Reading {
    let segments = steps.split { if case .gap = $0.kind { true } else { false } }
      .map { Segment($0, matcher: matcher, classes: classes, amountRule: amountRule) }
    let captures = segments.flatMap(\.captures)
    return Reading(
      name: family.intentName(action: captures.text(.action)), cost: cost,
      parts: explaining ? parts(of: steps) : [], intent: family.intent(from: segments),
      strays: segments.flatMap(\.strays),
      mood: captures.mood)
  }

  /// What a cover says of the phrase as a whole, without building its intent.
  func mood(of steps: [Step]) -> Mood? {
    steps.flatMap { step in
      guard case .clause(let match) = step.kind, match.slots.overlaps(Self.moodSlots) else { return [Capture]() }
      return matcher.captures(endingAt: match.node)
    }.mood
  }

  private func parts(of steps: [Step]) -> [Reading.Part] {
    var pieces: [(tokens: Range<Int>, match: Match?)] = []
    for step in steps where !step.tokens.isEmpty {
      if case .clause(let match) = step.kind {
        pieces.append((step.tokens, match))
      } else if let last = pieces.last, last.match == nil {
        pieces[pieces.count - 1].tokens = last.tokens.lowerBound..<step.tokens.upperBound
      } else {
        pieces.append((step.tokens, nil))
      }
    }
    return pieces.map { tokens, match in
      var slots: [String] = []
      for capture in match.map({ matcher.captures(endingAt: $0.node) }) ?? [] {
        let name = capture.slot.rawValue + (capture.tokens.isEmpty && !capture.text.isEmpty ? "=\(capture.text)" : "")
        if !slots.contains(name) { slots.append(name) }
      }
      return Reading.Part(text: String(matcher.phrase.text(of: tokens)), slots: slots, rule: match.map(place))
    }
  }

  /// A clause that only calls another rule is shown as that rule's line, which says more.
  private func place(of match: Match) -> String {
    guard match.node >= 0, case let node = matcher.trail[match.node], node.previous < 0, node.slot < 0,
      let inner = matcher.match(node.rule, at: node.start).first(where: {
        matcher.matches[$0].node == node.content && matcher.matches[$0].end == node.end
      })
    else { return matcher.grammar.place(ofLine: match.line) }
    return place(of: matcher.matches[inner])
  }
}

extension [Capture] {
  /// A polite request is a command, question mark or not. A plan or a denial in a closing remark is harmless only
  /// after a plain statement that money was spent.
  fileprivate var mood: Mood? {
    if let mood: Mood = choice(.mood) { return mood }
    if has(.queried), !has(.polite) { return .question }
    return has(.aside) && !has(.kind) && !choices(.evidence).contains(Evidence.strong) ? .remark : nil
  }
}
