import ExpenseModel
import Foundation
import TestSupport
import Testing

/// Every later release must open what each release wrote.
struct FixtureTests {
  @Test func thisReleaseHasItsFixture() throws {
    let version = try Home().run("--version").output.split(whereSeparator: \.isWhitespace)[1]
    #expect(try Fixture.all().contains { $0.version == version })
  }

  @Test(arguments: try Fixture.all())
  func theBooksAndTheirGrammarOpenAndCarryOn(fixture: Fixture) throws {
    let home = try Home(copying: fixture.path + "/books")
    try fixture.expectSameAnswers(from: home)
    let actions = try home.pipe(["usual", "tuckbox 5 euros", "read me the tally sheet", "check the books"])
    #expect(actions[0]["amount"] == "3.50" && actions[1]["category"] == "groceries" && actions[2]["type"] == "balance")
    home.restart(at: "2026-04-06T09:00:00")
    #expect(try home.entries.count { $0["description"] == "rent" } == 2)
  }

  @Test(arguments: try Fixture.all())
  func theLogAloneGivesTheSameBooks(fixture: Fixture) throws {
    let home = try Home(copying: fixture.path + "/books")
    try home.withBooks { try $0.rebuild() }
    try fixture.expectSameAnswers(from: home)
  }

  @Test(arguments: try Fixture.all())
  func theBackupRestores(fixture: Fixture) throws {
    let home = try Home()
    #expect(try home.pipe(["restore from " + fixture.copy("backup.quickspend", into: home)])[0]["receipts"].int == 1)
    try fixture.expectSameAnswers(from: home)
  }

  @Test(arguments: try Fixture.all())
  func theFolderOfEverythingRestores(fixture: Fixture) throws {
    let (home, original) = (try Home(), try Home(copying: fixture.path + "/books"))
    try home.pipe(["join " + fixture.copy("everything", into: home), "check the books"])
    #expect(try home.ledger == original.ledger)
    #expect(try home.done("how much is left") == original.done("how much is left"))
  }

  @Test(arguments: try Fixture.all())
  func theGroupsFolderCanBeJoined(fixture: Fixture) throws {
    let (home, original) = (try Home(), try Home(copying: fixture.path + "/books"))
    try home.pipe(["join \(fixture.copy("flat", into: home)) as Anna", "check the books"])
    try original.done("switch to Flat")
    #expect(try !home.net().isEmpty && home.net() == original.net() && home.net("USD") == original.net("USD"))
  }
}
