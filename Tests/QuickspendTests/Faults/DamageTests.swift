import ExpenseModel
import Foundation
import TestSupport
import Testing

extension Faults {
  struct DamageTests {
    private static let pageSize = 4096
    private static let lines = [
      "who owes whom", "show all entries", "how much did I spend this month", "how much is left", "tea 3 with Ben",
      "actually 4", "settle up with Anna", "undo", "check the books",
    ]

    /// Books with a backup that holds all of them.
    private func books() throws -> (home: Home, bytes: [UInt8], amounts: [Int]) {
      let home = try Home.world(
        "set groceries limit to 400 a month", "rent 900 on the 1st of every month", "taxi 30 with Anna",
        "groceries 42 in Flat", "hotel 300 in Lisbon, Anna counts double", "got paid 2400 salary")
      try home.done("back up to " + home.file("all.quickspend"))
      home.restart()
      let amounts = try home.checkedAmounts()
      return (home, Array(try Data(contentsOf: URL(fileURLWithPath: home.path + "/books.sqlite"))), amounts)
    }

    private func copy(of home: Home, with bytes: [UInt8]) throws -> Home {
      let copy = try Home(copying: home.path)
      try Data(bytes).write(to: URL(fileURLWithPath: copy.path + "/books.sqlite"))
      return copy
    }

    @Test(arguments: [0, 50, pageSize, 5 * pageSize + 1])
    func booksCutShortAreLeftAloneAndCanBeRestored(length: Int) throws {
      let (sound, bytes, amounts) = try books()
      let home = try copy(of: sound, with: Array(bytes.prefix(length)))
      let run = try home.run("tea 2")
      #expect(run.status == 1 && run.output.contains("books.sqlite is damaged") && run.output.contains("show backups"))
      #expect(try Data(contentsOf: URL(fileURLWithPath: home.path + "/books.sqlite")) == Data(bytes.prefix(length)))
      #expect(try home.run("show backups").output.contains("daily-2026-03-18"))
      try home.pipe(["restore from " + home.file("all.quickspend")])
      #expect(try home.checkedAmounts() == amounts)
    }

    @Test func aRuinedPageIsFoundAndCanBeRestored() throws {
      let (sound, bytes, amounts) = try books()
      for start in stride(from: 0, to: bytes.count, by: Self.pageSize * Faults.size(small: 4, large: 1)) {
        var bytes = bytes
        bytes.replaceSubrange(start..<start + Self.pageSize, with: repeatElement(0x55, count: Self.pageSize))
        let home = try copy(of: sound, with: bytes)
        #expect(try replies(of: home).last?["status"] == "refused", "page at \(start)")
        try home.pipe(["restore from " + home.file("all.quickspend")])
        #expect(try home.checkedAmounts() == amounts)
      }
    }

    @Test(arguments: [#""device":"#, #""user":"#], [0, 1])
    func booksThatHaveLostTheirOwnerAreDamaged(spoiling text: String, at offset: Int) throws {
      let (sound, whole, _) = try books()
      var bytes = whole
      for range in bytes.ranges(of: Array(text.utf8)) { bytes[range.lowerBound + offset] ^= 1 }
      let said = try replies(of: copy(of: sound, with: bytes)).map { $0["say"].string ?? "" }
      #expect(said.filter { !$0.contains("is damaged") } == [])
    }

    @Test func changedBytesNeverCrashTheProgram() throws {
      let (sound, bytes, _) = try books()
      let used = bytes.indices.filter { bytes[$0] != 0 }
      var random = Seeded(2)
      for _ in 1...Faults.size(small: 10, large: 500) {
        var bytes = bytes
        for _ in 1...random.number(1...8) { bytes[random.pick(used)] ^= 1 << random.number(0...7) }
        _ = try replies(of: copy(of: sound, with: bytes))
      }
    }

    @Test(arguments: ["conversation.json", "backups/plan.json", "history", "grammars/.compiled"])
    func aDamagedSideFileStopsNothing(name: String) throws {
      let home = try Home("tea 2")
      try home.shell(#"mkdir "$HOME/grammars"; echo '# Mine' >"$HOME/grammars/mine.grammar""#)
      try Data([0xff, 0, 0x7b] + Array(repeating: 0x5b, count: 999)).write(
        to: URL(fileURLWithPath: "\(home.path)/\(name)"))
      let terminal = try Terminal(home)
      try terminal.expect("> ")
      terminal.type("taxi 30\r")
      try terminal.expect("Taxi €30.00.")
    }

    /// Every line must get a reply, whatever it is.
    private func replies(of home: Home) throws -> [JSON] {
      let run = try home.run("--json", "--yes", input: Array(Self.lines.joined(separator: "\n").utf8))
      let replies = try run.output.split(separator: "\n").map { try JSON(parsing: String($0)) }
      #expect([0, 1, 3].contains(run.status) && replies.count == Self.lines.count, "\(run.errors.prefix(1500))")
      return replies
    }
  }
}
