/// A word that bears on money but that no clause could place.
package struct Stray: Sendable, Equatable {
  package let text: String
  /// Set when the word reads as an amount, so that a question can offer it.
  package let amount: SpokenAmount?
}

/// The part of a reading that makes one entry or one command: its filled slots and the words left over.
struct Segment {
  private(set) var captures: [Capture] = []
  private(set) var strays: [Stray] = []
  private(set) var wording: Wording
  /// The slots that were filled before the amount and the description, and so may cover later entries too.
  private(set) var leadingSlots: Set<Slot> = []
  /// The slots that were filled after both.
  private(set) var trailingSlots: Set<Slot> = []

  /// The judge's verdict, for an intent that it judges.
  var certainty = EntryDetails.Certainty.sure

  /// How many tokens it has.
  let length: Int

  init(_ steps: ArraySlice<Step>, matcher: Matcher, classes: WordClasses, amountRule: Int?) {
    length = steps.reduce(0) { $0 + $1.tokens.count }
    var roles: [(token: Int, role: Wording.Role)] = []
    var isOverriding = false
    var hasStarted = false
    var strayEnd = 0
    let loaded = classes.ends(.loaded)
    wording = Wording()
    for step in steps {
      guard case .clause(let match) = step.kind else {
        let position = step.tokens.lowerBound
        let isStray = loaded[position] > 0 || position < strayEnd
        if isStray, position >= strayEnd {
          let stray = Self.stray(at: position, upTo: loaded[position], matcher: matcher, amountRule: amountRule)
          strays.append(stray.value)
          strayEnd = stray.end
        }
        if isStray {
          roles.append((position, .claimed))
        } else if classes.isGlue[position] {
          // All of a label comes before the entries: "date night Friday: dinner 96 and sitter 50".
          let endsLabel = matcher.phrase.tokens[position].folded == ":" && !captures.has(.amount)
          if endsLabel { leadingSlots.formUnion(captures.map(\.slot)) }
          roles.append((position, .glue))
        } else {
          roles.append((position, .content))
          isOverriding = false
          hasStarted = true
          trailingSlots = []
        }
        continue
      }
      let filled = matcher.captures(endingAt: match.node)
      if match.slots.overlaps(.overridable) {
        if isOverriding { override(with: filled) } else { captures += filled }
        isOverriding = false
      } else {
        captures += filled
      }
      strays += filled.all(.alternative).map { Stray(text: String($0.text), amount: [$0].amount(.alternative)) }
      if filled.has(.revision) || filled.has(.retraction) { isOverriding = true }
      let role = Self.role(ofClauseThatFills: filled, isOverriding: isOverriding)
      let things = filled.all(.thing).map(\.tokens).filter { !$0.isEmpty }
      let rest = things.isEmpty ? role : filled.has(.amount) ? .amount : .claimed
      roles += step.tokens.map { token in (token, things.contains { $0.contains(token) } ? .thing : rest) }
      if filled.has(.amount) || role == .thing {
        hasStarted = true
        trailingSlots = []
      } else {
        trailingSlots.formUnion(filled.map(\.slot))
      }
      if !hasStarted { leadingSlots.formUnion(filled.map(\.slot)) }
    }
    wording = Wording(roles: roles, phrase: matcher.phrase, classes: classes, grammar: matcher.grammar)
  }

  private static func role(ofClauseThatFills filled: [Capture], isOverriding: Bool) -> Wording.Role {
    if filled.has(.thing) { return .thing }
    if filled.has(.glue) { return .glue }
    if isOverriding { return .revision }
    if filled.has(.amount) { return .amount }
    if filled.has(.evidence) { return .verb }
    return filled.allSatisfy { $0.slot == .polite } ? .filler : .claimed
  }

  /// A clause after "no wait" replaces what it contradicts. A bare name takes the place of the last one spoken.
  private mutating func override(with filled: [Capture]) {
    if let name = filled[.named], let last = captures.lastIndex(where: { SlotSet.people.has($0.slot) }) {
      captures[last].parts = name.parts
      return
    }
    var filled = filled
    // "12 pounds, no, 13" is still in pounds.
    if let new = filled.firstIndex(where: { $0.slot == .amount }),
      let old = captures[.amount].map({ SpokenAmount($0.parts) }),
      SpokenAmount(filled[new].parts).currencies.isEmpty, !old.currencies.isEmpty
    {
      filled[new].parts += captures[.amount]?.parts.descendants(.currency) ?? []
    }
    if filled.has(.currency), !filled.has(.amount), let old = captures.lastIndex(where: { $0.slot == .amount }) {
      captures[old].parts = captures[old].parts.removing(.currency)
    }
    captures.removeAll { SlotSet.overridable.has($0.slot) && filled.has($0.slot) }
    captures += filled
  }

  private static func stray(at position: Int, upTo end: Int, matcher: Matcher, amountRule: Int?) -> (
    value: Stray, end: Int
  ) {
    guard let amountRule, let match = matcher.longestMatch(amountRule, at: position), match.end >= end else {
      return (Stray(text: String(matcher.phrase.text(of: position..<end)), amount: nil), end)
    }
    let text = String(matcher.phrase.text(of: position..<match.end))
    return (Stray(text: text, amount: SpokenAmount(matcher.captures(endingAt: match.node), text: text)), match.end)
  }
}

extension [Capture] {
  fileprivate func removing(_ slot: Slot) -> [Capture] {
    filter { $0.slot != slot }.map {
      Capture(slot: $0.slot, tokens: $0.tokens, text: $0.text, name: $0.name, parts: $0.parts.removing(slot))
    }
  }

  fileprivate func descendants(_ slot: Slot) -> [Capture] {
    flatMap { $0.slot == slot ? [$0] : $0.parts.descendants(slot) }
  }
}
