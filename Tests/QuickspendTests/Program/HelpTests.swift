import ExpenseReplies
import Foundation
import Grammars
import IntentParser
import TestSupport
import Testing

struct HelpTests {
  private static let subjects = Say.helpPages.keys.filter { $0 != "guest" }.sorted()

  private static func examples(on page: String) -> [String] {
    page.split(separator: "\n").filter { $0.hasPrefix("  ") }.map { String($0.dropFirst(2)) }
  }

  @Test(arguments: subjects)
  func thePageIsNamedOnTheFirstAndItsExamplesWork(subject: String) throws {
    let home = try Home("add Anna", "add Ben", "add Priya")
    home.variables["HOME"] = home.path
    home.restart()
    let page = try home.say("help " + subject).text
    #expect(page == Say.helpPages[subject])
    #expect(Say.help.contains(subject) || subject.isEmpty)
    if subject == "phone" { try home.done("use \(home.file("notes")) as my inbox") }
    for example in Self.examples(on: page) where try home.say(example).status != .done { try home.done("yes") }
  }

  @Test func tabOffersEveryPage() throws {
    #expect(try Home().conversation.completions(of: "", in: "help ").sorted() == Self.subjects.filter { !$0.isEmpty })
  }

  @Test func everyCommandIsOnAPage() throws {
    let folder = Home.root.appendingPathComponent("Grammars/en/intents")
    let commands = try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
      .flatMap { try String(contentsOf: $0, encoding: .utf8).matches(of: /\nintent (\S+)/).map { String($0.1) } }
    let known = KnownNames(
      people: ["Anna", "Ben", "Priya"], groups: ["Flat"], accounts: ["checking", "Visa"], goals: ["Disney"],
      grammar: .english)
    let parser = PhraseParser(grammar: .english)
    let shown = try Say.helpPages.values
      .flatMap { Self.examples(on: $0) + $0.matches(of: /“([^”]+)”/).map { String($0.1) } }
      .map { try parser.parse($0, known: known, isAnswer: false, followsUp: true).best.name }
    // Answers, small talk, and other ways to say what a page has.
    let unshown = [
      "answer.", "talk.", "limit.add", "limit.change", "limit.lower", "limit.take", "report.smallest", "file.receipts",
      "roster.gather", "sync.claim",
    ]
    #expect(Set(commands).subtracting(shown).filter { !unshown.contains(where: $0.hasPrefix) }.sorted() == [])
  }
}
