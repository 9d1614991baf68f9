import ExpenseModel
import TestSupport
import Testing

struct ConditionTests {
  @Test(arguments: [
    ("what's our checking balance", "checking"), ("what did I spend on the Amex", "Amex"),
    ("what did I spend while I was ill", "while I was ill"), ("what did I spend on whims", "whims"),
    ("what did I spend on tea and whims", "whims"), ("how much does Anna owe me for the taxi", "taxi"),
    ("what did Anna owe me last month", "last month"), ("what's left for tea on weekends", "weekends"),
    ("can I afford 5 for tea last month", "last month"), ("what's left for tea this week", "week"),
  ])
  func aConditionThatIsNotAppliedIsNamed(question: String, words: String) throws {
    let home = try Home.world("tea 3", "taxi 30 with Anna", "set tea limit to 20 a month")
    let answer = try home.say(question).say
    #expect(answer.contains("“\(words)”") && !answer.contains("nothing"), "\(answer)")
  }

  @Test(arguments: ["what did I spend on books", "what did I spend at hetzner", "what did I spend on Zalando"])
  func aThingOrAShopWithNoEntriesCostNothing(question: String) throws {
    #expect(try Home.world("tea 3").say(question).say.hasPrefix("You spent nothing"))
  }

  @Test func aDailyAverageCountsOnlyTheDaysAskedFor() throws {
    let home = try Home.world("tea 8 on February 7th", "tea 16 on February 15th", "tea 50 on February 16th")
    #expect(try home.done("average a day on weekends in February")["average"]["EUR"] == "3.00")
  }
}
