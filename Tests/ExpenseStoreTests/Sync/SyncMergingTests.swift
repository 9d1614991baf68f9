import ExpenseModel
import ExpenseStore
import TestSupport
import Testing

struct SyncMergingTests {
  @Test func othersHearWhatWasDoneAndWhatItMeans() throws {
    let flat = try Flatmates("groceries 30")
    try flat.anna.done("wine 12")
    try flat.anna.done("change the groceries to 36")
    try flat.carry()
    try flat.sam.play(
      """
      > sync
      Anna added wine €12.00 in Flat.
      Anna changed groceries €30.00 in Flat to groceries €36.00 in Flat.
      In Flat, you are now owed €20.00.
      Synced: 0 changes sent, 2 received.
      > sync
      Synced. Nothing new.
      """)
    try flat.anna.done("delete the wine")
    try flat.carry()
    #expect(try flat.sam.conversation.reminders().say.hasPrefix("Anna deleted wine €12.00 in Flat."))
    #expect(try flat.sam.conversation.reminders().say.isEmpty)
  }

  /// Known fault 24.
  @Test(arguments: [true, false], [true, false])
  func changesToDifferentFieldsBothSurvive(samHasTheAmount: Bool, amountIsLater: Bool) throws {
    let flat = try Flatmates("groceries 30")
    let (money, filing) = samHasTheAmount ? (flat.sam, flat.anna) : (flat.anna, flat.sam)
    (amountIsLater ? money : filing).restart(at: "2026-03-18T19:35:00")
    try money.done("change the groceries to 45")
    try filing.done("change the category of the groceries to household")
    let told = try flat.settle()
    let expected = ["groceries, 45.00, household, Sam 45.00, Anna 15.00, Ben 15.00, Sam 15.00"]
    #expect(try flat.sam.ledger == expected && flat.anna.ledger == expected)
    #expect(!(told.sam + told.anna).contains("at once"))
  }

  @Test func anEditOfTheWordsLeavesTheMoneyAloneWhenPeopleWereMerged() throws {
    let flat = try Flatmates("groceries 30")
    try flat.sam.done("add Tom")
    try flat.anna.done("add Tom")
    try flat.sam.done("wine 12")
    try flat.anna.done("beer 16")
    try flat.settle()
    for (money, filing, thing) in [(flat.sam, flat.anna, "wine"), (flat.anna, flat.sam, "beer")] {
      try money.done("change the \(thing) to 40")
      filing.restart(at: thing == "wine" ? "2026-03-18T19:33:00" : "2026-03-18T19:36:00")
      try filing.done("change the category of the \(thing) to household")
    }
    try flat.settle()
    #expect(try flat.sam.ledger == flat.anna.ledger)
    #expect(try flat.sam.ledger.count { $0.contains("40.00, household") } == 2)
  }

  @Test func twoChangesOfMoneyHaveOneWinnerAndBothAreTold() throws {
    let flat = try Flatmates("groceries 30")
    try flat.sam.done("change the groceries to 45")
    flat.anna.restart(at: "2026-03-18T19:31:00")
    try flat.anna.done("change the groceries to 60")
    let told = try flat.settle()
    for (home, said) in [(flat.sam, told.sam), (flat.anna, told.anna)] {
      #expect(said.contains("It is now groceries €60.00") && said.contains("the other version, €45.00"))
      let history = try home.done("history of 1")["versions"].elements
      #expect(history.map { $0["entry"]["amount"].string } == ["30.00", "45.00", "60.00"])
    }
    try flat.sam.done("change the groceries to 50")
    #expect(try !flat.settle().anna.contains("at once"))
  }

  @Test func aDeleteBeatsAnEditAndBothAreTold() throws {
    let flat = try Flatmates("groceries 30")
    try flat.sam.done("delete the groceries")
    flat.anna.restart(at: "2026-03-18T19:31:00")
    try flat.anna.done("change the groceries to 60")
    let told = try flat.settle()
    for (home, said) in [(flat.sam, told.sam), (flat.anna, told.anna)] {
      #expect(try said.contains("It stays deleted") && home.entries.isEmpty)
      #expect(try home.done("history of 1")["versions"].elements.last?["entry"]["amount"] == "60.00")
    }
  }

