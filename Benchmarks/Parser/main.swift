import Grammars
import IntentParser

// Reads phrases from standard input, a line each, and prints how many the parser reads in a second.
let phrases = Array(AnyIterator { readLine() })
let parser = PhraseParser(grammar: .english)
let known = KnownNames(
  people: ["Sam", "Anna", "Ben", "Chloe", "José", "Will", "Priya"], groups: ["Flat", "Lisbon"], grammar: .english)
let elapsed = ContinuousClock().measure {
  for phrase in phrases { _ = try? parser.parse(phrase, known: known, isAnswer: false) }
}
print(Double(phrases.count) / (elapsed / .seconds(1)))
