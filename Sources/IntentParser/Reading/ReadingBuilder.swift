/// Turns a cover of a phrase into a typed reading.
struct ReadingBuilder {
  private static let moodSlots = SlotSet(of: .mood, .polite, .queried, .aside, .evidence, .kind)

  let matcher: Matcher
  let classes: WordClasses
  let amountRule: Int?
  let explaining: Bool

  /// `lead` is how much dearer the best reading of another family is.
  func reading(_ family: Family, _ cost: Int, _ steps: [Step], lead: Int?) -> Reading {
    let stretches = steps.split { if case .gap = $0.kind { true } else { false } }
    var segments = stretches.map { Segment($0, matcher: matcher, classes: classes, amountRule: amountRule) }
    let captures = segments.flatMap(\.captures)
    let action = captures.text(.action)
    let name = family.intentName(action: action)
    var judgements: [Judgement] = []
    for index in family.isJudged(action: action) ? segments.indices : 0..<0 {
      let features = FeatureFinder.features(
        of: segments[index], steps: stretches[index], intent: name, lead: lead, phrase: matcher.phrase,
        classes: classes)
      judgements.append(Judgement(features, weights: Weights(matcher.grammar), explaining: explaining))
      segments[index].certainty = judgements[index].certainty
      // The words after an entry are more often a remark on it than another entry, as in "pitch 36, 12 a head".
      let isUnclearSequel = index > 0 && judgements[index].score < Judgement.clearThreshold
      if isUnclearSequel, segments[index].wording.category == nil, segments[index].certainty == .sure {
        segments[index].certainty = .doubtful
      }
    }
    let intent = family.intent(from: segments)
    // An intent with details carries its verdict in them, since they may yet be an answer.
    let isDeclined = segments[0].certainty == .none && intent.details.isEmpty
    return Reading(
      name: name, cost: cost, parts: explaining ? parts(of: steps) : [], intent: intent,
      strays: segments.flatMap(\.strays), mood: captures.mood ?? (isDeclined ? .remark : nil), judgements: judgements)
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
