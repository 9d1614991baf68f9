import ExpenseReplies
import Foundation
import Grammars
import IntentParser
import TestSupport
import Testing

/// What the program and its manual say can be said, can be.
struct ManualTests {
  static let pages =
    ["README.md"]
    + ((try? FileManager.default.contentsOfDirectory(atPath: Home.root.path + "/docs")) ?? []).filter {
      $0.hasSuffix(".md")
    }.sorted().map { "docs/" + $0 }

  private func blocks(in page: String, marked language: String) throws -> [String] {
    try String(contentsOf: Home.root.appendingPathComponent(page), encoding: .utf8)
      .components(separatedBy: "```\(language)\n").dropFirst().map { $0.components(separatedBy: "\n```")[0] }
  }

  @Test(arguments: pages)
  func transcriptsAreWhatTheProgramSays(page: String) throws {
    for block in try blocks(in: page, marked: "text") where block.hasPrefix("> ") || block.hasPrefix("@ ") {
      try Home().play(block)
    }
  }

  @Test(arguments: pages)
  func shellTranscriptsAreWhatTheProgramPrints(page: String) throws {
    for block in try blocks(in: page, marked: "console") {
      let home = try Home()
      let played = try block.components(separatedBy: "\n").filter { $0.hasPrefix("$ ") }.map {
        try $0 + "\n" + home.execute(["sh", "-c", String($0.dropFirst(2))]).output
      }
      #expect(played.joined() == block + "\n")
    }
  }

  @Test func theGrammarPagesExampleCompiles() throws {
    let files = try blocks(in: "docs/grammar.md", marked: "grammar").map { GrammarFile(name: "page", text: $0) }
    let parser = PhraseParser(grammar: try Grammar(compiling: Grammar.englishFiles + files))
    #expect(try parser.parse("scores on the doors").best.name == "balance.show")
  }

  @Test func theGrammarPageListsEverySlot() throws {
    let page = try String(contentsOf: Home.root.appendingPathComponent("docs/grammar.md"), encoding: .utf8)
    #expect(Intent.slotNames.filter { !page.contains("`\($0)`") } == [])
  }
}
