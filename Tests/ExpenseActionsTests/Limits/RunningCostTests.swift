import ExpenseModel
import TestSupport
import Testing

struct RunningCostTests {
  /// A question about spending goes over every entry, while a limit adds to a sum that it remembers.
  @Test(arguments: [1, 2])
  func whatIsLeftAlwaysAgreesWithWhatWasSpent(seed: Int) throws {
    var random = Seeded(seed)
    let home = try Home.world(
      "1 USD is 0.92 EUR", "set groceries limit to 9000 a month", "groceries 8", "groceries 9", "groceries 10")
    for step in 11...60 {
      let lines = [
        "groceries \(step)", "groceries \(step) dollars", "Lidl \(step).01 in Flat", "taxi \(step)",
        "groceries \(step) on 3 February", "got \(step) back for groceries", "actually \(step).50", "undo",
        "1 USD is 0.\(step) EUR", "that's groceries", "move it to Flat", "delete the last one",
      ]
      let line = lines[Int.random(in: lines.indices, using: &random)]
      if try home.say(line).status == .question { try home.say("cancel") }
      let left = try #require(home.left["groceries"])
      let spent = try home.done("how much did I spend on groceries this month in euros")["totals"]["EUR"]
      try #require(JSON(left).minor == 900_000 - (spent.isNull ? 0 : spent.minor), "step \(step): \(line)")
    }
  }
}
