/// A segment as the judge sees it: a piece for each clause and each leftover word, named by its kind.
struct Outline {
  struct Piece {
    enum Owner {
      case clause, amount, leftover
    }

    let owner: Owner
    /// The kind of clause, or the class of the word. A small word is a class of its own.
    let symbol: String
    let tokens: Range<Int>
  }

  /// A clause is named by the first of these that it fills.
  private static let namingSlots: [Slot] = [
    .action, .kind, .payment, .payer, .portion, .adjustment, .amount, .companion, .sharer, .beneficiary, .excluded,
    .shared, .treat, .named, .group, .mention, .recurrence, .date, .time, .count, .currency, .revision, .retraction,
    .polite, .note, .tag, .target, .evidence, .thing,
  ]
  /// The words of these clauses are weighed like any that are left over.
  private static let unexplaining = SlotSet(of: .mood, .aside, .queried, .glue)

  private(set) var pieces: [Piece] = []

  init(_ steps: ArraySlice<Step>, phrase: Phrase, classes: WordClasses) {
    pieces.reserveCapacity(steps.count)
    for step in steps {
      guard case .clause(let match) = step.kind, !match.slots.overlaps(Self.unexplaining) else {
        for token in step.tokens {
          let symbol = Self.symbol(of: token, in: phrase, classes: classes)
          pieces.append(Piece(owner: .leftover, symbol: symbol, tokens: token..<token + 1))
        }
        continue
      }
      let symbol = Self.namingSlots.first(where: match.slots.has)?.rawValue ?? "filler"
      pieces.append(
        Piece(owner: match.slots.overlaps(.amounts) ? .amount : .clause, symbol: symbol, tokens: step.tokens))
    }
  }

  /// Capitals mark these apart from the words themselves.
  private static func symbol(of token: Int, in phrase: Phrase, classes: WordClasses) -> String {
    let word = phrase.entries[token].classes
    if phrase.tokens[token].kind == .digits { return "NUMBER" }
    if classes.categories[token] != nil { return "EXPENSE" }
    if phrase.tokens[token].name != nil { return "NAME" }
    if phrase.tokens[token].kind == .mark || word.overlaps(.functionWords) { return phrase.tokens[token].folded }
    if word.isEmpty { return phrase.words[token] < 0 ? "UNKNOWN" : "KEYWORD" }
    if word.has(.past) { return "PAST" }
    if word.has(.gerund) { return "GERUND" }
    if word.has(.mostlyVerb) { return word.has(.plural) ? "VERBS" : word.has(.noun) ? "VERB-NOUN" : "VERB" }
    if word.has(.mostlyAdverb) { return "ADVERB" }
    if word.has(.mostlyAdjective) { return "ADJECTIVE" }
    if word.has(.goods) || word.has(.service) { return "GOODS" }
    if word.has(.place) { return "PLACE" }
    if word.has(.person) { return "PERSON" }
    if word.has(.time) { return "TIME" }
    return word.has(.verb) ? "NOUN-VERB" : "NOUN"
  }
}
