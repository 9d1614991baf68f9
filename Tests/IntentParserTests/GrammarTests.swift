import Grammars
import IntentParser
import Testing

struct GrammarTests {
  @Test(arguments: [
    ("rule a\n  (tea | coffee", "mine:2:16: error: expected ')'"),
    ("rule a\n  big <expense-wrd>", "mine:2:7: error: there is no rule 'expense-wrd'; did you mean 'expense-word'?"),
    ("intent balance.shw\n  tally", "mine:1:1: error: there is no intent 'balance.shw'; did you mean 'balance.show'?"),
    ("rule a\n  x {amont}", "mine:2:5: error: there is no slot 'amont'; did you mean 'amount'?"),
    ("details talk\n  {amount}", "mine:2:3: error: 'talk' has no slot 'amount'"),
    ("intent talk.undo\n  [oops]", "mine:2:3: error: a clause must match at least one word"),
    ("rule a\n  <a> b", "mine:2:3: error: rule 'a' begins with itself, so it would never end"),
    ("  tea", "mine:1:3: error: this line needs a heading above it, such as 'rule NAME'"),
  ])
  func aMistakeIsReportedWithItsPlace(text: String, message: String) {
    let mistakes = #expect(throws: GrammarMistakes.self) {
      try Grammar(compiling: Grammar.englishFiles + [GrammarFile(name: "mine", text: text)])
    }
    #expect(mistakes?.description == message)
  }

  /// Joining all that starts alike here would take a state for each subset of the lines.
  @Test func linesThatOverlapInEveryWayCompileAndMatch() throws {
    let lines = (0..<30).map { line in
      "  " + (0..<30).map { $0 == line ? "zig" : "(zig | zag)" }.joined(separator: " ")
    }
    let mine = GrammarFile(name: "mine", text: "intent balance.show\n" + lines.joined(separator: "\n"))
    let parser = PhraseParser(grammar: try Grammar(compiling: Grammar.englishFiles + [mine]))
    let zags = String(repeating: "zag ", count: 29)
    #expect(try parser.parse(zags + "zig").best.name == "balance.show")
    #expect(try parser.parse(zags + "zag").best.name != "balance.show")
  }
}
