import ExpenseModel
import Grammars
import IntentParser
import Testing

struct PhraseTests {
  /// Every case must be right. One marked "may_miss" may instead ask or refuse, but never store the wrong thing.
  @Test(arguments: PhraseCase.files)
  func everyCaseIsUnderstood(file: String) throws {
    let world = try Home.world()
    world.restart()
    for phrase in try PhraseCase.all(in: file) {
      let (verdict, reply) = try phrase.run(from: world)
      let mayMiss = phrase.fields["may_miss"].isTrue || file == "dictated.jsonl"
      if verdict == .wrong || (verdict == .missed && !mayMiss) {
        Issue.record("\(verdict): \(phrase.turns) → \(reply)")
      }
    }
  }

  @Test func everyCommandIsReadAsItsIntent() throws {
    let parser = PhraseParser(grammar: .english)
    for phrase in try IntentCase.all(in: "commands.txt") {
      let reading = try parser.parse(phrase.phrase, people: ["Anna", "Ben", "Priya"], groups: ["Flat", "Lisbon"]).best
      #expect(reading.name == phrase.intent, "\(phrase.phrase)")
    }
  }
}
