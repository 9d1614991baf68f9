import ExpenseModel
import TestSupport
import Testing

struct MemberTests {
  private static let rent = ["switch to Flat", "rent 900 on the 1st of every month"]

  private func flat(_ lines: String...) throws -> Home {
    let home = try Home.world()
    for line in Self.rent + lines { try home.done(line) }
    return home
  }

  /// Who bore each entry, oldest first, once the clock has moved on.
  private func shares(in home: Home, at time: String = "2026-06-02T09:00:00") throws -> [[String: String]] {
    home.restart(at: time)
    return try home.entries.map(\.["owed"].strings)
  }

  @Test func theRentGoesOnAfterSomeoneIsRemovedAndTheirMonthsAwayAreNotCharged() throws {
    let home = try flat()
    #expect(try home.say("remove Ben from Flat").say.contains("Rent from 1 April: you and Anna, €450.00 each."))
    let halves = ["Sam": "450.00", "Anna": "450.00"]
    #expect(try shares(in: home) == [halves, halves, halves])
    try home.done("add Ben to Flat")
    let thirds = ["Sam": "300.00", "Anna": "300.00", "Ben": "300.00"]
    #expect(try shares(in: home, at: "2026-07-02T09:00:00") == [halves, halves, halves, thirds])
  }

  @Test func laterRentsFollowANewMemberAndTheStandingSplit() throws {
    let joined = try flat()
    #expect(try joined.say("add Priya to Flat").say.contains("€225.00 each"))
    #expect(try shares(in: joined).allSatisfy { $0["Priya"] == "225.00" })

    let weighed = try flat()
    #expect(try weighed.say("in Flat we split 50/25/25").say.contains("you €450.00; Anna and Ben, €225.00 each"))
    #expect(try shares(in: weighed).last == ["Sam": "450.00", "Anna": "225.00", "Ben": "225.00"])
    try weighed.done("add Priya to Flat")
    #expect(try weighed.done("soap 5")["owed"]["Priya"] == "1.00")
  }

  @Test func eachPostingIsSharedByTheMembersOfItsOwnDay() throws {
    let home = try flat("Ben moves out on 1 April", "Priya moves in on 1 June", "rent goes up to 990 from May")
    let expected = [
      ["Sam": "300.00", "Anna": "300.00", "Ben": "300.00"], ["Sam": "495.00", "Anna": "495.00"],
      ["Sam": "330.00", "Anna": "330.00", "Priya": "330.00"],
    ]
    #expect(try shares(in: home) == expected)
  }

  @Test func whoeverTakesARoomTakesItsPartOfTheRent() throws {
    let home = try flat("I pay 400 of the rent, Anna 300 and Ben 200", "Priya takes Ben's room from 1 May")
    let rents = try shares(in: home)
    #expect(rents.map { $0["Ben"] } == ["200.00", nil, nil])
    #expect(rents.last == ["Sam": "400.00", "Anna": "300.00", "Priya": "200.00"])
  }

  @Test func aBillWhosePayerHasLeftWaitsAndSaysSo() throws {
    let home = try Home.world("switch to Flat", "wifi 30 on the 5th of every month from Ben's account")
    #expect(try home.say("Ben moves out on 31 March").say.contains("Wifi is on hold from 5 April"))
    home.restart(at: "2026-04-06T09:00:00")
    #expect(try home.say("who owes whom").say.contains("Wifi was due yesterday and is not posted"))
    try home.done("I pay the wifi from now on")
    #expect(try home.entries.map(\.["owed"].strings) == [["Sam": "15.00", "Anna": "15.00"]])
  }

  @Test func someoneRemovedAndAddedAgainIsTheSamePerson() throws {
    let home = try Home("lunch 20 with Anna", "settle up with Anna", "remove Anna", "add Anna", "change 1 to 30")
    #expect(try home.done("who owes whom")["net"]["EUR"].members.map(\.key).sorted() == ["Anna", "me"])
    #expect(try home.done("settle up with Anna")["amount"] == "5.00")
  }

  @Test func entriesFromBeforeAMoveWasKnownAreResharedOnlyWhenAsked() throws {
    let home = try Home.world("switch to Flat", "milk 6 on 5 March", "soap 9", "gas 30 with Anna and Ben")
    #expect(try home.say("Ben moved out on 10 March").say.contains("1 entry of €9.00"))
    #expect(try home.withBooks { try $0.entry(2)?.owed.count } == 3)
    #expect(try home.done("yes")["entry"]["owed"].strings == ["Sam": "4.50", "Anna": "4.50"])
    #expect(try home.say("reshare Flat").status == .refused)
  }

  @Test func anEntryThatMovesToAnotherDayTakesThatDaysMembers() throws {
    let home = try Home.world("switch to Flat", "Ben moved out on 10 March", "soap 9")
    #expect(try home.done("that was on 9 March")["entry"]["owed"]["Ben"] == "3.00")
  }

