import Grammars
import IntentParser

// Parses each line of standard input, and prints the mean and the longest time that one took, in milliseconds.
let phrases = Array(AnyIterator { readLine() })
let parser = PhraseParser(grammar: .english)
let known = KnownNames(
  people: ["Sam", "Anna", "Ben", "Chloe", "José", "Will", "Priya"], groups: ["Flat", "Lisbon"], grammar: .english)
let times = try phrases.map { phrase in
  try ContinuousClock().measure { _ = try parser.parse(phrase, known: known, isAnswer: false) } / .milliseconds(1)
}
print(times.reduce(0, +) / Double(times.count), times.max() ?? 0)
