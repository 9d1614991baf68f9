import ExpenseModel
import TestSupport
import Testing

struct NewsTests {
  /// Sam is owed 60, and the rent is to come.
  private func flat() throws -> Flatmates { try Flatmates("groceries 90", "rent 900 on the 1st of every month") }

  @Test(arguments: [
    ("Flat is a joint account", ["Anna made Flat a joint account", "now even. Before, you were owed €60.00."]),
    ("rent is now 1900", ["Anna changed a schedule to rent €1,900.00", "from 1 April; it was €300.00."]),
    ("rent is 1200 from June", ["Anna changed a schedule", "Your share of rent is €400.00 from 1 June"]),
    ("stop the rent", ["Anna stopped the schedule for rent €900.00", "€300.00 share of rent is no longer due"]),
    ("pause the rent", ["Anna paused rent", "€300.00 share of rent is no longer due"]),
    ("skip the rent", ["Anna marked rent for 1 April as paid or skipped"]),
    ("in Flat we split 10/60/30", ["Anna changed the weights", "Your share of rent is €540.00"]),
    ("merge Sam and Anna", ["Anna merged Sam and Anna", "now owed €30.00. Before, you were owed €60.00."]),
    ("archive Flat", ["Anna archived Flat", "€300.00 share of rent is no longer due"]),
    ("Ben moves out on 30 April", ["Anna made 30 April the last day in Flat for Ben", "€450.00 from 1 May"]),
    ("add Tom to Flat", ["Anna added Tom to Flat", "Your share of rent is €225.00"]),
    ("wifi 30 on the 5th of every month", ["Anna scheduled wifi €30.00", "Your share of wifi is €10.00 from 5 April"]),
    ("set groceries limit to 400 a month", ["Anna set the limit on groceries"]),
    ("my PayPal link is paypal.me/anna", ["Anna set where to pay Anna: paypal.me/anna"]),
    ("rename Ben to Benji", ["Anna renamed Ben to Benji"]),
    ("delete the groceries", ["Anna deleted groceries €90.00", "now even. Before, you were owed €60.00."]),
  ])
  func eachChangeIsToldWithWhoAndHowMuch(phrase: String, parts: [String]) throws {
    let flat = try flat()
    try flat.anna.done(phrase)
    let told = try flat.settle().sam
    let listed = try flat.sam.say("what changed this week").text.split(whereSeparator: \.isWhitespace).joined(
      separator: " ")
    for part in parts {
      #expect(told.contains(part), "\(told)")
      #expect(listed.contains(part), "\(listed)")
    }
  }

  @Test func theListHasWhatTheNewsOnlyCountsAndNothingOfTheUsersOwn() throws {
    let flat = try flat()
    flat.anna.restart(at: "2026-03-24T09:00:00")
    flat.sam.restart(at: "2026-03-24T10:00:00")
    for amount in 11...15 { try flat.anna.done("milk \(amount)") }
    try flat.sam.done("bread 7")
    #expect(try flat.settle().sam.contains("2 more changes came from Anna"))
    let action = try flat.sam.done("what changed this week")
    let change = action["changes"][0]
    #expect(action["type"] == "change.list" && action["changes"].elements.count == 1 && change["by"] == ["Anna"])
    #expect(change["texts"].elements.count { $0.string?.hasPrefix("Anna added milk") == true } == 5)
    #expect(change["balances"][0]["before"]["EUR"] != change["balances"][0]["after"]["EUR"])
    #expect(try flat.sam.say("what changed last week").say == "Anna joined Flat as Anna.")
    #expect(try flat.sam.say("what changed in February").say.hasPrefix("No change came"))
  }

  @Test func oneMembersChangesCanBeAskedFor() throws {
    let flat = try flat()
    try flat.anna.done("milk 3")
    try flat.settle()
    #expect(try flat.sam.say("what did Anna change").say.contains("Anna added milk"))
    #expect(try flat.sam.done("what did Ben change")["changes"] == [])
  }

  @Test func someoneWhoCameAndWasMergedBetweenTwoSyncsIsNamed() throws {
    let flat = try flat()
    for line in ["add Tom to Flat", "Tom paid 40 for pizza", "merge Tom and Ben"] { try flat.anna.done(line) }
    let told = try flat.settle().sam
    #expect(told.contains("Anna merged Ben and Tom") && !told.contains("added Ben"), "\(told)")
  }

  @Test func aNewMemberWhoIsTakenForAFriendIsNamed() throws {
    let flat = try flat()
    for line in ["switch to personal", "add Tom", "lent Tom 50"] { try flat.sam.done(line) }
    try flat.anna.done("add Tom to Flat")
    #expect(try flat.settle().sam.contains("I take the new Tom in Flat for the Tom whom you already know"))
  }

  @Test func anEntryThatComesAheadOfAPersonsNameHasNoHexName() throws {
    let flat = try flat()
    let late = try flat.annasFolder.added { try flat.anna.done("add Tom to Flat") }
    let early = try flat.annasFolder.added { try flat.anna.done("dinner 80") }
    for name in early { try flat.samsFolder.put(flat.annasFolder.read(name), as: name) }
    #expect(try flat.sam.net()["Unnamed"] == "-20.00")
    try flat.sam.done("check the books")
    for name in late { try flat.samsFolder.put(flat.annasFolder.read(name), as: name) }
    #expect(try flat.sam.net()["Tom"] == "-20.00")
    try flat.settle()
    #expect(try flat.anna.net() == flat.sam.net())
  }

  @Test func twoWhoTakeOneNameAreToldThatTheyCountAsOne() throws {
    let flat = try Flatmates("groceries 60")
    try flat.sam.done("rename Sam to Kim")
    try flat.anna.done("rename Anna to Kim")
    let told = try flat.settle()
    #expect([told.sam, told.anna].allSatisfy { $0.contains("now count as one person in Flat") }, "\(told)")
  }

  @Test func aMergeIsUndoneForSomeoneWhoSpokeWhileMerged() throws {
    let flat = try Flatmates("groceries 60")
    try flat.sam.done("merge Sam and Anna")
    try flat.settle()
    try flat.anna.done("hat 9 just for me")
    try flat.sam.done("undo")
    for _ in 1...2 { try flat.settle() }
    #expect(try flat.anna.net() == ["Sam": "40.00", "Anna": "-20.00", "Ben": "-20.00"])
  }
}
