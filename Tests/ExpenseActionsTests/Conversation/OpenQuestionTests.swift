import TestSupport
import Testing

struct OpenQuestionTests {
  @Test(arguments: ["blah blah", "", "who owes whom", "help"])
  func aQuestionAskedAgainNamesThePersonWhoIsNotYetStored(interruption: String) throws {
    let home = try Home.world("switch to Flat")
    _ = try home.say("lunch 20 with Maureen")
    let question = try home.say("yes").say
    try #require(question.hasPrefix("Maureen is not in Flat."))

    #expect(try home.say(interruption).say.hasSuffix(question))
  }
}
