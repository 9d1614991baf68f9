import ExpenseActions
import ExpenseModel
import ExpenseReplies
import Foundation
import TestSupport
import Testing

struct KeyTests {
  @Test func aKeyIsShownOnceAndKeptNowhere() throws {
    let home = try Home.world()
    let reply = try home.say("make a key for my phone")
    let secret = try #require(try JSON(parsing: reply.json)["actions"][0]["key"].string)
    #expect(secret.count >= 43 && reply.text.contains("/#key=" + secret) && !reply.say.contains(secret))
    #expect(try ["say that again", "show keys"].allSatisfy { try !home.say($0).json.contains(secret) })
    #expect(try home.execute(["grep", "-r", secret, home.path]).status == 1)
    #expect(try home.run("--dry-run", "--json", "make a key for my phone").output.contains(#""key":null"#))
    #expect(try home.done("show keys")["keys"].elements.count == 1)
  }

  @Test func revokingTakesOnlyWhatWasNamed() throws {
    let home = try Home.world()
    let lines = ["make a key for my phone", "make a key for my tablet", "invite Anna to Flat", "invite Anna to Lisbon"]
    let phones = try (lines + ["invite Ben"]).map { try Phone(home, $0) }
    func letIn() throws -> [Int] { try phones.indices.filter { try phones[$0].isLetIn } }
    try home.done("revoke Anna's key for Lisbon")
    #expect(try letIn() == [0, 1, 2, 4])
    #expect(try home.say("revoke my key").say == "Which key: 1, your phone; 2, your tablet?")
    try home.done("2")
    #expect(try letIn() == [0, 2, 4])
    try home.done("revoke Ben's key")
    #expect(try home.say("revoke Ben's key").status == .refused && letIn() == [0, 2])
    try home.done("revoke all keys")
    #expect(try letIn() == [] && FileManager.default.contentsOfDirectory(atPath: home.path + "/keys") == [])
  }

  @Test func aRestoreRevivesNoKey() throws {
    let home = try Home.world("taxi 9")
    let phone = try Phone(home, "make a key for my phone")
    let backup = try home.file("books.quickspend")
    for line in ["back up to " + backup, "revoke my phone's key", "tea 2"] { try home.done(line) }
    try home.say("restore from " + backup)
    try home.done("yes")
    #expect(try !phone.isLetIn)
  }

  @Test func invitingSomeoneNewStillAddsThem() throws {
    let home = try Home.world()
    #expect(try home.say("invite Tom to Flat").actions.map(\.kind) == [.personAdd, .keyAdd])
    #expect(try home.say("invite Zoe").actions.map(\.kind) == [.personAdd])
    #expect(try home.say("invite Anna").say.hasPrefix("Which group"))
    #expect(try home.say("invite Anna to Choir").say.contains("no group called Choir"))
  }

  @Test func eachKeyHasItsOwnQuestion() throws {
    let home = try Home.world()
    let phones = try ["make a key for my phone", "make a key for my tablet"].map { try Phone(home, $0) }
    try home.say("got fuel")
    try phones[0].say("got bread")
    try phones[1].say("got flowers")
    try phones[0].say("3")
    try home.done("50")
    try phones[1].say("12")
    #expect(try home.purchases == ["bread 3.00", "flowers 12.00", "fuel 50.00"])
  }

  @Test func aQuestionOutlastsTheServerButNotTheHour() throws {
    let home = try Home.world()
    let phone = try Phone(home, "make a key for my phone")
    for (time, status) in [("2026-03-18T20:29:00", "done"), ("2026-03-18T20:31:00", "question")] {
      try phone.say("got bread")
      home.restart(at: time)
      let later = Reception(try home.conversation.surroundings, wording: \.say)
      let caller = try #require(try later.caller(with: phone.secret))
      #expect(try later.answer(Message("3"), id: nil, from: caller, wording: \.status.rawValue) == status)
      try phone.say("cancel")
    }
  }

  @Test func aRepeatGetsTheFirstReplyAndStoresNothing() throws {
    let home = try Home.world()
    let phones = try ["make a key for my phone", "invite Anna to Flat"].map { try Phone(home, $0) }
    for phone in phones {
      let lines = ["got bread", "3", "who owes whom", "tea 2", "undo", "blorp?"]
      let first = try lines.enumerated().map { try phone.say($1, id: String($0)) }
      #expect(try lines.enumerated().map { try phone.say($1, id: String($0)) } == first)
      #expect(try phone.state["question"] == .null)
    }
    #expect(try home.purchases == ["bread 3.00", "bread 3.00"])
  }

