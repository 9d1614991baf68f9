/// Lists what the judge weighs about one entry or command.
struct FeatureFinder {
  /// Past this many, more words say nothing new.
  private static let countLimit = 6
  private static let narrowLead = 10

  private let segment: Segment
  private let phrase: Phrase
  private let classes: WordClasses
  private let pieces: [Outline.Piece]
  private var features: [Feature] = []

  /// `lead` is how much dearer the best reading of another family is, if there is one.
  static func features(
    of segment: Segment, steps: ArraySlice<Step>, intent: String, lead: Int?, phrase: Phrase, classes: WordClasses
  ) -> [Feature] {
    let pieces = Outline(steps, phrase: phrase, classes: classes).pieces
    var finder = FeatureFinder(segment: segment, phrase: phrase, classes: classes, pieces: pieces)
    finder.features.reserveCapacity(pieces.count * 6 + 12)
    finder.add(.intent, "any")
    finder.add(.intent, intent)
    if let lead { finder.add(.lead, intent, lead < narrowLead ? "narrow" : "wide") }
    finder.addWords()
    finder.addNeighbours()
    let shape = segment.captures.amountShape
    finder.addSigns(intent: intent, shape: shape)
    finder.addUnexplained(isCommand: segment.captures.has(.action), shape: shape)
    return finder.features
  }

  private mutating func add(_ kind: Feature.Kind, _ first: String, _ second: String = "", _ third: String = "") {
    features.append(Feature(kind, first, second, third))
  }

  /// A word as it is weighed: nil for a number or a name, which say nothing of other phrases.
  private func word(_ position: Int) -> String? {
    guard phrase.tokens.indices.contains(position), phrase.tokens[position].kind != .digits else { return nil }
    let isName =
      phrase.tokens[position].name != nil || phrase.names.contains { $0.start == position && $0.isPersonOrGroup }
    return isName ? nil : phrase.tokens[position].folded
  }

  private mutating func addWords() {
    for piece in pieces {
      let isLeftover = piece.owner == .leftover
      let wordClass = phrase.entries[piece.tokens.lowerBound].classes.intersection(.functionWords).first
      add(isLeftover ? .leftover : .clause, (isLeftover ? wordClass?.rawValue : nil) ?? piece.symbol)
      for position in piece.tokens {
        guard let word = word(position) else { continue }
        add(isLeftover ? .word : .said, word)
        if let next = self.word(position + 1) { add(.words, word, next) }
      }
    }
    if let first = pieces.first.flatMap({ word($0.tokens.lowerBound) }) { add(.opens, first) }
  }

  private mutating func addNeighbours() {
    var beforeLast = ""
    var last = "^"
    for index in 0...pieces.count {
      let symbol = index < pieces.count ? pieces[index].symbol : "$"
      add(.pair, last, symbol)
      if index > 0 { add(.triple, beforeLast, last, symbol) }
      beforeLast = last
      last = symbol
    }
  }

  private mutating func addSigns(intent: String, shape: String) {
    let verb = segment.captures.has(.kind) ? "kind" : segment.captures.text(.evidence) ?? "no-verb"
    let description = descriptionSort
    if let mood = segment.captures.text(.mood) { add(.clause, mood, verb) }
    if segment.captures.has(.into) || segment.captures.has(.goal) { add(.signs, "own-money", description) }
    add(.amount, shape)
    add(.amount, shape, intent)
    add(.amount, shape, verb)
    add(.description, description)
    add(.description, description, verb)
    add(.signs, shape, description)
    add(.signs, shape, description, verb)
    guard let index = pieces.firstIndex(where: { $0.owner == .amount }) else { return }
    add(.before, index > 0 ? pieces[index - 1].symbol : "^", shape)
    add(.after, index + 1 < pieces.count ? pieces[index + 1].symbol : "$", shape)
    if let word = word(pieces[index].tokens.lowerBound - 1) { add(.before, word) }
    if let word = word(pieces[index].tokens.upperBound) { add(.after, word) }
  }

  private var descriptionSort: String {
    let tokens = segment.wording.tokens
    guard !tokens.isEmpty else { return "none" }
    let head = tokens.contains { classes.categories[$0] != nil } ? "expense" : isGoods(tokens) ? "goods" : "other"
    if tokens.allSatisfy({ phrase.tokens[$0].name != nil }) { return "name" }
    return tokens.contains(where: isUnexplained) ? head + "-sentence" : head
  }

  private func isGoods(_ tokens: [Int]) -> Bool {
    tokens.contains { phrase.entries[$0].classes.overlaps(LexicalClasses(.goods, .service)) }
  }

  private func isUnexplained(_ token: Int) -> Bool { classes.sentenceClass(of: token, in: phrase) != nil }

  private mutating func addUnexplained(isCommand: Bool, shape: String) {
    let leftovers = pieces.filter { $0.owner == .leftover && phrase.tokens[$0.tokens.lowerBound].kind == .word }
    let amountStart = pieces.first { $0.owner == .amount }?.tokens.lowerBound ?? .max
    var count = 0
    for token in leftovers.map(\.tokens.lowerBound) {
      guard let wordClass = classes.sentenceClass(of: token, in: phrase) else { continue }
      count += 1
      add(.unexplained, wordClass.rawValue, token < amountStart ? "before" : "after")
    }
    let sort = isCommand ? "command" : "entry"
    let counted = String(min(count, Self.countLimit))
    add(.unexplained, counted, sort)
    add(.unexplained, counted, shape)
    add(.length, String(min(leftovers.count, Self.countLimit)), sort)
    if count == 0, leftovers.count < Self.countLimit { add(.length, "terse", shape) }
  }
}

extension [Capture] {
  /// What sort of number the amount is. Few numbers but prices have a currency or cents.
  fileprivate var amountShape: String {
    guard let capture = self[.amount] ?? self[.payment]?.parts[.amount] else { return "none" }
    let amount = SpokenAmount(capture.parts)
    guard amount.currencies.isEmpty else { return "currency" }
    guard case .number(let number) = amount.sum else { return "sum" }
    let isSpelled = capture.text.first?.isNumber != true
    switch (number.decimals, number.digits) {
    case (0, ...12): return isSpelled ? "small-word" : "small"
    case (0, 1900...2099): return "year"
    case (0, ..<1000): return isSpelled ? "whole-word" : "whole"
    case (0, _): return "large"
    case (2, _) where amount.looksLikeTime: return isSpelled ? "time-word" : "time"
    case (2, _): return "cents"
    default: return "fraction"
    }
  }
}
