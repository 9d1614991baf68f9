extension WordClasses {
  private static let ofSentencesOnly = LexicalClasses(
    .negation, .modal, .auxiliary, .pronoun, .comparative, .interjection, .questionWord)
  private static let nameParts = LexicalClasses(.noun, .adjective)

  /// The class by which a word has no place in a noun phrase, or nil if it has one there.
  func sentenceClass(of token: Int, in phrase: Phrase) -> LexicalClass? {
    guard categories[token] == nil, phrase.tokens[token].kind == .word else { return nil }
    let word = phrase.entries[token].classes
    if word.overlaps(.functionWords) {
      if word.has(.determiner) || word.has(.nameJoiner) { return nil }
      if let found = word.intersection(Self.ofSentencesOnly).first { return found }
      // "Coffee for the road" is a noun phrase, and "waiting on" is not.
      guard word.has(.preposition) else { return .conjunction }
      return nil
    }
    if word.has(.mostlyAdverb) { return .adverb }
    guard word.has(.mostlyVerb) || word.has(.past) else { return nil }
    // A verb before a noun describes it, as in "fried rice" and "drive belt".
    if token + 1 < phrase.tokens.count, isNoun(token + 1, in: phrase), word.has(.past) || word.overlaps(Self.nameParts)
    {
      return nil
    }
    // After a noun it may be one too, as in "car wash".
    if word.has(.noun), token > 0, isNoun(token - 1, in: phrase), !word.has(.past) { return nil }
    return word.has(.past) ? .past : .verb
  }

  private func isNoun(_ token: Int, in phrase: Phrase) -> Bool {
    let word = phrase.entries[token].classes
    guard phrase.tokens[token].kind == .word, !word.overlaps(.functionWords) else { return false }
    return categories[token] != nil || word.has(.noun) || word.isEmpty
  }
}
