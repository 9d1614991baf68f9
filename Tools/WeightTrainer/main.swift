import Foundation
import IntentParser

// Usage: WeightTrainer GRAMMARS PHRASES [--misses]
// Writes weights.grammar in the first folder from the cases in the second, and prints how it does on unseen cases.
let grammars = URL(fileURLWithPath: CommandLine.arguments[1])
let output = "weights.grammar"

let names = try FileManager.default.subpathsOfDirectory(atPath: grammars.path)
let files = try names.filter { $0.hasSuffix(".grammar") && $0 != output }.sorted().map { name in
  GrammarFile(name: name, text: try String(contentsOf: grammars.appendingPathComponent(name), encoding: .utf8))
}
let grammar = try Grammar(compiling: files)
let parser = PhraseParser(grammar: grammar)
let people = ["Sam", "Anna", "Ben", "Chloe", "José", "Will", "Priya"]
let goals = ["Disney", "Japan", "car", "wedding", "emergency fund", "laptop", "house deposit"]
let known = KnownNames(people: people, groups: ["Flat", "Lisbon"], goals: goals, grammar: grammar)

let cases = try Case.all(in: URL(fileURLWithPath: CommandLine.arguments[2]))
let samples = cases.flatMap { Sample.samples(of: $0, parser: parser, known: known) }

let heading = ["# Written by `make weights`. docs/judge.md says what the features are.", "", "weights"]
let lines = Learner(samples).weights().sorted { $0.key < $1.key }.map { "  \($0.value) \($0.key)" }
let text = (heading + lines).joined(separator: "\n") + "\n"
let path = grammars.appendingPathComponent(output)
// An unchanged file keeps its time, so that nothing is built again.
if text != (try? String(contentsOf: path, encoding: .utf8)) {
  try text.write(to: path, atomically: true, encoding: .utf8)
}

let trial = Trial(samples)
print("\(lines.count) weights from \(cases.count) cases. Of those that the rules alone would store, unseen:")
for line in trial.summary + (CommandLine.arguments.contains("--misses") ? trial.misses : []) { print(line) }
