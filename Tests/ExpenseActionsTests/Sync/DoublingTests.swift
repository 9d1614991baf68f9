import ExpenseModel
import Foundation
import TestSupport
import Testing

/// One bill, schedule or statement on two devices that have not heard from each other.
struct DoublingTests {
  private static let statement = "Date,Description,Amount,Currency\n2026-03-02,Lidl,-30,EUR\n2026-03-03,Aldi,-12,EUR\n"

  private func travel(_ flat: Flatmates, to time: String) throws {
    for home in [flat.sam, flat.anna] {
      home.restart(at: time)
      try home.done("hello")
    }
  }

  @Test func oneScheduleMadeTwiceIsPointedOut() throws {
    let flat = try Flatmates()
    for home in [flat.sam, flat.anna] { try home.done("rent 900 on the 1st of every month") }
    let told = try flat.settle()
    #expect(told.sam.contains("Two schedules look like one bill") && told.anna.contains("Two schedules look like"))
    flat.sam.restart(at: "2026-04-01T09:00:00")
    #expect(try flat.sam.say("hello").say.contains("Two schedules look like one bill"))
    #expect(try flat.sam.say("stop the rent").status == .question)
    try flat.sam.done("the second")
    flat.sam.restart(at: "2026-05-01T09:00:00")
    #expect(try !flat.sam.say("hello").say.contains("Two schedules"))
  }

