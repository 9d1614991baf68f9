import ExpenseModel
import Foundation
import TestSupport
import Testing

struct ReportTests {
  @Test(arguments: [
    ("how much did I spend this month", "132.50"), ("how much did I spend on food", "102.50"),
    ("how much on groceries and coffee this month", "24.50"), ("how much did I spend on #work", "3.50"),
    ("how much did I spend at Luigi's", "48.00"), ("how much did I spend with Anna", "21.00"),
    ("total expenses over 45", "128.00"), ("how much did I earn this month", "2400.00"),
    ("what is left over", "2267.50"), ("what's left over this year", "2237.50"),
  ])
  func totalsCountTheUsersOwnShare(question: String, total: String) throws {
    #expect(try Home.diary().done(question)["totals"].strings == ["EUR": total])
  }

  @Test func aWordIsMatchedWhole() throws {
    let home = try Home.world("tea 3", "steak 20", "team shirt 15", "two teas 5")
    #expect(try home.done("how much did I spend on tea")["totals"]["EUR"] == "8.00")
  }

  @Test func anUpcomingEntryIsNotYetSpent() throws {
    let home = try Home.world("tea 3")
    try home.say("concert 60 on 28 March 2026")
    try home.done("yes")
    #expect(try home.done("how much did I spend this month")["totals"]["EUR"] == "3.00")
  }

  @Test func aFollowUpKeepsTheRestOfTheQuestionAcrossProcesses() throws {
    let home = try Home.diary()
    try home.done("how much did I spend on groceries this month")
    home.restart()
    #expect(try home.done("and last month?")["totals"]["EUR"] == "30.00")
    #expect(try home.done("and the month before?")["from"] == "2026-01-01")
    #expect(try home.done("what about coffee")["topic"] == "coffee")
    #expect(try home.done("and a sandwich 6")["type"] == "expense")
    #expect(try home.say("and last month?").status != .done)
  }

  @Test func otherQuestionsCanBeFollowedUp() throws {
    let home = try Home.diary()
    try home.done("how much does Anna owe me")
    #expect(try home.done("and Ben?")["net"]["EUR"]["Sam"] == "50.00")
  }

  @Test func comparisonsRankingsAndAverages() throws {
    let home = try Home.diary()
    #expect(try home.done("this month against last")["against"]["totals"]["EUR"] == "30.00")
    #expect(try home.done("compare February with March")["against"]["from"] == "2026-03-01")
    #expect(try home.done("my 2 biggest expenses")["entries"].elements.map(\.["amount"]) == ["80.00", "48.00"])
    #expect(try home.done("what was my cheapest purchase")["entries"][0]["amount"] == "3.50")
    #expect(try home.done("average a day this month")["average"]["EUR"] == "7.36")
    #expect(try home.done("how many times did I buy groceries")["count"].int == 2)
    #expect(try home.done("when did I last pay for shoes")["entries"][0]["description"] == "shoes")
    #expect(try home.done("did I log the dentist")["entries"].elements.isEmpty)
  }

  @Test(arguments: [
    ("how much did I spend on cofee", "Did you mean “coffee”?"), ("how much on pizza", "“eating out”"),
    ("how much on shoes last month", "The last was today."), ("spending on 30 February", "not a day"),
    ("spending from 10 March 2026 to 2 March 2026", "before it starts"),
  ])
  func anEmptyAnswerNamesTheCause(question: String, words: String) throws {
    let said = try Home.diary().say(question).say
    #expect(said.contains(words), "\(said)")
  }

  @Test(arguments: 0..<6)
  func everyBreakdownAddsUpToItsTotal(seed: Int) throws {
    var random = Seeded(seed)
    let home = try Home.world(
      "1 EUR is 163.7 JPY on January 1st", "1 GBP is 1.17 EUR", "1 EUR is 158.2 JPY on March 1st")
    var expected: [String: Int] = [:]
    for _ in 0..<40 {
      let thing = random.pick(["coffee", "taxi", "rent", "widget", "refund for shoes", "salary"])
      let line = [
        thing, String(random.number(100...999)), random.pick(["euros", "yen", "pounds"]),
        thing == "salary" ? "" : random.pick(["", "with Anna", "in Flat", "in Lisbon"]),
        "\(random.number(1...70)) days ago",
      ]
      let entry = try home.done(line.joined(separator: " "))
      let sign = entry["type"] == "income" ? 0 : entry["type"] == "refund" ? -1 : 1
      expected[entry["currency"].string ?? "", default: 0] += sign * entry["owed"]["Sam"].minor
    }
    func sums(_ totals: [JSON]) -> [String: Int] {
      totals.flatMap(\.members).reduce(into: [:]) { $0[$1.key, default: 0] += $1.value.minor }.filter { $0.value != 0 }
    }
    #expect(sums([try home.done("how much have I spent")["totals"]]) == expected.filter { $0.value != 0 })
    for currency in ["", " in euros"] {
      let total = sums([try home.done("how much have I spent" + currency)["totals"]])
      for axis in ["category", "group", "description", "day", "week", "month", "year"] {
        let parts = try home.done("spending by \(axis)" + currency)["parts"].elements
        #expect(sums(parts.map(\.["totals"])) == total, "by \(axis)\(currency)")
      }
    }
  }
}
