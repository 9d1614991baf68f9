import Grammars
import IntentParser
import Testing

struct OptionTests {
  private func mine(_ text: String) -> [GrammarFile] { [GrammarFile(name: "mine", text: text)] }

  @Test func theBuiltInGrammarHasNoWarning() throws {
    #expect(try Grammar.compile([], extending: Grammar.englishFiles).warnings == nil)
  }

  @Test func anOptionIsCheckedAgainstEachFamilyThatCanReachIt() throws {
    let text = """
      rule spare
        spare @option=rolling | nudge @option=roling
      details limit
        <spare>
      details schedule
        <spare>
      details file
        &<spare> <-spare> | late @option=due
      """
    let warnings = try Grammar.compile(mine(text), extending: Grammar.englishFiles).warnings
    #expect(
      warnings == """
        mine:2:9: warning: 'schedule' has no option 'rolling'
        mine:2:33: warning: 'limit' has no option 'roling'; did you mean 'rolling'?
        mine:2:33: warning: 'schedule' has no option 'roling'
        """)
  }

  @Test func inTheBuiltInGrammarItIsAMistake() {
    let mistakes = #expect(throws: GrammarMistakes.self) {
      try Grammar(strictlyCompiling: Grammar.englishFiles + mine("intent talk.redo\n  zap @option=bak"))
    }
    #expect(mistakes?.description == "mine:2:7: error: 'talk' has no option 'bak'; did you mean 'back'?")
  }

  @Test func aUsersUnknownOptionsWorkAsInTheFirstRelease() throws {
    let parser = try PhraseParser.english(
      adding: "intent talk.redo\n  zap @option=anything\nintent follow-up.narrow\n  rewind @option")
    guard case .talk(let talk) = try parser.read("zap").best.intent,
      case .followUp(let followUp) = try parser.read("rewind", followsUp: true).best.intent
    else {
      Issue.record("the user's clauses were not used")
      return
    }
    #expect(talk.action == .redo && talk.bringsBack)
    #expect(followUp.goesBack)
  }
}
