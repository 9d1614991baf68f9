import ExpenseModel
import TestSupport
import Testing

struct JoiningTests {
  private let folder: Folder
  private let sam: Home
  /// His books are older than the group, so his own identifier is the lowest.
  private let ben: Home

  init() throws {
    folder = try Folder()
    ben = try Home()
    ben.restart(at: "2026-03-01T09:00:00")
    for line in ["my name is Ben", "lent Carl 20"] where try ben.say(line).status == .question { try ben.done("yes") }
    ben.restart(at: "2026-03-18T19:40:00")
    sam = try Home("my name is Sam", "new group Flat with Anna and Ben", "Anna paid 90 for groceries")
    try sam.done("share Flat through " + folder.path)
  }

  private func joinAsAnna() throws {
    #expect(try ben.say("join \(folder.path) as Anna").say.hasSuffix("Join as Anna all the same?"))
    try ben.done("yes")
  }

  @Test func undoDoesNotReachPastAJoin() throws {
    try joinAsAnna()
    try ben.done("milk 3")
    try ben.done("undo three times")
    #expect(try ben.say("undo").say.hasPrefix("Undo does not reach past joining Flat."))
    #expect(try ben.done("how much does Carl owe me")["transfers"][0]["amount"] == "20.00")
  }

  @Test(arguments: [
    "I am Ben", "oops, I am really Ben", "rejoin as Ben", "my name is Ben", "I joined as the wrong person, I'm Ben",
  ])
  func aWrongJoinIsPutRight(phrase: String) throws {
    try joinAsAnna()
    try ben.done("taxi 30")
    try ben.done("switch to personal")
    try ben.done("lent Carl 5")
    // Sam knows them both from elsewhere, and goes on without hearing of the correction.
    try sam.done("tea 8 with Anna, not in Flat")
    try sam.done("Anna paid 60 for wine in Flat")
    #expect(try ben.say(phrase).say.hasSuffix("1 entry that you made there is now Ben's."))
    for _ in 1...2 { for home in [sam, ben] { try home.done("sync") } }
    for home in [sam, ben] {
      #expect(
        try home.done("who owes whom in Flat")["net"]["EUR"].strings == [
          "Anna": "90.00", "Ben": "-30.00", "Sam": "-60.00",
        ])
      try home.done("check the books")
    }
    #expect(try ben.done("how much does Carl owe me")["transfers"][0].strings["to"] == "Ben")
    #expect(try ben.done("how much does Carl owe me")["transfers"][0]["amount"] == "25.00")
    #expect(try ben.done("milk 3 in Flat")["paid"].strings == ["Ben": "3.00"])
    #expect(try sam.say("sync").say.hasPrefix("Ben added milk"))
  }

  @Test func twoPeopleOfOneNameAreToldApart() throws {
    let anna = try Home("lunch 20 with Anna")
    #expect(try anna.say("join \(folder.path) as Anna").say.contains("I call one of them Anna B."))
    try anna.done("switch to personal")
    #expect(try anna.net() == ["Anna": "70.00", "Anna B": "-10.00", "Sam": "-30.00", "Ben": "-30.00"])
    #expect(try anna.say("Anna paid me back 4").say.contains("Anna B"))
    #expect(try anna.done("Anna B")["paid"].strings == ["Anna B": "4.00"])
    try anna.done("rename Anna B to Annie")
    #expect(try anna.net()["Annie"] == "-6.00")
    #expect(try sam.net().keys.sorted() == ["Anna", "Ben", "Sam"])
  }

  @Test func aFilesMemberCalledMeWhoIsNotTheUserHasAName() throws {
    let text = "Date,Description,Category,Cost,Currency,me,Sam\n2026-03-01,Cabin,General,80.00,EUR,-40.00,40.00\n"
    try sam.done("import \(sam.file("trip.csv", text)) into Cabin")
    #expect(try sam.done("who owes whom in Cabin")["net"]["EUR"].strings == ["Sam": "40.00", "Unnamed": "-40.00"])
    try sam.done("rename Unnamed to Jo")
    #expect(try sam.done("who owes whom in Cabin")["net"]["EUR"]["Jo"] == "-40.00")
  }

  @Test(arguments: [true, false])
  func groupsThatWereJoinedAsOnePersonArePutRightTogether(isBenOnTheTrip: Bool) throws {
    let second = try Folder()
    try sam.done("new group Trip with Anna" + (isBenOnTheTrip ? " and Ben" : ""))
    for line in ["Anna paid 60 for fuel", "share Trip through " + second.path] { try sam.done(line) }
    try joinAsAnna()
    if try ben.say("join \(second.path) as Anna").status == .question { try ben.done("yes") }
    let before = try sam.done("who owes whom in Trip")["net"]
    let reply = try ben.say("I am Ben")
    #expect(reply.say.contains("You are Anna in Trip too") != isBenOnTheTrip, "\(reply.say)")
    for _ in 1...2 { for home in [ben, sam] { try home.done("sync") } }
    #expect(try sam.done("who owes whom in Trip")["net"] == before)
    guard isBenOnTheTrip else { return }
    for group in ["Flat", "Trip"] {
      #expect(try ben.done("\(group) map 3 in \(group)")["paid"].strings == ["Ben": "3.00"])
    }
  }

  @Test func aGroupMadeWhileWronglyJoinedStaysTheUsers() throws {
    let (jo, place) = (try Home(), try Folder())
    jo.restart(at: "2026-03-19T09:00:00")
    for line in ["join \(folder.path) as Anna", "new group Ski with Tom", "lift 40", "share Ski through " + place.path]
    {
      try jo.done(line)
    }
    try jo.done("I am Ben")
    #expect(try !jo.say("sync").say.contains("one person"))
    #expect(try jo.done("who owes whom in Ski")["net"]["EUR"].strings == ["Ben": "20.00", "Tom": "-20.00"])
    #expect(try jo.done("soup 8 in Ski")["owed"].strings == ["Ben": "4.00", "Tom": "4.00"])
  }

  @Test func whoeverWasNamedOutrightStaysAfterAJoinIsPutRight() throws {
    try joinAsAnna()
    let text = "Date,Description,Category,Cost,Currency,Anna,Sam\n2026-03-01,Cabin,General,80.00,EUR,40.00,-40.00\n"
    for line in [
      "Ben B paid 12 for soap", "Sam paid 30 for a lamp", "taxi 9", try "import \(ben.file("old.csv", text)) into Flat",
    ] {
      try ben.done(line)
    }
    try sam.done("change the payer of the lamp to Anna")
    try sam.done("change the taxi to 12")
    try ben.done("I am Ben")
    let payers = try sam.entries.map { "\($0["description"].string ?? "") \($0["paid"].members[0].key)" }
    #expect(Set(payers) == ["groceries Anna", "soap Ben", "lamp Anna", "taxi Ben", "Cabin Anna"])
  }

  @Test func aNameThatTheUserOnlyJoinedUnderIsLeftToWhoeverHasIt() throws {
    let jo = try Home("my name is Jo", "lunch 20 with Anna")
    try jo.done("join \(folder.path) as Anna")
    #expect(try jo.done("how much does Anna owe me")["transfers"][0]["amount"] == "10.00")
  }
}