  /// Known fault 18.
  @Test func aBillIsPostedOnceAndALatePostingUndoesNoEdit() throws {
    let flat = try Flatmates("groceries 30")
    let schedule = Identifier(naming: "rent")
    func post(_ home: Home) throws -> Bool {
      try home.withBooks { books in
        var bill = try #require(try books.entry(1))
        (bill.id, bill.description) = (Identifier(naming: "July", within: schedule), "rent")
        (bill.schedule, bill.origin) = (schedule, .scheduled)
        return try books.addScheduled(&bill)
      }
    }
    #expect(try post(flat.sam) && !post(flat.sam))
    try flat.sam.done("change the rent to 33")
    flat.anna.restart(at: "2026-03-25T09:00:00")
    #expect(try post(flat.anna))
    try flat.anna.done("sync")
    let told = try flat.settle()
    #expect(!(told.sam + told.anna).contains("at once"))
    for home in [flat.sam, flat.anna] {
      #expect(try home.entries.map { $0["amount"] } == ["30.00", "33.00"])
      #expect(try home.withBooks { try $0.entry(2)?.schedule } == schedule)
    }
  }

  /// Known fault 25.
  @Test func aClockAnHourOffMergesWithOneWarning() throws {
    let flat = try Flatmates()
    flat.anna.restart(at: "2026-03-18T20:30:00")
    try flat.anna.done("wine 12")
    #expect(try flat.settle().sam.contains("The clock on Anna's device is about 1 hour ahead"))
    try flat.sam.done("change the wine to 15")
    try flat.anna.done("bread 3")
    #expect(try !flat.settle().sam.contains("clock"))
    #expect(try flat.anna.entries.map { $0["amount"] } == ["15.00", "3.00"])
    #expect(try flat.sam.ledger == flat.anna.ledger)
  }

  @Test func theSamePersonAddedTwiceBecomesOne() throws {
    let flat = try Flatmates()
    for (home, thing) in [(flat.sam, "wine 40"), (flat.anna, "bread 8")] {
      try home.done("add Tom")
      try home.done(thing)
    }
    try flat.settle()
    for home in [flat.sam, flat.anna] {
      #expect(try home.done("who owes whom")["net"]["EUR"]["Tom"] == "-12.00")
      #expect(try home.done("pizza 4")["owed"].members.count == 4)
    }
  }

  @Test func aMergeAndItsUndoReachTheOthers() throws {
    let flat = try Flatmates("add Tom", "wine 40")
    try flat.sam.done("merge Tom and Ben")
    try flat.settle()
    #expect(try flat.anna.entries[0]["owed"].strings == ["Sam": "10.00", "Anna": "10.00", "Ben": "20.00"])
    try flat.sam.done("undo")
    try flat.settle()
    try flat.settle()
    #expect(try flat.anna.entries[0]["owed"].members.count == 4 && flat.sam.ledger == flat.anna.ledger)
  }

  @Test func undoTakesBackOnlyOnesOwnChanges() throws {
    let flat = try Flatmates("groceries 30", "change the groceries to 33")
    try flat.anna.done("wine 12")
    try flat.settle()
    try flat.anna.done("change the groceries to 36")
    try flat.settle()
    try flat.sam.done("undo")
    #expect(try flat.sam.entries.map { $0["amount"] } == ["36.00", "12.00"])
    try flat.sam.done("undo")
    #expect(try flat.sam.say("undo").status == .refused, "the group itself is beyond undo")
    #expect(try flat.sam.say("actually 99").status == .refused, "Anna's entry is not Sam's last")
    #expect(try flat.sam.entries.map { $0["amount"] } == ["12.00"])
  }

  @Test func bothAreToldToDeleteTheSameOfTwoLikeBills() throws {
    let flat = try Flatmates()
    try flat.sam.done("electricity 90")
    try flat.anna.done("power bill 90")
    let told = try flat.settle()
    for (home, said) in [(flat.sam, told.sam), (flat.anna, told.anna)] {
      #expect(said.contains("may be one bill"))
      try home.done(String(try #require(said.split { "“”".contains($0) }.first { $0.hasPrefix("delete") })))
    }
    try flat.settle()
    #expect(try flat.sam.ledger.count == 1 && flat.sam.ledger == flat.anna.ledger)
    try flat.sam.done("wifi 39")
    try flat.settle()
    #expect(try flat.anna.say("wifi 39").say.contains("look like the same bill"))
  }
}
