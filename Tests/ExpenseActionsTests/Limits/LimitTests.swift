import ExpenseModel
import TestSupport
import Testing

extension Home {
  /// What is left of each limit, by name.
  var left: [String: String] {
    get throws {
      let limits = try done("how much is left")["limits"].elements
      return Dictionary(uniqueKeysWithValues: limits.map { ($0["name"].string ?? "", $0["left"].string ?? "") })
    }
  }
}

struct LimitTests {
  @Test func everyExpenseSaysWhatIsLeft() throws {
    try Home.world().play(
      """
      > set groceries limit to 160 a week
      Limit on groceries: €160.00 a week. €160.00 left this week.
      > got groceries
      How much did you spend?
      > 42
      Groceries €42.00. €118.00 left for groceries this week.
      > Lidl 105
      Lidl €105.00. Only €13.00 left for groceries this week.
      > bread 15
      Bread €15.00. That is €2.00 over the limit on groceries this week.
      > taxi 9
      Taxi €9.00.
      @ 2026-03-23T08:00:00
      > milk 2
      Milk €2.00. €158.00 left for groceries this week.
      """)
  }

  @Test(arguments: [("12,34", "12.34"), ("$1,420", "1420.00"), ("1.200", "1200.00")])
  func separatorsReadAsInAnExpense(spoken: String, amount: String) throws {
    let home = try Home.world()
    #expect(try home.done("set coffee limit to \(spoken) a week")["amount"].string == amount)
    #expect(try home.say("set a monthly limit for taxis").status == .question)
    #expect(try home.done(spoken)["amount"].string == amount)
  }

  @Test func barsShowWhatIsLeftAndWhatThatAllowsADay() throws {
    let home = try Home.world("groceries budget 400 a month", "coffee limit 20 a week", "groceries 120", "coffee 23")
    let bars = """
        Groceries  ███████░░░  €280.00 left  of €400.00 this month  €20.00 a day
        Coffee     ░░░░░░░░░░    €3.00 over  of €20.00 this week
      """
    #expect(try home.say("how much is left").text == bars)
    #expect(try home.conversation.opening().text == bars)
  }

  @Test func aPeriodCanStartOnAnyDay() throws {
    let home = try Home.world("groceries 10 on February 24th", "groceries 20 on February 25th")
    try home.done("set groceries limit to 400 a month from the 25th")
    #expect(try home.left == ["groceries": "380.00"])
    home.restart(at: "2026-03-25T00:05:00")
    #expect(try home.left == ["groceries": "400.00"])
  }

  @Test func wordsMatchWholeAndInEitherNumber() throws {
    let home = try Home.world("limit buses to 50 a month", "bus 3", "business cards 20", "two buses 6")
    #expect(try home.left == ["buses": "41.00"])
  }

  @Test func anEnvelopeTakesAnExpenseOffItsCategory() throws {
    let home = try Home.world(
      "set fun money to 50 a week", "entertainment limit 100 a month", "overall limit 900 a month",
      "cinema 12 from fun money", "concert 30")
    #expect(try home.left == ["fun money": "38.00", "entertainment": "70.00", "everything": "858.00"])
    #expect(try home.say("12 from holiday money").status == .refused)
  }

  @Test func topUpsAndMovesLastForThePeriod() throws {
    let home = try Home.world(
      "groceries limit 400 a month", "set fun money to 50 a month", "add 30 to the groceries budget",
      "take 5 from fun money", "move 20 from groceries to fun money")
    #expect(try home.left == ["groceries": "410.00", "fun money": "65.00"])
    #expect(try home.say("move 70 from fun money to groceries").status == .refused)
    try home.done("undo")
    #expect(try home.left == ["groceries": "430.00", "fun money": "45.00"])
    try home.done("set fun money to 60 a month")
    #expect(try home.left["fun money"] == "60.00")
    home.restart(at: "2026-04-01T09:00:00")
    #expect(try home.left == ["groceries": "400.00", "fun money": "60.00"])
  }

  @Test func aTopUpCountsWhateverTheClockSaysAndEndsWithItsLimit() throws {
    let home = try Home.world("set groceries limit to 100 a month")
    home.restart(at: "2026-03-18T08:00:00")
    try home.done("add 20 to the groceries budget")
    #expect(try home.done("how much is left")["limits"][0]["left"] == "120.00")
    try home.done("set groceries limit to 90 a month")
    #expect(try home.done("how much is left")["limits"][0]["left"] == "90.00")
  }

  @Test func whatRolledOverSurvivesANewAmount() throws {
    let home = try Home.world("coffee limit 20 a week, rolling over", "coffee 5")
    home.restart(at: "2026-03-31T09:00:00")
    #expect(try home.left == ["coffee": "55.00"])
    try home.done("raise the coffee limit by 10")
    #expect(try home.left == ["coffee": "65.00"])
    home.restart(at: "2026-04-06T09:00:00")
    #expect(try home.left == ["coffee": "95.00"])
    try home.done("stop rolling over the coffee limit")
    #expect(try home.left == ["coffee": "30.00"])
  }

  @Test func aGroupCountsEveryoneAndAPersonTheirShare() throws {
    let home = try Home.world("groceries limit 100 a month", "groceries limit 300 a month in Flat")
    #expect(
      try home.say("Ben paid 60 for groceries in Flat").say.contains("€240.00 left for groceries in Flat this month."))
    #expect(try home.done("how much is left for groceries")["limits"][0]["left"] == "80.00")
    try home.done("returned groceries in Flat, got 30 back")
    #expect(try home.done("how much is left in Flat")["limits"][0]["left"] == "270.00")
  }

  @Test func foreignSpendingCountsAtItsOwnRateOrIsNamed() throws {
    let home = try Home.world("taxi limit 100 a month", "taxi 20 dollars, charged as 18 euros", "taxi 900 yen")
    let limit = try home.done("how much is left")["limits"][0]
    #expect(limit["left"] == "82.00")
    #expect(limit["uncounted"].strings == ["JPY": "900"])
  }

  @Test func affordingStoresNothing() throws {
    let home = try Home.world("clothes limit 100 a month", "socks 10")
    #expect(try home.say("can I afford 80 on shoes").say == "Yes. It would leave €10.00 for clothes this month.")
    #expect(try home.done("can I afford 95 on shoes")["affordable"] == .bool(false))
    #expect(try home.done("can I afford 95 on a kite")["affordable"].isNull)
    #expect(try home.left == ["clothes": "90.00"])
  }

  @Test func anUnclearLimitIsAskedAbout() throws {
    let home = try Home.world("coffee limit 20 a week", "taxi limit 50 a week")
    #expect(try home.say("remove the limit").say == "Which limit: coffee or taxi?")
    try home.done("taxi")
    #expect(try home.left == ["coffee": "20.00"])
    #expect(try home.say("set coffee limit to 0 a week").status == .refused)
  }
}
