import ExpenseModel
import TestSupport
import Testing

struct SettlingTests {
  /// A group whose members Ada, Bo, Cy, Di and Ed have these balances, with the user at zero.
  private func group(_ balances: [Int]) throws -> Home {
    let home = try Home("my name is Sam", "new group Club with Ada, Bo, Cy, Di and Ed")
    for (name, balance) in zip(["Ada", "Bo", "Cy", "Di", "Ed"], balances) {
      try home.done(balance > 0 ? "\(name) lent me \(balance)" : "lent \(name) \(-balance)")
    }
    return home
  }

  private func plan(_ home: Home) throws -> [String: Int] {
    let transfers = try home.done("who owes whom")["transfers"].elements
    return Dictionary(
      uniqueKeysWithValues: transfers.map {
        ("\($0["from"].string ?? "") paid \($0["to"].string ?? "")", $0["amount"].minor)
      })
  }

  @Test(arguments: 0..<4, [1, 2])
  func payingOneSuggestionLeavesTheOthers(choice: Int, divisor: Int) throws {
    let home = try group([70, 80, -40, -50, -60])
    var expected = try plan(home)
    let (payment, minor) = expected.sorted { $0.key < $1.key }[choice]
    try home.done("\(payment) \(minor / divisor / 100)")
    expected[payment] = divisor == 1 ? nil : minor - minor / divisor
    #expect(try plan(home) == expected)
  }

  @Test func thePlanHasTheFewestPayments() throws {
    #expect(try plan(group([60, 50, -50, -40, -20])).count == 3)
  }

  @Test func payingThePlanLetsAnyoneLeave() throws {
    let home = try Home.world(
      "switch to Lisbon", "hotel 100.01", "Anna paid 33.33 for wine", "José paid 7 for the tram")
    try home.done("switch to personal")
    #expect(try home.say("remove Chloe").status == .refused)
    try home.done("switch to Lisbon")
    for (payment, minor) in try plan(home) { try home.done("\(payment) \(minor / 100).\((minor % 100).padded(to: 2))") }
    #expect(try plan(home).isEmpty)
    for name in ["Anna", "Chloe", "José"] { try home.done("remove \(name) from Lisbon") }
  }

  @Test func aReroutedDebtIsSettledInEveryView() throws {
    let home = try Home.world("switch to Flat", "Ben owes Anna 10", "Anna owes me 10")
    #expect(try home.say("why does Ben owe me").say.contains("Flat"))
    #expect(try home.done("why does Ben owe me")["reasons"][0]["rerouted"] == "10.00")
    try home.done("Ben paid me 10")
    try home.done("switch to personal")
    for question in ["who owes whom", "how much does Anna owe me", "how much does Ben owe me", "balance in Flat"] {
      #expect(try home.done(question)["transfers"].elements.isEmpty, "\(question)")
    }
  }

  @Test func aDebtCanBeForgivenInPart() throws {
    let home = try Home.world("lent Will 50", "forgive 20 of what Will owes me")
    #expect(try plan(home) == ["Will paid Sam": 3000])
  }

  @Test func aSummaryIsPlainTextForAChat() throws {
    try Home.world("hotel 400 in Lisbon", "Anna paid 80 for dinner in Lisbon").play(
      """
      > what did the Lisbon trip cost
      Lisbon cost €480.00. Your share is €120.00.
      > what has Anna paid
      Anna paid €80.00.
      """)
    let text = try Home.world("wifi 30 in Flat").done("summarise Flat")["text"].string ?? ""
    #expect(["€30.00", "Sam paid", "Anna pays Sam €10.00", "Ben pays Sam €10.00"].allSatisfy(text.contains), "\(text)")
  }
}
