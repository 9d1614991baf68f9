import ExpenseActions
import ExpenseModel
import Foundation
import Grammars
import IntentParser
import TestSupport
import Testing

/// What each verdict does. The phrases get theirs from a user's own weights, so that new weights change nothing here.
struct VerdictTests {
  private func home(scoring phrase: String, _ score: Int, by feature: String) throws -> Home {
    let home = try Home.world()
    let reading = try PhraseParser(grammar: .english).parse(phrase, people: ["Anna"]).best
    let grammar = "weights\n  \(score - reading.judgements[0].score) \(feature)\n"
    try FileManager.default.createDirectory(atPath: home.path + "/grammars", withIntermediateDirectories: true)
    try grammar.write(toFile: home.path + "/grammars/mine.grammar", atomically: true, encoding: .utf8)
    home.restart()
    return home
  }

  @Test func aDoubtfulEntryIsConfirmedOnce() throws {
    let home = try home(scoring: "zorblat 14", -30, by: "word zorblat")
    try home.play(
      """
      > zorblat 14
      Record zorblat €14.00 as spending?
      > yes
      Zorblat €14.00.
      > zorblat 15
      Zorblat €15.00.
      """)
  }

  @Test func aFamiliarDescriptionExcusesNoOtherWords() throws {
    let home = try home(scoring: "lunch 14, zorblat", -30, by: "word zorblat")
    try home.done("lunch 9")
    #expect(try home.say("lunch 14, zorblat").status == .question)
  }

  @Test(arguments: [(-30, 1), (-100, 0)])
  func yesConfirmsButNeverOverrules(score: Int, entries: Int) throws {
    let home = try home(scoring: "zorblat 14", score, by: "word zorblat")
    var surroundings = try Surroundings(variables: home.variables)
    surroundings.assumesYes = true
    #expect(Conversation(surroundings).say("zorblat 14").status == (entries == 1 ? .done : .refused))
    #expect(try home.entries.count == entries)
  }
}
