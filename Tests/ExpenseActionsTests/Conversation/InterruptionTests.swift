import ExpenseModel
import TestSupport
import Testing

/// Every kind of open question, crossed with lines that do not answer it.
struct InterruptionTests {
  private static let questions = [
    "bought envelopes", "Anna paid for bowling yesterday", "spent 17", "lent Ben some cash", "got a refund",
    "brunch 30 with Oisin", "ferry 240 kr", "curry 51 split three ways", "paid Anna 20 for the pizza", "taxi 25 140",
    "delete the taxi", "change the taxi to 14", "set a groceries limit", "gym 40 every month", "new group", "export",
    "what's the tip", "how much is 30 dollars in euros", "share Flat", "I settled up",
  ]

  private static let others = [
    "kombucha 4.35", "zorbing 26 yesterday", "Chloe paid 24 for sunscreen", "12 for parking", "ok coffee 3",
    "dinner 60 split 70/30 with Anna", "lent Priya 20", "Will owes me 9 for lunch", "got paid 2400",
    "bagel 2 and juice 3", "set clothes limit to 90 a month", "wifi 39 on the 1st of every month", "delete 1",
    "switch to Lisbon", "add Priya to Flat", "my currency is GBP",
  ]

  private static let noise = [
    "the stadium has 4250", "locker 17 is empty", "turn on the lights", "ok so open the window",
    "I might buy boots for 80",
    "I didn't pay the 30", "link my bank account", "set a timer for 20 minutes",
  ]

  private func world() throws -> Home {
    let world = try Home.world("taxi 12", "taxi 31")
    world.restart()
    return world
  }

  private func asking(_ question: String, in world: Home) throws -> Home {
    let home = try Home(copying: world.path)
    try #require(try home.say(question).status == .question, "\(question)")
    return home
  }

  @Test(arguments: questions)
  func anotherEntryOrCommandDoesWhatItWouldAlone(question: String) throws {
    let world = try world()
    for line in Self.others {
      let alone = try Home(copying: world.path).say(line)
      try #require(alone.status == .done, "\(line)")
      let home = try asking(question, in: world)
      var reply = try home.say(line)
      // Only what follows its price may be what the open entry was for.
      if line == "12 for parking", reply.openSlot == .entry { reply = try home.say("no") }
      #expect(reply.say == "Dropped the unfinished “\(question)”. " + alone.say, "\(line)")
    }
  }

  @Test(arguments: questions)
  func otherTalkChangesNothing(question: String) throws {
    let world = try world()
    let before = try Home(copying: world.path).entries
    for line in Self.noise {
      let home = try asking(question, in: world)
      let reply = try home.say(line)
      #expect(reply.openSlot != nil, "\(line) → \(reply.say)")
      try home.conversation.cancel()
      #expect(try home.entries == before, "\(line)")
    }
  }

  @Test func theSecondUnusableAnswerSaysHowToLeave() throws {
    let home = try Home()
    try home.say("bought envelopes")
    let replies = try ["blah", "blah blah"].map { line in
      home.restart()
      try home.conversation.resume()
      return try home.say(line).say
    }
    #expect(replies.map { $0.contains("To leave this question") } == [false, true])
    #expect(try home.done("3")["description"].string == "envelopes")
  }

  @Test(arguments: [("yes", "groceries"), ("no", "Marlo")])
  func theChoiceBetweenAnswerAndEntryLastsAcrossCallsAndIsNeverAssumed(choice: String, description: String) throws {
    let home = try Home()
    try home.run("got groceries")
    #expect(try home.run("--yes", "--reply", "Marlo 37").status == 3)
    #expect(try home.run("--reply", choice).status == 0)
    #expect(try home.entries.map { $0["description"].string } == [description])
  }

  @Test(arguments: ["bought envelopes", "add an expense", "spent 17"])
  func assumingYesRecordsNothingThatWasDeclined(question: String) throws {
    let home = try Home()
    try home.run("--yes", input: Array(([question] + Self.noise).joined(separator: "\n").utf8))
    #expect(try home.entries.isEmpty)
  }
}
