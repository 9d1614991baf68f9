import ExpenseModel
import TestSupport
import Testing

/// Every way to doubt, crossed with every way to move money, stores nothing.
struct RestraintTests {
  private func expectNothingStored(_ opening: String, _ acts: [String]) throws {
    let home = try Home.world("lent Ben 5")
    let before = try home.entries
    for act in acts {
      let reply = try home.say("\(opening) \(act)")
      try home.conversation.cancel()
      try #require(try home.entries == before, "\(opening) \(act) → \(reply.say)")
    }
  }

  @Test(arguments: [
    "did I", "should I", "do I", "will I", "shall we", "didn't I", "why did I", "did we", "I didn't", "I'll", "I won't",
    "I might", "I should", "I need to", "I'm going to", "don't", "I forgot to", "I can't", "I have to", "remind me to",
    "must", "I was going to", "we could", "I told her I'd", "I'd better", "I ought to", "I tried to", "time to",
    "they want me to", "Anna, did I",
  ])
  func whatTheUserHasNotDone(opening: String) throws {
    try expectNothingStored(
      opening,
      [
        "pay Anna the 25", "give Ben 10 back", "lend Anna 50", "borrow 10 from Ben", "pay 30 for dinner with Anna",
        "buy shoes for 50", "owe Anna 20", "get 20 back from Ben", "transfer 15 to Chloe", "get paid 300",
        "sell the bike for 80", "get a refund of 20", "settle up with Ben",
      ])
  }

  @Test(arguments: [
    "have I", "I haven't", "I never", "I almost", "if I", "I wish I had", "I should have", "what if I", "I dreamt I",
    "I doubt I", "pretend I",
  ])
  func whatDidNotHappen(opening: String) throws {
    try expectNothingStored(
      opening,
      [
        "paid Anna 25", "lent Anna 50", "borrowed 10 from Ben", "spent 20 on lunch", "split the 40 taxi with Anna",
        "earned 300", "sold the bike for 80", "settled up with Ben",
      ])
  }

  @Test(arguments: ["just kidding", "or did I", "didn't I?", "never mind"])
  func whatIsTakenBackAtTheEnd(ending: String) throws {
    for act in ["paid Anna 25,", "spent 20 on lunch,"] { try expectNothingStored(act, [ending]) }
  }

  @Test(arguments: ["did Anna", "will Anna", "Anna didn't", "Anna will", "Anna might", "can Anna", "Anna is going to"])
  func whatSomeoneElseHasNotDone(opening: String) throws {
    try expectNothingStored(
      opening, ["pay me back 25", "send me 10", "pay 30 for dinner", "lend me 50", "give Ben 10"])
  }
}
