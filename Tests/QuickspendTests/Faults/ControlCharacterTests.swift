import ExpenseModel
import Foundation
import TestSupport
import Testing

extension Faults {
  struct ControlCharacterTests {
    /// Retitle the window, ring, clear the screen in the 8-bit form, rub out, and write right to left.
    private static let poison = "\u{1b}]0;x\u{7}\u{9b}2J\u{8}\u{7f}\u{202e}"
    private static let questions = [
      "show all entries", "who owes whom", "show groups", "show people", "how much did I spend by category", "summary",
      "what bills are due", "history of 1", "delete 1", "undo", "sync status", "import nowhere\(poison).csv",
      "what \(poison) is this",
    ]

    /// Typed, imported and synced text all has them.
    private func poisoned() throws -> (Home, Flatmates) {
      let flat = try Flatmates("\"tea \(Self.poison)\" 3")
      try flat.sam.withBooks { books in
        let roster = try books.roster()
        var (ben, group) = (try #require(roster.people.first { $0.name == "Ben" }), try #require(roster.groups.first))
        ben.name += Self.poison
        group.name += Self.poison
        try books.save(ben)
        try books.save(group)
      }
      try flat.sam.done("sync")
      try flat.carry()
      let sheet = "Date,Description,Category,Amount\n2026-03-02,Shop\(Self.poison),Fun\(Self.poison),-5.00\n"
      try flat.sam.done("import " + flat.sam.file("in.csv", sheet) + " in EUR")
      return (flat.sam, flat)
    }

    private func isHarmless(_ text: String) -> Bool {
      !text.unicodeScalars.contains { ($0.properties.generalCategory == .control && $0 != "\n") || $0 == "\u{202e}" }
    }

    @Test func noneReachesTheOutput() throws {
      let (home, flat) = try poisoned()
      let input = Array(Self.questions.joined(separator: "\n").utf8)
      let runs = [
        try home.run(input: input), try flat.anna.run(input: input), try home.run("--complete", "lunch with B"),
        try home.run("--explain", "tea \(Self.poison) 3"), try home.run("--x" + Self.poison),
      ]
      for run in runs {
        #expect(isHarmless(run.output + run.errors) && (run.output + run.errors).contains("\u{fffd}"), "\(run)")
      }
      let json = try home.run("--json", "show all entries").output
      #expect(isHarmless(json))
      #expect(try JSON(parsing: json)["actions"][0]["entries"][0]["description"].string?.contains("\u{202e}") == true)
    }

    @Test func noneReachesThePrompt() throws {
      let terminal = try Terminal(poisoned().0)
      try terminal.expect("Flat\u{fffd}", "> ")
      terminal.type("lunch 8 with Be\t")
      try terminal.expect("Ben\u{fffd}")
      #expect(!terminal.text.unicodeScalars.contains { "\u{9b}\u{202e}".unicodeScalars.contains($0) })
      #expect(!terminal.text.contains("\u{1b}]"))
    }
  }
}
