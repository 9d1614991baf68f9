/// A phrase cut into tokens, with what each token could be.
struct Phrase {
  struct NameMatch {
    let start: Int
    let end: Int
    let name: String
    let terminal: Terminal

    /// The name of an account or a goal is an ordinary word wherever no clause asks for one.
    var isPersonOrGroup: Bool { terminal != .knownAccount && terminal != .knownGoal }
  }

  /// With fewer words than this, a capital on each may still mean that each is a name.
  private static let headlineLength = 4
  private static let currencyCodeLength = 3
  /// A word of these classes is meant as it stands, however near a keyword it is.
  private static let neverMistyped = LexicalClasses(.goods, .service, .place, .person, .shop)

  let text: String
  let tokens: [Token]
  /// Each token's word in the grammar, or -1.
  private(set) var words: [Int32]
  /// For a token that the grammar lacks, the keyword that it may be a typo of, or -1.
  private(set) var guesses: [Int32]
  let names: [NameMatch]
  /// What the lexicon says of each token.
  let entries: [Lexicon.Entry]
  let shops: [KnownShop]
  /// Capitals say nothing in a phrase that is shouted, or in which every word has one.
  let capitalsMatter: Bool

  init(_ text: String, tokens: [Token], grammar: Grammar, known: KnownNames) {
    self.text = text
    self.tokens = tokens
    let words = tokens.map { $0.name == nil ? Int32(grammar.ordinaryWord($0.folded) ?? -1) : -1 }
    let lexicon = Lexicon(grammar)
    var entries = tokens.map(lexicon.entry(of:))
    shops = lexicon.shops(among: tokens, entries: entries)
    // "Boots" and "Next" are words first.
    for shop in shops where shop.tokens.count == 1 && words[shop.tokens.lowerBound] < 0 {
      if entries[shop.tokens.lowerBound].classes.isEmpty { entries[shop.tokens.lowerBound].classes.insert(.shop) }
    }
    var guesses = [Int32](repeating: -1, count: tokens.count)
    var names: [NameMatch] = []
    for (start, token) in tokens.enumerated() where token.name == nil {
      func find(_ terminal: Terminal, in index: [String: [KnownNames.Name]]) {
        for name in index[token.folded] ?? [] where tokens[start...].starts(with: name.words, by: { $0.folded == $1 }) {
          names.append(NameMatch(start: start, end: start + name.words.count, name: name.text, terminal: terminal))
        }
      }
      find(.knownPerson, in: known.people)
      find(.knownGroup, in: known.groups)
      find(.knownAccount, in: known.accounts)
      find(.knownGoal, in: known.goals)
      guard words[start] < 0, token.kind == .word, !names.contains(where: { $0.end > start }) else { continue }
      if let name = known.person(like: token.folded, in: grammar) {
        names.append(NameMatch(start: start, end: start + 1, name: name, terminal: .likeKnownPerson))
      }
      guard !entries[start].classes.overlaps(Self.neverMistyped) else { continue }
      let mayBeName = start > 0 && text.unicodeScalars[token.range.lowerBound].isCapital
      guesses[start] = Int32(grammar.keyword(mistypedAs: token.folded, mayBeName: mayBeName) ?? -1)
    }
    self.words = words
    self.guesses = guesses
    self.names = names
    self.entries = entries
    let spoken = tokens.filter { $0.kind == .word && !$0.isGlued }
    capitalsMatter =
      spoken.count < Self.headlineLength || spoken.contains { text.unicodeScalars[$0.range.lowerBound].isSmallLetter }
  }

  /// The phrase with the words of a bank's alert known. A bank makes no typos, so none is guessed at.
  func asAlert(in grammar: Grammar) -> Phrase {
    var phrase = self
    phrase.words = tokens.map { Int32(grammar.vocabulary.id(of: $0.folded) ?? -1) }
    phrase.guesses = guesses.map { _ in -1 }
    return phrase
  }

  /// The phrase as typed, from the first of these tokens to the last.
  func text(of range: Range<Int>) -> Substring {
    guard !range.isEmpty else { return "" }
    return Substring(
      text.unicodeScalars[tokens[range.lowerBound].range.lowerBound..<tokens[range.upperBound - 1].range.upperBound])
  }

  /// A bit for each terminal that holds at a position, which may be the end.
  func terminals(at position: Int) -> Int {
    guard position < tokens.count else { return 1 << Terminal.end.index }
    var bits = 1 << Terminal.anything.index
    func note(_ terminal: Terminal, if holds: Bool = true) { if holds { bits |= 1 << terminal.index } }
    let kind = tokens[position].kind
    let isGlued = tokens[position].isGlued
    note(.digits, if: kind == .digits)
    note(.word, if: kind == .word)
    let isUnknown = kind == .word && words[position] < 0 && tokens[position].name == nil
    note(.unknownWord, if: isUnknown && !names.contains { $0.isPersonOrGroup && ($0.start..<$0.end) ~= position })
    note(.start, if: position == 0)
    note(.glued, if: isGlued)
    note(.afterMark, if: position == 0 || (tokens[position - 1].kind == .mark && !isGlued))
    for name in names where name.start == position { note(name.terminal) }
    guard !text.unicodeScalars[tokens[position].range.lowerBound].isSmallLetter else { return bits }
    note(.capital)
    if isAllCapitals(position) {
      // In a shouted phrase they mean nothing, unless every word may be a currency's code.
      let hasOnlyCodes = tokens.allSatisfy { $0.kind != .word || $0.folded.count == Self.currencyCodeLength }
      note(.capitals, if: hasOnlyCodes || text.unicodeScalars.contains(where: \.isSmallLetter))
    } else if capitalsMatter, position > 0 {
      note(.midCapital, if: ![".", "!", "?"].contains(tokens[position - 1].folded))
    }
    return bits
  }

  func isCapital(_ position: Int) -> Bool { text.unicodeScalars[tokens[position].range.lowerBound].isCapital }

  /// Whether no space stands before a token, though a dash between words may, which is no token.
  func isUnspaced(_ position: Int) -> Bool {
    guard position > 0, position < tokens.count else { return false }
    let end = tokens[position - 1].range.upperBound
    let start = tokens[position].range.lowerBound
    return end <= start && !text.unicodeScalars[end..<start].contains(where: \.isBlank)
  }

  /// Whether a mark is inside a name, as in "B&Q", "booking.com" and "H. Samuel".
  func joinsWords(_ position: Int) -> Bool {
    guard tokens[position].kind == .mark, tokens[position].folded != ",", isUnspaced(position),
      position + 1 < tokens.count, tokens[position - 1].kind == .word, tokens[position + 1].kind == .word
    else { return false }
    let followsInitial = tokens[position].folded == "." && tokens[position - 1].folded.count == 1
    return isUnspaced(position + 1) || followsInitial
  }

  /// Whether a stop follows a single letter, as the last one of "A.P.C." does.
  func closesInitial(_ position: Int) -> Bool {
    isUnspaced(position) && tokens[position].folded == "." && tokens[position - 1].kind == .word
      && tokens[position - 1].folded.count == 1
  }

  private func isAllCapitals(_ position: Int) -> Bool {
    let scalars = text.unicodeScalars[tokens[position].range]
    return scalars.allSatisfy(\.isCapital) && scalars.count > 1
  }
}
