/// What a small grammar of its own finds in a phrase, apart from any reading of it.
///
/// Its words stay out of the main grammar, where each would stop being an unknown word, and it costs nothing until
/// it is asked.
package struct Clues {
  private let matcher: Matcher

  /// `spelling` is the grammar whose spellings apply.
  package init(in text: String, by grammar: Grammar, spelling: Grammar, known: KnownNames) {
    let tokens = Tokenizer { spelling.spelling(of: $0) }.tokens(in: text).prefix(PhraseParser.tokenLimit)
    matcher = Matcher(grammar: grammar, phrase: Phrase(text, tokens: Array(tokens), grammar: grammar, known: known))
  }

  /// Whether a rule matches anywhere.
  package func has(rule name: String) -> Bool { firstMatch(of: name) != nil }

  /// Where in the text the words are that a rule's first match puts in `{name: ...}`.
  package func words(markedBy name: String) -> Range<String.Index>? {
    guard let match = firstMatch(of: name), let marked = matcher.captures(endingAt: match.node)[.name] else {
      return nil
    }
    let tokens = matcher.phrase.tokens[marked.tokens]
    guard let first = tokens.first, let last = tokens.last else { return nil }
    return first.range.lowerBound..<last.range.upperBound
  }

  private func firstMatch(of name: String) -> Match? {
    guard let rule = matcher.grammar.rule(named: name) else { return nil }
    for position in matcher.phrase.tokens.indices {
      if let match = matcher.longestMatch(rule, at: position) { return match }
    }
    return nil
  }
}
