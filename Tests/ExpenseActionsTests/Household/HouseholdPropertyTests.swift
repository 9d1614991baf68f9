import ExpenseModel
import TestSupport
import Testing

struct HouseholdPropertyTests {
  @Test(arguments: [1, 2, 3])
  func partsAddUpToTheirEntryAndToTheReports(seed: Int) throws {
    var random = Seeded(seed)
    let home = try Home.world("set groceries limit to 90000 a month")
    for _ in 0..<25 {
      let bill = Self.price(5000..<30_000, &random)
      let part = Self.price(1..<2400, &random)
      let sharing = random.pick(["", ", split with Anna", ", in Flat"])
      let lines = [
        "Costco \(bill), \(part) of it groceries and the rest household\(sharing)",
        "Tesco \(bill), \(part) of that was wine\(sharing)", "Amazon \(bill), half clothes half household\(sharing)",
        "Target \(bill), a third of it was toys\(sharing)", "actually \(bill)", "\(part) of that was medicine", "undo",
      ]
      if try home.say(random.pick(lines)).status == .question { try home.say("cancel") }
    }

    let entries = try home.entries
    let inParts = entries.filter { !$0["parts"].isNull }
    #expect(inParts.count > 5)
    for entry in inParts {
      #expect(entry["parts"].elements.map(\.["amount"].minor).reduce(0, +) == entry["amount"].minor)
    }
    let own = entries.map(\.["owed"]["Sam"].minor).reduce(0, +)
    let categories = try home.done("spending by category")["parts"].elements
    #expect(categories.map(\.["totals"]["EUR"].minor).reduce(0, +) == own)
    let groceries = try home.done("how much did I spend on groceries")["totals"]["EUR"].minor
    #expect(try JSON(home.left["groceries"]).minor == 9_000_000 - groceries)
    try home.done("check the books")
  }

  @Test(arguments: [1, 2, 3])
  func movesChangeNoSpendingIncomeOrDebt(seed: Int) throws {
    var random = Seeded(seed)
    let home = try Home.diary()
    for line in [
      "checking has 5000", "savings has 100", "I owe 700 on the Visa", "I have 20 in cash", "switch to Flat",
    ] {
      try home.done(line)
    }
    func figures() throws -> [JSON] {
      try ["how much did I spend", "how much did I earn", "who owes whom", "what does Ben owe me"].map {
        try home.done($0)
      }
    }
    func worth() throws -> Int {
      try home.done("show my accounts")["accounts"].elements.map(\.["balance"].minor).reduce(0, +)
    }
    let before = try figures()
    let worthBefore = try worth()
    for _ in 0..<20 {
      let amount = Self.price(100..<30_000, &random)
      let lines = [
        "moved \(amount) from checking to savings", "moved \(amount) from savings to checking yesterday",
        "paid off the Visa, \(amount) from checking", "took out \(amount) from the ATM from checking",
        "deposited \(amount) cash into checking",
      ]
      #expect(try home.done(random.pick(lines))["type"] == "transfer")
      try #require(try figures() == before)
      try #require(try worth() == worthBefore)
    }
    try home.done("check the books")
  }

  /// An edit of several takes a short cut past the merging of changes, and must leave what the log says.
  @Test(arguments: [
    "put all taxis under travel", "change the currency of all entries to pounds", "delete the last six",
    "move the last four to Flat", "change the account on 1 to 5 to Amex", "rename Tesco to Lidl",
  ])
  func anEditOfSeveralAgreesWithTheLogAndIsOneUndo(edit: String) throws {
    let home = try Home.world(
      "taxi 12 on the Visa", "Tesco 60, 15 of that was wine", "taxi 30 with Anna", "Tesco 8 in cash yesterday",
      "taxi 9 #work", "Tesco 21 with Ben on the Visa", "taxi 14 note: late")
    let before = try home.entries
    let accounts = try home.done("show my accounts")
    #expect(try home.say(edit).status == .question)
    #expect(try home.entries == before)
    try home.done("yes")
    #expect(try home.entries != before)
    try home.done("check the books")
    try home.done("undo")
    #expect(try home.entries == before && home.done("show my accounts") == accounts)
    try home.done("check the books")
  }

  private static func price(_ cents: Range<Int>, _ random: inout Seeded) -> String {
    let minor = Int.random(in: cents, using: &random)
    return "\(minor / 100).\((minor % 100).padded(to: 2))"
  }
}
