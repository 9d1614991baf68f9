import ExpenseModel
import TestSupport
import Testing

/// Sums over years, and the rates of "who owes whom", each take a short cut.
struct LongSumTests {
  @Test(arguments: 1...3)
  func allTimeIsTheSumOfItsYears(seed: Int) throws {
    var random = Seeded(seed)
    let home = try Home.world("1 USD is 0.92 EUR")
    let phrases = [
      "lunch #", "taxi # with Anna", "books # dollars", "refund # for books", "got paid # salary", "lent Anna #",
      "ticket for Ben #", "Tesco #, 2 of that was wine", "Tesco # dollars, 2 of that was wine", "zork #",
    ]
    for phrase in phrases + phrases + phrases {
      let amount = "\(Int.random(in: 5...90, using: &random)).37"
      let year = Int.random(in: 2023...2025, using: &random)
      let line = "on 4 May \(year) " + phrase.replacing("#", with: amount)
      home.restart()
      for answer in [line, "euros", "yes"] where try home.say(answer).status == .done { break }
    }
    try home.done("delete 3")
    #expect(try home.entries.count > 24)
    for question in ["how much did I earn", "how much did I spend in euros", "spending by category"] {
      func cents(_ period: String) throws -> [String: Int] {
        let answer = try home.done(question + period)
        let totals = ([answer] + answer["parts"].elements).flatMap { part in
          part["totals"].members.map { ((part["name"].string ?? "") + $0.key, $0.value.string ?? "") }
        }
        return Dictionary(totals.map { ($0, Int($1.filter { $0 != "." }) ?? 0) }, uniquingKeysWith: +)
      }
      let years = try (2023...2025).map { try cents(" in \($0)") }.reduce([:]) { $0.merging($1, uniquingKeysWith: +) }
      #expect(!years.isEmpty)
      #expect(try cents(" for all time") == years)
    }
  }

  @Test(arguments: ["2025-06-01", "2026-02-01", "2026-03-18"])
  func aDebtIsShownAtTheLatestRateOfWhicheverYear(day: String) throws {
    let home = try Home.world()
    home.restart(at: day + "T09:00:00")
    try home.done("1 USD is 0.50 EUR")
    home.restart(at: "2026-03-18T19:30:00")
    // More debts than are traced to their own days.
    for person in ["Anna", "Ben", "Chloe", "José", "Will", "Priya"] { try home.done("lent \(person) 10 dollars") }
    try home.done("lent Anna 10 pounds")
    #expect(try home.say("who owes whom").text.contains("Will owes you $10.00 (€5.00)"))
    try home.done("1 GBP is 2 EUR")
    #expect(try home.say("who owes whom").text.contains("£10.00 (€20.00)"))
  }
}
