import ExpenseModel
import ExpenseReplies
import TestSupport
import Testing

struct TextLayoutTests {
  @Test func aSentenceIsWrappedBetweenWords() throws {
    let text = try Home.world().say("groceries 1042 split with Anna").text(on: .init(width: 30))
    #expect(text == "Groceries €1,042.00, split\nwith Anna. Anna owes you\n€521.00.")
  }

  @Test func aListIsAlignedFitsAndStopsAtTwenty() throws {
    let home = try Home.world("\"寿司と天ぷら\" 12", "\"a very long description of a rather small purchase\" 3")
    let rows = try home.say("show entries").text(on: .init(width: 40)).split(separator: "\n").dropFirst()
    #expect(rows.map { $0.reduce(0) { $0 + ("寿司と天ぷら".contains($1) ? 2 : 1) } } == [40, 40, 28])
    #expect(rows.last?.hasSuffix("a rather small purchase") == true)
    for number in 1...20 { try home.done("\"item \(number)\" 5") }
    #expect(try home.done("show entries")["entries"].elements.count == 20)
    #expect(try home.entries.count == 22)
  }

  @Test(arguments: ["chart", "spending by category", "spending by month", "overview"])
  func picturesFitTheWidthAndFallBackToASCII(question: String) throws {
    let reply = try Home.diary().say(question)
    let lines = reply.text(on: .init(width: 44, hasUnicode: false)).split(separator: "\n").filter { $0.hasPrefix("  ") }
    #expect(lines.allSatisfy { $0.count <= 44 && $0.allSatisfy { $0.isASCII || $0 == "€" } })
    #expect(lines.contains { $0.hasSuffix("####") })
    #expect(!reply.say.contains("█") && reply.say.count < 200)
  }

  @Test func remarksGoUnderTheirRowWhereWordsWouldBeCut() throws {
    let home = try Home.world("460 HUF is 1 EUR", "goulash 32500 forints in Lisbon, Chloe paid")
    let lines = try home.say("show entries").text(on: .init(width: 40)).split(separator: "\n").dropFirst().prefix(2)
    #expect(lines == ["  1  goulash  -HUF 32,500.00 (€70.65)", "     Lisbon, paid by Chloe"])
  }
}
