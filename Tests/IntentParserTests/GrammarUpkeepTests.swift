import Grammars
import IntentParser
import TestSupport
import Testing

/// Keeps the hand-written grammar readable, and free of lines that do nothing.
struct GrammarUpkeepTests {
  private static let files = Grammar.englishFiles.filter {
    !$0.name.contains("/lexicon/") && !$0.name.hasSuffix("/weights.grammar") && !$0.name.hasSuffix("/retired.grammar")
  }
  private static let lines = RuleLine.all(in: files)

  private let parser = PhraseParser(grammar: .english)
  private let known = KnownNames(
    people: ["Sam", "Anna", "Ben", "Chloe", "José", "Will", "Priya"], groups: ["Flat", "Lisbon"],
    accounts: ["Rainy Day", "checking"], goals: ["Disney", "laptop", "emergency fund"], grammar: .english)

  @Test func everyRowFitsIn120Columns() {
    let rows = Self.files.flatMap { $0.text.split(separator: "\n") }
    #expect(rows.filter { $0.count > 120 } == [])
  }

  @Test func costsAreFewAndNamedAndOneToALine() {
    let costs = Self.lines.flatMap(\.costs)
    let headings = Self.files.flatMap { $0.text.split(separator: "\n") }.filter { $0.hasPrefix("intent ") }
    #expect(costs.count + headings.count { $0.contains("~") } < 295)
    #expect(Set(costs).count <= 10)
    #expect(Self.lines.filter { $0.costs.contains(nil) }.map(\.place) == [])
    #expect(Self.lines.filter { $0.costs.count > 1 }.map(\.place) == [])
  }

  @Test func everyLineWithACostOrALookaheadHasAnExample() {
    let hard = Self.lines.filter { !$0.costs.isEmpty || $0.looksAhead }
    #expect(hard.filter(\.examples.isEmpty).map(\.place) == [])
  }

  @Test func everyExampleUsesItsLineAndEveryLineIsUsed() throws {
    var unused = Set(Self.lines.filter { !$0.isWordList }.map(\.place))
    var seen: Set<Int> = []
    func read(_ phrase: String, isAnswer: Bool) throws -> Set<LineUse> {
      let uses = try parser.linesUsed(by: phrase, known: known, isAnswer: isAnswer)
      for use in uses where seen.insert(use.line).inserted { unused.remove(parser.grammar.place(ofLine: use.line)) }
      return uses
    }

    for line in Self.lines {
      for example in line.examples {
        // A cost counts for nothing in a lookahead.
        let isUsed = try [false, true].contains { isAnswer in
          try read(example, isAnswer: isAnswer).contains {
            (line.costs.isEmpty || !$0.isPeek) && parser.grammar.place(ofLine: $0.line) == line.place
          }
        }
        if !isUsed { Issue.record("\(line.place) has no part in reading its example, '\(example)'") }
      }
    }

    let cases = try PhraseCase.files.flatMap(PhraseCase.all)
    let phrases = Set(try cases.flatMap { $0.given + $0.turns } + IntentCase.all.map(\.phrase))
    let answers = Set(cases.flatMap { $0.turns.dropFirst() })
    for answer in answers where !unused.isEmpty { _ = try read(answer, isAnswer: true) }
    for phrase in phrases where !unused.isEmpty { _ = try read(phrase, isAnswer: false) }
    #expect(unused.sorted() == [], "give each of these lines an example or a case, or remove it")
  }
}
