import ExpenseModel
import TestSupport
import Testing

struct PhraseTests {
  /// Every case must be right. One marked "may_miss" may instead ask or refuse, but never store the wrong thing.
  @Test(arguments: PhraseCase.files)
  func everyCaseIsUnderstood(file: String) throws {
    let world = try Home.world()
    world.restart()
    for phrase in try PhraseCase.all(in: file) {
      let (verdict, reply) = try phrase.run(from: world)
      let mayMiss = phrase.fields["may_miss"].isTrue
      if verdict == .wrong || (verdict == .missed && !mayMiss) {
        Issue.record("\(verdict): \(phrase.turns) → \(reply)")
      }
    }
  }
}
