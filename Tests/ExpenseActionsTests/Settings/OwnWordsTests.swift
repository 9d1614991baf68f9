import ExpenseModel
import Foundation
import TestSupport
import Testing

struct OwnWordsTests {
  @Test func theUsersFilesExtendTheGrammarAndAMistakeInThemHarmsNothing() throws {
    let home = try Home.world("lent Anna 5")
    let file = home.path + "/grammars/mine.grammar"
    try FileManager.default.createDirectory(atPath: home.path + "/grammars", withIntermediateDirectories: true)
    try "rule groceries\n  hurleys\nintent balance.show\n  scores on the doors\n".write(
      toFile: file, atomically: true, encoding: .utf8)
    home.restart()
    #expect(try home.done("hurleys 12")["category"] == "groceries")
    #expect(try home.done("scores on the doors")["type"] == "balance")

    try "rule groceries\n  (hurleys\n  <nope>\n".write(toFile: file, atomically: true, encoding: .utf8)
    home.restart()
    let reply = try home.say("coffee 3")
    #expect(reply.status == .done && reply.text.contains("mine.grammar:2:") && reply.text.contains("mine.grammar:3:3"))
  }

  @Test func aShortcutStandsForItsPhraseUntilItIsForgotten() throws {
    let home = try Home.world("when I say usual I mean coffee 3.50")
    let entry = try home.done("usual with Anna yesterday")
    #expect([entry["amount"], entry["date"], entry["owed"]["Anna"]] == ["3.50", "2026-03-17", "1.75"])
    try home.done("forget the shortcut usual")
    #expect(try home.say("usual").status != .done)
  }

  @Test func anUnknownOptionIsToldOnceAndTheFileStillWorks() throws {
    let home = try Home.world()
    try FileManager.default.createDirectory(atPath: home.path + "/grammars", withIntermediateDirectories: true)
    let grammar = "rule groceries\n  hurleys\ndetails limit\n  carrying on @option=rollling\n"
    try grammar.write(toFile: home.path + "/grammars/mine.grammar", atomically: true, encoding: .utf8)
    home.restart()
    let reply = try home.say("hurleys 12")
    #expect(reply.actions.first?.entries.first?.category == "groceries")
    #expect(reply.text.contains("mine.grammar:4:") && reply.text.contains("did you mean 'rolling'"))
    home.restart()
    #expect(try !home.say("coffee 3").text.contains("mine.grammar"))
  }
}