  @Test(arguments: [true, false])
  func oneStatementImportedTwiceIsPointedOut(isOffline: Bool) throws {
    let flat = try Flatmates()
    try flat.sam.done("import \(flat.sam.file("bank.csv", Self.statement)) into Flat")
    if !isOffline { try flat.settle() }
    let imported = try flat.anna.say("import \(flat.anna.file("bank.csv", Self.statement)) into Flat").say
    let told = try flat.settle()
    for (home, said) in [(flat.sam, told.sam), (flat.anna, isOffline ? told.anna : imported)] {
      #expect(
        said.contains("2 rows of a statement were imported on two devices, so €42.00 may count twice."), "\(said)")
      try home.say(String(try #require(said.firstMatch(of: /“(delete entries [^”]*)”/)).1))
      try home.done("yes")
    }
    try flat.settle()
    #expect(try flat.sam.entries.count == 2 && flat.sam.ledger == flat.anna.ledger)
  }

  @Test(arguments: [0, 1])
  func aBillIsPostedOnTheTermsThatBothDevicesMade(firstToPost: Int) throws {
    let flat = try Flatmates("rent 900 on the 1st of every month")
    try flat.sam.done("rent is now 950")
    try flat.anna.done("move the rent to the 5th")
    for (index, home) in [flat.sam, flat.anna].enumerated() {
      home.restart(at: index == firstToPost ? "2026-04-06T09:00:00" : "2026-04-06T11:00:00")
      try home.done("hello")
    }
    #expect(try flat.settle().anna.contains("is now rent €950.00"))
    try flat.settle()
    for home in [flat.sam, flat.anna] {
      #expect(try home.entries.map { [$0["amount"], $0["date"]] } == [["950.00", "2026-04-05"]])
    }
  }

  @Test(arguments: [
    ("rent is now 960", ["320.00"]), ("Ben moves out on 31 March", ["450.00"]), ("stop the rent", []),
    ("skip the rent", []),
  ])
  func aBillPostedInIgnoranceIsPutRight(change: String, shares: [String]) throws {
    let flat = try Flatmates("rent 900 on the 1st of every month")
    try flat.sam.done(change)
    flat.anna.restart(at: "2026-04-01T09:00:00")
    try flat.anna.done("hello")
    try flat.carry()
    flat.sam.restart(at: "2026-04-02T09:00:00")
    for _ in 1...2 { try flat.settle() }
    for home in [flat.sam, flat.anna] { #expect(try home.entries.map(\.["owed"]["Sam"].string) == shares) }
  }

  @Test(arguments: [true, false])
  func aNewMemberDoesNotTakeBackARise(isRiseLater: Bool) throws {
    let flat = try Flatmates("rent 900 on the 1st of every month")
    (isRiseLater ? flat.anna : flat.sam).restart(at: "2026-03-19T09:00:00")
    try flat.anna.done("rent is now 1800")
    try flat.sam.done("add Tom to Flat")
    for _ in 1...2 { try flat.settle() }
    try travel(flat, to: "2026-04-01T09:00:00")
    for home in [flat.sam, flat.anna] { #expect(try home.entries.map(\.["owed"]["Tom"]) == ["450.00"]) }
  }

  @Test func aRiseIsUndoneAfterSomeoneElseChangedTheWeights() throws {
    let flat = try Flatmates("rent 900 on the 1st of every month")
    try flat.anna.done("rent is now 1800")
    try flat.settle()
    try flat.sam.done("in Flat we split 50/25/25")
    #expect(try !flat.settle().anna.contains("changed a schedule"))
    #expect(try flat.anna.say("undo").say.contains("(it was €1,800.00)"))
    try flat.settle()
    try travel(flat, to: "2026-04-01T09:00:00")
    #expect(try flat.sam.entries.map(\.["owed"]["Sam"]) == ["450.00"])
  }

  @Test func aRowThatWasEditedIsStillSeenToBeDoubled() throws {
    let flat = try Flatmates()
    try flat.sam.done("import \(flat.sam.file("bank.csv", Self.statement)) into Flat")
    try flat.settle()
    try flat.anna.done("change the Lidl to 33")
    #expect(try flat.anna.say("import \(flat.anna.file("bank.csv", Self.statement)) into Flat").say.contains("2 rows"))
  }

  @Test func aChangeAfterTheDayAndAnEditByHandStand() throws {
    let flat = try Flatmates("rent 900 on the 1st of every month")
    try travel(flat, to: "2026-04-03T09:00:00")
    try flat.sam.done("rent is now 950")
    for _ in 1...2 { try flat.settle() }
    #expect(try flat.anna.entries.map(\.["amount"]) == ["900.00"])
    try flat.sam.done("rent is now 990")
    try travel(flat, to: "2026-05-02T09:00:00")
    try flat.anna.done("change 2 to 925")
    for _ in 1...2 { try flat.settle() }
    #expect(try flat.sam.entries.map(\.["amount"]) == ["900.00", "925.00"])
  }

  @Test(arguments: ["", " into Flat"])
  func importingOnAnotherOwnDeviceUndoesNoEdit(target: String) throws {
    let (laptop, phone, one, other) = (try Home.world(), try Home(), try Folder(), try Folder())
    try laptop.done("share everything through " + one.path)
    try one.carry(to: other)
    try phone.done("join " + other.path)
    try laptop.done("import " + laptop.file("bank.csv", Self.statement) + target)
    try laptop.done("change the Lidl to 33")
    phone.restart(at: "2026-03-19T09:00:00")
    try phone.done("import " + phone.file("bank.csv", Self.statement))
    try one.carry(to: other)
    try other.carry(to: one)
    for home in [laptop, phone] {
      #expect(try home.entries.map(\.["amount"]) == ["33.00", "12.00"])
      try home.done("check the books")
    }
    #expect(try laptop.ledger == phone.ledger)
  }

  @Test func aBillThatWasTakenBackIsPostedOnceItIsDueAgain() throws {
    let flat = try Flatmates("rent 900 on the 1st of every month")
    try flat.sam.done("skip the rent")
    try travel(flat, to: "2026-04-01T09:00:00")
    #expect(try flat.settle().anna.contains("is taken back"))
    try flat.settle()
    try flat.sam.done("undo")
    for _ in 1...2 { try flat.settle() }
    for home in [flat.sam, flat.anna] { #expect(try home.entries.map(\.["date"]) == ["2026-04-01"]) }
  }

  @Test(arguments: [true, false])
  func aBillThatWasPutOffHasTheTermsOfItsNewDay(isHeardBeforeThatDay: Bool) throws {
    let flat = try Flatmates("rent 900 on the 1st of every month")
    flat.sam.restart(at: "2026-03-28T09:00:00")
    try flat.sam.done("move the rent to the 5th")
    try travel(flat, to: "2026-04-03T09:00:00")
    if isHeardBeforeThatDay { for _ in 1...2 { try flat.settle() } }
    try flat.anna.done("rent is now 950")
    try travel(flat, to: "2026-04-06T09:00:00")
    for _ in 1...2 { try flat.settle() }
    for home in [flat.sam, flat.anna] {
      #expect(try home.entries.map { [$0["amount"], $0["date"]] } == [["950.00", "2026-04-05"]])
    }
  }

  @Test func aRowThatIsInTwoPlacesStillTakesItsGroupsChanges() throws {
    let (flat, phone, own) = (try Flatmates(), try Home(), try Folder())
    let (laptop, copy) = (flat.sam, try Folder())
    try laptop.done("share everything through " + own.path)
    try own.carry(to: copy)
    try phone.done("join " + copy.path)
    try laptop.done("import \(laptop.file("bank.csv", Self.statement)) into Flat")
    try phone.done("import " + phone.file("bank.csv", Self.statement))
    try copy.carry(to: own)
    try flat.settle()
    try flat.anna.done("change the Lidl to 33")
    #expect(try !flat.settle().sam.contains("failed my checks"))
    #expect(try laptop.entries.map(\.["amount"]) == ["33.00", "12.00"])
  }

  @Test func aBillThatWasTakenBackIsPostedIfLaterMovesAllowIt() throws {
    let flat = try Flatmates("rent 900 on the 1st of every month")
    flat.anna.restart(at: "2026-03-27T09:00:00")
    try flat.anna.done("Sam joins Flat on the 25th")
    flat.sam.restart(at: "2026-04-12T09:00:00")
    try flat.sam.done("Sam moves out of Flat on the 28th")
    try flat.carry()
    #expect(try flat.sam.say("hello").say.contains("is taken back"))
    #expect(try flat.sam.entries.map(\.["date"]) == ["2026-04-01"])
  }

  @Test func ownDevicesThatEachHadBooksImportOneFileOnce() throws {
    let desk = try Home("my name is Sam", "my currency is EUR")
    let laptop = try Home("my currency is EUR")
    let folder = try desk.file("shared")
    try desk.done("share everything through " + folder)
    _ = try laptop.say("join " + folder)
    try laptop.done("yes")
    for home in [desk, laptop] { try home.done("sync") }
    try FileManager.default.moveItem(atPath: folder, toPath: folder + "-away")
    for home in [desk, laptop] { try home.done("import " + home.file("bank.csv", Self.statement)) }
    try FileManager.default.moveItem(atPath: folder + "-away", toPath: folder)
    for home in [desk, laptop, desk] { try home.done("sync") }
    #expect(try desk.entries.count == 2 && laptop.entries.count == 2)
  }

  @Test func aFileThatIsPersonalOnOneOwnDeviceStillArrivesInAGroup() throws {
    let host = try Home("my name is Sam", "my currency is EUR", "new group Flat with Ben")
    let folder = try host.file("shared")
    try host.done("share Flat through " + folder)
    let phone = try Home("my currency is EUR", "join \(folder) as Ben", "switch to personal")
    let laptop = try Home("my currency is EUR")
    if try laptop.say("join \(folder) as Ben").status == .question { try laptop.done("yes") }
    try FileManager.default.moveItem(atPath: folder, toPath: folder + "-away")
    try phone.done("import " + phone.file("bank.csv", Self.statement))
    try laptop.done("import \(laptop.file("bank.csv", Self.statement)) into Flat")
    try FileManager.default.moveItem(atPath: folder + "-away", toPath: folder)
    for home in [laptop, phone] { try home.done("sync") }
    #expect(try phone.entries.count { $0["group"] == "Flat" } == 2)
  }
}
