import ExpenseModel
import Foundation
import TestSupport
import Testing

/// Release 1.0.0 left the accent on letters such as "ḥ". Scripts/write-accented-books had it write these files.
struct AccentTests {
  private let folder = Home.root.path + "/Tests/AccentedBooks"

  private func books() throws -> Home { try Home(copying: folder + "/books") }

  private func copy(_ name: String, into home: Home) throws -> String {
    try FileManager.default.copyItem(atPath: "\(folder)/\(name)", toPath: home.file(name))
    return try home.file(name)
  }

  @Test func theBooksAndTheirBackupAreSoundAndCanBeSearched() throws {
    let restored = try Home()
    try restored.pipe(["restore from " + copy("backup.quickspend", into: restored)])
    for home in [try books(), restored] {
      let answers = try home.pipe(["check the books", "how much did I spend on hummus", "how much on ḥummus"])
      #expect(answers.dropFirst().map(\.["totals"]["EUR"]) == ["4.00", "4.00"])
    }
  }

  @Test(arguments: ["h", "ḥ", "h\u{323}"])
  func rulesLimitsShortcutsAndBillsStillMatch(letter: String) throws {
    let home = try books()
    #expect(try home.say("\(letter)ummus 3").say.contains("€23.00 left"))
    #expect(try home.entries.contains { $0["amount"] == "3.00" && $0["category"] == "groceries" })
    #expect(try home.done("\(letter)alib")["description"] == "milk")
    #expect(try home.say("paid \(letter)ammam 25").text.contains("settles the one due"))
  }

  @Test func aRuleOrShortcutSaidAgainReplacesTheOldOne() throws {
    let home = try books()
    try home.pipe(["put hummus under gifts", "when I say halib I mean tea 1"])
    #expect(try home.done("ḥummus 3")["category"] == "gifts")
    #expect(try home.done("ḥalib")["description"] == "tea")
  }

  @Test func filesAreNotImportedTwice() throws {
    let home = try books()
    let lines = try ["trip", "family"].map { try "import \(copy($0 + ".csv", into: home)) into \($0)" }
    #expect(try home.pipe(lines).map(\.["added"].int) == [0, 0])
  }

  @Test func namesakesStayTwoPeople() throws {
    let home = try books()
    try home.pipe(["lent Hasan 1", "lent Ḥasan 2"])
    #expect(try home.net()["Hasan"] == "-16.00" && home.net()["Ḥasan"] == "-19.00")
    #expect(try home.say("lent Ḫasan 3").say == "Who do you mean, Hasan or Ḥasan?")
  }

  @Test func aSharedFolderJoinsNoOneWhomTheOtherDeviceKeepsApart() throws {
    let home = try Home()
    try home.pipe(["join \(copy("flat", into: home)) as Ḥasan"])
    #expect(try home.net() == ["Sam": "20.00", "Hasan": "-10.00", "Ḥasan": "-10.00"])
  }

  @Test func newBooksHaveOnePersonHoweverTheNameIsTyped() throws {
    let home = try Home()
    try home.pipe(["add Ḥasan", "lent H\u{323}asan 5", "lent hasan 1"])
    #expect(try home.net() == ["me": "6.00", "Ḥasan": "-6.00"])
  }
}
