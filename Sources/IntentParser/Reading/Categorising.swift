extension WordClasses {
  /// The category of the first expense words among these tokens. In "coffee table" the last word decides.
  func category(of tokens: some Sequence<Int>) -> String? {
    let found = tokens.map { categories[$0] }
    let compound = found.drop { $0 == nil || $0 == "" }.prefix { $0 != nil }.compactMap { $0 }
    return compound.last { !$0.isEmpty } ?? (found.contains { $0 != nil } ? "" : nil)
  }
}

extension Phrase {
  /// The category of a description: by its expense words, or else by its shop, or else by the kind of its head noun.
  func category(of description: [Int], byExpenseWords known: String?, grammar: Grammar) -> String? {
    guard let first = description.first else { return known }
    if let place = shops.first(where: { Array($0.tokens) == description }), isPlace(first),
      let category = place.category
    {
      return category
    }
    guard known?.isEmpty != false else { return known }
    // An everyday word is a shop only as the whole description, or after a small word, as in "at Shell".
    let shop = shops.first { shop in
      let start = shop.tokens.lowerBound
      guard description.contains(start), !description.contains(where: { isWord($0) && $0 == shop.tokens.upperBound })
      else { return false }
      return start == first || entries[start - 1].classes.has(.preposition)
    }
    if let category = shop?.category { return category }
    let nounPhrase = description.drop(while: isFunctionWord).prefix { isWord($0) && !isFunctionWord($0) }
    return nounPhrase.last.flatMap { Lexicon(grammar).category(of: entries[$0]) } ?? known
  }

  /// "at Boots" is the chemist's, and "on boots" is not.
  private func isPlace(_ token: Int) -> Bool { token > 0 && isCapital(token) && capitalsMatter }
  private func isWord(_ token: Int) -> Bool { tokens[token].kind == .word }
  private func isFunctionWord(_ token: Int) -> Bool { entries[token].classes.overlaps(.functionWords) }
}