  @Test(arguments: [
    (["Priya joined Flat on 10 March"], "Priya left Flat on 5 March", "on 5 March, before joining on 10 March"),
    (["switch to Flat", "we all moved in on 1 March"], "soap 9 on 20 February", "had nobody on 20 February"),
    (
      ["switch to Flat", "everyone put 10 in the kitty"], "wine 31 from the kitty",
      "€30.00, which does not cover €31.00"
    ),
    (
      ["switch to Flat", "put 10 in the kitty", "wine 9 from the kitty"], "actually 11",
      "€10.00, which does not cover €11.00"
    ),
    (["switch to Flat", "put 10 in the kitty"], "wine 90 CZK from the kitty", "holds €10.00, and no CZK"),
    (["switch to Flat", "taxi 30 pounds"], "settle Flat in euros", "What is 1 GBP in EUR?"),
    (["switch to Flat"], "gas 90 for February, Ben was away 30 days", "30 days, but it covers 28"),
    ([], "my IBAN is GB82 WEST 1234 5698 7654 33", "not a valid IBAN"),
  ])
  func badInputIsNamedAndChangesNothing(given: [String], line: String, cause: String) throws {
    let home = try Home.world()
    for earlier in given { try home.done(earlier) }
    let before = try home.withBooks { try $0.lastSequence() }
    let reply = try home.say(line)
    #expect(reply.status != .done && reply.say.contains(cause), "\(reply.say)")
    #expect(try home.withBooks { try $0.lastSequence() } == before)
  }

  @Test(arguments: [
    (["rent 900 on the 1st of every month"], "soap 3"), ([], "Ben paid 3 for soap"),
  ])
  func aFlatInUseIsNotAskedWhetherAnEntryBelongsThere(given: [String], line: String) throws {
    let home = try Home.world("switch to Flat")
    for earlier in given { try home.done(earlier) }
    home.restart(at: "2026-03-25T09:00:00")
    #expect(try home.done(line)["group"] == "Flat")
  }

  @Test func aFlatmatesPartOfTheRentIsNeverASecondRent() throws {
    let home = try flat()
    home.restart(at: "2026-04-02T09:00:00")
    #expect(try home.done("Anna paid 300 rent")["type"] == "transfer")
    #expect(try home.say("Ben paid 100 towards the rent").status == .question)
    #expect(try home.done("yes")["owed"].strings == ["Sam": "100.00"])
    #expect(try home.say("Ben's share of the April rent is 200").status == .question)
    #expect(try home.done("yes")["entry"]["owed"].strings == ["Sam": "350.00", "Anna": "350.00", "Ben": "200.00"])
    let resplit = try home.done("split April's rent Ben 100, Anna 400, me 400")
    #expect(resplit["entry"]["owed"].strings == ["Sam": "400.00", "Anna": "400.00", "Ben": "100.00"])
  }

  @Test func aLaterSplitOfTheRentIsShownAndFollowed() throws {
    let home = try flat()
    #expect(try home.say("Ben pays 400 of the rent from May").say.contains("you and Anna, €250.00 each; Ben €400.00"))
    #expect(try home.say("what will my share of the rent be").say.contains("your share is €300.00"))
    #expect(try shares(in: home).map { $0["Ben"] } == ["300.00", "400.00", "400.00"])
  }

  @Test(arguments: ["two weeks", "14 days", "for a fortnight"])
  func timeAwayIsCountedInDays(span: String) throws {
    let home = try Home.world("switch to Flat")
    let bill = try home.done("gas 70 for February, split by days, Ben was away \(span)")
    #expect(bill["owed"].strings == ["Sam": "28.00", "Anna": "28.00", "Ben": "14.00"])
  }

  @Test func aBareMeAsksWhetherItIsShared() throws {
    let home = try Home.world("switch to Flat")
    #expect(try home.say("fuel 60 me").status == .question)
    #expect(try home.done("yes")["owed"].members.count == 3)
    try home.say("socks 9 me")
    #expect(try home.done("no")["owed"].strings == ["Sam": "9.00"])
  }

  @Test func alwaysIsRemembered() throws {
    let home = try Home.world("switch to Flat")
    home.restart(at: "2026-03-25T09:00:00")
    #expect(try home.say("soap 3").status == .question)
    #expect(try home.done("always")["group"] == "Flat")
    home.restart(at: "2026-04-25T09:00:00")
    #expect(try home.done("milk 3")["group"] == "Flat")
  }

  @Test func inAGroupTheWholeOfItIsAnAnswer() throws {
    let home = try Home.world("switch to Flat")
    #expect(try home.say("sponges 6 Ben").say.contains("everyone's"))
    #expect(try home.done("everyone")["owed"].members.count == 3)
    try home.say("bleach 3 Ben")
    #expect(try home.done("Ben paid")["paid"].strings == ["Ben": "3.00"])
  }
}
