import ExpenseModel
import TestSupport
import Testing

struct FocusTests {
  @Test(arguments: [("2026-03-18T20:00:00", true), ("2026-03-18T20:31:00", false)])
  func sheLastsAnHourAcrossProcesses(time: String, isKnown: Bool) throws {
    let home = try Home.world("lent Anna 50", "lent Ben 5", "how much does Anna owe me")
    home.restart(at: time)
    #expect(try home.say("she paid me back 20").say.hasPrefix(isKnown ? "Anna paid you €20.00." : "Who do you mean?"))
  }

  @Test func itLastsAcrossProcesses() throws {
    let home = try Home("taxi 9", "tea 4", "show the taxi")
    home.restart()
    #expect(try home.done("delete it")["entry"]["description"].string == "taxi")
  }

  @Test func anOpenQuestionKeepsItsOwnPerson() throws {
    let home = try Home.world("lent Anna 50")
    try #require(try home.say("she sent me some money").status == .question)
    try home.done("how much does Priya owe me")
    home.restart()
    try home.conversation.resume()
    #expect(try home.done("20")["paid"].strings == ["Anna": "20.00"])
  }

  @Test func anOpenQuestionKeepsItsOwnEntries() throws {
    let home = try Home("bagel 2", "taxi 9 and tea 4")
    try #require(try home.say("delete it").status == .question)
    try home.done("show entries")
    home.restart()
    try home.conversation.resume()
    #expect(try home.done("the first one")["entry"]["description"].string == "taxi")
  }
}
