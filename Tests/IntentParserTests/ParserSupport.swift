import Grammars
import IntentParser

extension PhraseParser {
  /// The built-in grammar, with the lines of a user's file if there are any.
  static func english(adding text: String? = nil) throws -> PhraseParser {
    guard let text else { return PhraseParser(grammar: .english) }
    return PhraseParser(grammar: try Grammar(compiling: Grammar.englishFiles + [GrammarFile(name: "mine", text: text)]))
  }

  /// Reads a phrase as a conversation does, among a few people and groups.
  func read(_ phrase: String, followsUp: Bool = false, explaining: Bool = false) throws -> Interpretation {
    let known = KnownNames(people: ["Sam", "Anna", "Ben", "Will"], groups: ["Flat", "Lisbon"], grammar: grammar)
    return try parse(phrase, known: known, isAnswer: false, followsUp: followsUp, explaining: explaining)
  }
}
