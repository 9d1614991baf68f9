/// One line of a grammar, as a tree.
indirect enum Pattern: Hashable {
  case text(String)
  case sequence([Pattern])
  case choice([Pattern])
  case optional(Pattern)
  case repeated(Pattern)
  case rule(String, Place)
  case capture(Slot, Pattern, Place)
  case tag(Slot, String, Place)
  /// Looks at what follows without taking it.
  case peek(Pattern, wanted: Bool)
  case terminal(Terminal)
  /// A whole number in digits. A lower bound written with a leading zero fixes the width.
  case range(ClosedRange<Int>, isPadded: Bool)
  case ending(String)
  /// Any word that the lexicon gives this class.
  case wordOfClass(LexicalClass)
  case cost(Int)
  case namedCost(String, Place)

  var children: [Pattern] {
    switch self {
    case .sequence(let parts), .choice(let parts): parts
    case .optional(let inner), .repeated(let inner), .capture(_, let inner, _), .peek(let inner, _): [inner]
    default: []
    }
  }

  /// The same pattern, equal to any other that is written alike.
  var withoutPlaces: Pattern {
    let nowhere = Place(file: "", line: 0, column: 0)
    return switch self {
    case .sequence(let parts): .sequence(parts.map(\.withoutPlaces))
    case .choice(let parts): .choice(parts.map(\.withoutPlaces))
    case .optional(let inner): .optional(inner.withoutPlaces)
    case .repeated(let inner): .repeated(inner.withoutPlaces)
    case .peek(let inner, let wanted): .peek(inner.withoutPlaces, wanted: wanted)
    case .capture(let slot, let inner, _): .capture(slot, inner.withoutPlaces, nowhere)
    case .rule(let name, _): .rule(name, nowhere)
    case .tag(let slot, let value, _): .tag(slot, value, nowhere)
    case .namedCost(let name, _): .namedCost(name, nowhere)
    case .text, .terminal, .range, .ending, .wordOfClass, .cost: self
    }
  }
}

/// What a pattern can match that no list of words could spell out.
enum Terminal: String, CaseIterable {
  case digits, word, anything
  case unknownWord = "unknown-word"
  case knownPerson = "known-person"
  case likeKnownPerson = "like-known-person"
  case knownGroup = "known-group"
  case knownAccount = "known-account"
  case knownGoal = "known-goal"
  // These only look; they take no token.
  case start, end, glued, capital, capitals
  case midCapital = "mid-capital"
  case afterMark = "after-mark"

  /// The position among all terminals, which is the byte that the compiler stores a case as.
  var index: Int { Int(unsafeBitCast(self, to: UInt8.self)) }

  var takesToken: Bool {
    switch self {
    case .start, .end, .glued, .capital, .capitals, .midCapital, .afterMark: false
    default: true
    }
  }

  var slot: Slot? {
    switch self {
    case .digits: .digits
    case .knownPerson, .likeKnownPerson, .knownGroup: .known
    default: nil
    }
  }
}
