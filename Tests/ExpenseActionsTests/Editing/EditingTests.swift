import ExpenseModel
import TestSupport
import Testing

struct EditingTests {
  @Test func aDepartedMembersBillKeepsItsMoney() throws {
    let home = try Home.world("Ben paid 30 for soap in Flat", "paid Ben 10 in Flat", "Anna paid Ben 10 in Flat")
    try home.done("remove Ben from Flat")
    let entry = try home.done("rename the soap to detergent")["entry"]
    #expect(entry["description"] == "detergent" && entry["paid"].strings == ["Ben": "30.00"])
    #expect(entry["owed"].strings == ["Sam": "10.00", "Anna": "10.00", "Ben": "10.00"])
  }

  @Test(arguments: [
    "rename it to green tea please", "change the title to green tea, thank you", "call it green tea thanks",
  ])
  func courtesyIsNoPartOfANewDescription(phrase: String) throws {
    #expect(try Home.world("tea 3").done(phrase)["entry"]["description"] == "green tea")
  }

  @Test func aSplitOfAnOlderEntryIsConfirmed() throws {
    let home = try Home.world("taxi 30 with Anna")
    home.restart(at: "2026-03-20T09:00:00")
    #expect(try home.say("split the taxi 80/20").status == .question)
    #expect(try home.done("yes")["entry"]["owed"].strings == ["Sam": "24.00", "Anna": "6.00"])
  }

  @Test func deletingTwiceDeletesOnce() throws {
    let home = try Home.world("taxi 30 with Anna", "lunch 10 with Anna", "delete entry 1")
    #expect(try home.say("delete entry 1").status == .refused)
    #expect(try home.done("who owes whom")["net"]["EUR"]["Sam"] == "5.00")
  }

  @Test func aNewDateKeepsAnUnevenSplit() throws {
    let home = try Home.world("dinner 50 in Flat, I had 35 and Anna had 15")
    let entry = try home.done("that was yesterday")["entry"]
    #expect(entry["date"] == "2026-03-17" && entry["owed"].strings == ["Sam": "35.00", "Anna": "15.00"])
  }

  @Test func aNewAmountSplitsTheSameWay() throws {
    let home = try Home.world("rent 100 split 70/30 with Anna")
    #expect(try home.done("actually 200")["entry"]["owed"].strings == ["Sam": "140.00", "Anna": "60.00"])
  }

  @Test func severalMatchesAreOfferedAndChosenByPosition() throws {
    let home = try Home.world("taxi 10 on Monday", "taxi 20 yesterday")
    #expect(try JSON(parsing: home.say("delete the taxi").json)["slot"] == "entry")
    #expect(try home.done("the second one")["entry"]["amount"] == "20.00")
  }

  @Test func undoAndRedoLastAcrossRunsAndHistoryShowsEachStep() throws {
    let home = try Home.world("taxi 30", "actually 35", "move it to Flat")
    for line in ["undo", "undo", "redo"] {
      home.restart()
      try home.done(line)
    }
    #expect(try home.entries.map { [$0["amount"], $0["group"]] } == [["35.00", .null]])
    let amounts = try home.done("history of 1")["versions"].elements.map(\.["entry"]["amount"])
    #expect(amounts.first == "30.00" && amounts.last == "35.00")
  }

  @Test func aCorrectionAfterAnHourConfirmsFirst() throws {
    let home = try Home.world("taxi 30")
    home.restart(at: "2026-03-18T21:00:00")
    #expect(try home.say("actually 35").status == .question)
    #expect(try home.done("yes")["entry"]["amount"] == "35.00")
  }
}
