import IntentParser
import Testing

/// These use small grammars of their own, which compile at once.
struct NotationTests {
  private static let base = GrammarFile(
    name: "base", text: "costs\n  unlikely = 3\nrule groceries\n  bread\ndetails record\n  <groceries>")

  private func compile(_ text: String) throws(GrammarMistakes) -> (grammar: Grammar, warnings: String?) {
    try Grammar.compile([GrammarFile(name: "mine", text: text)], extending: [Self.base])
  }

  private func read(_ phrase: String, with text: String) throws -> Reading {
    try PhraseParser(grammar: try compile(text).grammar).parse(phrase).best
  }

  @Test(arguments: [
    ("rule grocries\n  hurleys", "mine:1:1: warning: nothing uses the rule 'grocries'; did you mean 'groceries'?"),
    ("rule outer\n  <inner> [<outer>]\nrule inner\n  x", "mine:1:1: warning: nothing uses the rule 'outer'"),
    ("rule groceries\n  <corner-shop>\nrule corner-shop\n  hurleys", nil),
    ("rule shop\n  hurleys\nintent talk.undo\n  oops !<shop>", nil),
  ])
  func aNewRuleThatNothingUsesIsAWarning(text: String, warning: String?) throws {
    #expect(try compile(text).warnings == warning)
  }

  @Test(arguments: [
    ("rule a\n  tea ~unlikley", "mine:2:7: error: there is no cost 'unlikley'; did you mean 'unlikely'?"),
    ("rule a\n  tea ~1000", "mine:2:7: error: expected a cost such as ~unlikely or ~3"),
    ("costs\n  rare = lots", "mine:2:3: error: expected a name and a cost, such as 'unlikely = 3'"),
    ("rule a\n  (tea |\n    # hot\n    <cofee>)", "mine:4:5: error: there is no rule 'cofee'"),
    ("rule a\n  (tea | coffee\n  milk", "mine:2:16: error: expected ')'"),
    ("rule a\n  tea |\n  milk", "mine:2:8: error: there is nothing to match here"),
  ])
  func aMistakeIsReportedWithItsPlace(text: String, message: String) {
    #expect(#expect(throws: GrammarMistakes.self) { try compile(text) }?.description == message)
  }

  @Test func aNamedCostCountsAsItsNumber() throws {
    let text = "intent talk.undo\n  plain\n  bare ~3\n  named ~unlikely\n  own ~pet\ncosts\n  pet = -2"
    let costs = try ["plain", "bare", "named", "own"].map { try read($0, with: text).cost }
    #expect(costs.map { $0 - costs[0] } == [0, 3, 3, -2])
  }

  @Test(arguments: ["take it back", "take that away", "oops", "whoops"])
  func aLineGoesOnAfterAnOpenBracketOrABar(phrase: String) throws {
    let reading = try read(
      phrase, with: "intent talk.undo\n  (take (it | that)\n    (back | away)) | oops |\n    whoops")
    #expect(reading.name == "talk.undo" && reading.parts.map(\.rule) == ["mine:2"])
  }

  @Test(arguments: ["oops", #"oops \("#, #"oops \|"#])
  func aDeeperIndentAloneStartsALine(first: String) throws {
    #expect(try read("whoops", with: "intent talk.undo\n  \(first)\n    whoops").parts.map(\.rule) == ["mine:3"])
  }

  @Test func anExampleBelongsToTheLineBelowIt() {
    let text = "rule a\n  tea\n  # Why.\n  # > big mug\n  !small <word> mug ~2\n  milk"
    let lines = RuleLine.all(in: [GrammarFile(name: "mine", text: text)])
    #expect(lines.map(\.examples) == [[], ["big mug"], []])
    #expect(lines.map(\.looksAhead) == [false, true, false])
    #expect(lines.map(\.costs) == [[], [nil], []])
  }

  /// Thirty words fit sixty optional ones in 10^17 ways.
  @Test(arguments: ["[la]", "[<word>]", "[la ~-1 | la ~1]", "[la | la la]", "[la @glue | la @polite]"])
  func aLineOfManyOptionalWordsMatches(optional: String) throws {
    let text = "intent talk.undo\n  sing " + String(repeating: optional + " ", count: 60) + "off"
    let song = "sing " + String(repeating: "la ", count: 30)
    let reading = try read(song + "off", with: text)
    #expect(reading.name == "talk.undo" && reading.parts.count == 1)
    #expect(try read(song + "on", with: text).name != "talk.undo")
  }
}