  @Test func aMessageIsReadAsOfWhenItWasSaid() throws {
    let home = try Home.world()
    let phone = try Phone(home, "make a key for my phone")
    for time in ["2026-03-16T08:00:00", "2026-03-16T15:00:00", "2026-03-19T04:00:00"] {
      #expect(try phone.say("coffee 3", at: time)["actions"][0]["date"].string == String(time.prefix(10)))
    }
    try phone.say("got bread yesterday", at: "2026-03-16T09:00:00")
    #expect(try phone.say("2")["actions"][0]["date"] == "2026-03-15")
  }

  @Test(arguments: IntentSample.writing + IntentSample.reading)
  func theUsersOwnKeyTouchesNoFileAndMakesNoKey(sample: IntentSample) throws {
    let closed = ["file.", "report.page", "sync.share", "sync.join", "sync.claim", "sync.stop", "inbox.s", "key.add"]
    guard (closed + ["key.invite", "schedule.timer"]).contains(where: sample.name.hasPrefix) else { return }
    // These are about what was imported, and name no file.
    guard !["file.missing", "file.news", "file.reconcile", "file.same", "file.move"].contains(sample.name) else {
      return
    }
    let home = try Home.world("taxi 30 with Anna")
    home.variables["HOME"] = home.path + "/files"
    home.restart()
    let reply = try Phone(home, "make a key for my phone").say(sample.phrase)
    #expect(reply["say"] == "That can be done only at the computer that keeps the books.")
    #expect(!FileManager.default.fileExists(atPath: home.path + "/files"))
  }

  @Test(arguments: [
    ["paid Tom 20"], ["taxi 25 140"], ["rent nine fifty"], ["paid Anna 20 for the pizza"], ["coffee 5 kr"],
    ["tea 2", "tea 3", "delete the tea"], ["taxi 9 in Flat with Priya"], ["shoes 40 for Liam"],
    ["got groceries", "Corvo 42"], ["Anna paid 30 for her haircut"], ["taxi 9 on April 2nd"],
  ])
  func everyButtonAnswersItsQuestion(lines: [String]) throws {
    func ask() throws -> (phone: Phone, reply: JSON, home: Home) {
      let home = try Home.world()
      let phone = try Phone(home, "make a key for my phone")
      return (phone, try lines.map { try phone.say($0) }[lines.count - 1], home)
    }
    let asked = try ask().reply
    let choices = asked["page"]["choices"].elements
    #expect(choices.count > 1, "\(asked["say"])")
    for choice in choices {
      let again = try ask()
      let reply = try withExtendedLifetime(again.home) { try again.phone.say(choice["text"].string ?? "") }
      #expect(reply["say"] != asked["say"] && reply["say"].string?.contains("didn't catch") == false, "\(choice)")
    }
  }

  @Test func aLateMessageLeavesAloneWhatWasSaidAfterIt() throws {
    let home = try Home.world("switch to Flat")
    let phone = try Phone(home, "make a key for my phone")
    try home.done("lamp 30")
    let late = try phone.say("taxi 12", at: "2026-03-10T09:00:00")
    #expect(late["say"].string?.hasSuffix("you are now owed €28.00.") == true)
    try home.done("rug 60")
    #expect(try phone.say("actually 15", at: "2026-03-10T09:01:00")["slot"] == "confirm")
    try phone.say("no")
    #expect(try phone.say("undo", at: "2026-03-10T09:02:00")["status"] == "refused")
    #expect(try home.purchases == ["lamp 30.00", "rug 60.00", "taxi 12.00"])
  }

  @Test func aKeyWithNoNameIsNotTakenForANamedOne() throws {
    let home = try Home.world()
    let phones = try ["make a key", "make a key for my tablet"].map { try Phone(home, $0) }
    try home.done("revoke my tablet's key")
    #expect(try phones.map { try $0.isLetIn } == [true, false])
    try home.done("revoke my phone's key")
    #expect(try !phones[0].isLetIn)
  }
}
