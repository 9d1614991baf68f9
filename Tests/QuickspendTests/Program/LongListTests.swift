import ExpenseActions
import ExpenseReplies
import TestSupport
import Testing

/// The program writes a long list page by page, while the library holds it whole. Both must say the same.
struct LongListTests {
  private func books() throws -> Home {
    let home = try Home("taxi 30 dollars on 3 January", "1 USD is 0.92 EUR")
    let rows = (1...1200).map { "2026-02-\(10 + $0 / 170),\"shop \($0) \"\"entries\"\":[\",-\($0).50\n" }
    try home.done("import " + home.file("bank.csv", "Date,Description,Amount\n" + rows.joined()) + " in EUR")
    return home
  }

  @Test func jsonIsTheSameOneLine() throws {
    let home = try books()
    #expect(try home.run("--json", "show all entries").output == home.say("show all entries").json + "\n")
  }

  @Test func textHasTheSameLinesAndKeepsAnOpenQuestionLast() throws {
    let home = try books()
    func words(_ text: String) -> [[Substring]] { text.split(separator: "\n").map { $0.split(separator: " ") } }
    let streamed = try home.run(input: Array("got coffee\nshow all entries\n".utf8)).output
    let whole = try ["got coffee", "show all entries"].map { try home.say($0).text }.joined(separator: "\n")
    #expect(words(streamed) == words(whole))
    #expect(words(streamed).count > 1200)
  }
}
