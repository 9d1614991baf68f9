import ExpenseModel
import Foundation
import TestSupport
import Testing

extension Faults {
  /// The limits that docs/safety.md states, from both sides.
  struct BoundsTests {
    private static func nested(_ depth: Int) -> String {
      "tea " + String(repeating: "(", count: depth) + "1" + String(repeating: "+1)", count: depth)
    }

    private static func padded(to bytes: Int) -> String { "tea" + String(repeating: " ", count: bytes - 4) + "3" }
    private static func wordy(_ words: Int) -> String {
      String(repeating: "very ", count: words - 4) + "good tea 3 euros"
    }

    @Test(arguments: [
      (padded(to: 4000), padded(to: 4001), "4000 bytes"), (wordy(400), wordy(401), "400 words"),
      (nested(20), nested(21), "limit is 20"), ("yacht 9999999999.99 euros", "yacht 10000000000 euros", "too large"),
      ("yacht 999999999999 yen", "yacht 999999999999 * 999999999999 yen", "too large"),
    ])
    func aLimitIsReachedButNotPassed(within: String, beyond: String, message: String) throws {
      let home = try Home()
      let refused = try home.run(beyond)
      #expect(refused.status == 1 && refused.output.contains(message), "\(refused)")
      let taken = try home.run(within)
      #expect(taken.status == 0, "\(taken)")
      #expect(try home.checkedAmounts().count == 1)
    }

    @Test(arguments: ["a", " "])
    func anEndlessLineIsRefusedAndTheNextIsTaken(filler: String) throws {
      let run = try Home().run(input: Array((String(repeating: filler, count: 1 << 20) + " 5\ntea 2\n").utf8))
      #expect(run.status == 1 && run.output.hasPrefix("That is too long") && run.output.hasSuffix("\nTea €2.00.\n"))
    }

    @Test(.enabled(if: Faults.areLarge)) func aThousandPeopleShareAnEntryButNoMore() throws {
      let home = try Home("my name is Sam", "new group Club")
      try home.withBooks { books in
        let club = try #require(books.local.openGroup)
        for number in 2...1000 {
          let person = Person(id: books.newID(), name: "Member\(number)")
          try books.save(person)
          try books.save(Membership(group: club, person: person.id))
        }
      }
      #expect(try home.pipe(["dinner 5000"])[0]["owed"].members.count == 1000)
      let run = try home.run("--yes", input: Array("add Zoe to Club\nlunch 5000\n".utf8))
      #expect(run.status == 1 && run.output.contains("1000 people at most"), "\(run)")
    }

    @Test func sumsOfTheLargestAmountsAreExact() throws {
      let (home, rows) = (try Home.world("set my limit to 1 a month"), Faults.size(small: 300, large: 20_000))
      let row = "2026-03-02,Yacht,-9999999999.99,EUR\n"
      let path = try home.file("large.csv", "Date,Description,Amount,Currency\n" + String(repeating: row, count: rows))
      let total = rows * (Money.limit - 1)
      let actions = try home.pipe([
        "import " + path, "how much did I spend this month", "how much is left", "Anna owes me 9999999999.99",
        "Anna owes me 9999999999.99 for a jet", "how much does Anna owe me", "check the books",
      ])
      #expect(actions[1]["totals"]["EUR"].minor == total)
      #expect(actions[2]["limits"][0]["left"].minor == 100 - total)
      #expect(actions[5]["net"]["EUR"]["Sam"].minor == 2 * (Money.limit - 1))
    }

    @Test(arguments: ["999999999", "0.000000001", "9000", "4000000"])
    func aWildRateOverflowsNothing(rate: String) throws {
      let lines =
        ["1 JPY is \(rate) EUR", "set my limit to 1 a month"]
        + ["yacht", "jet", "island", "castle"].map {
          "\($0) 999999999999 yen with Anna"
        } + [
          "how much is 999999999999 yen in euros", "how much did I spend this month in euros", "how much is left",
          "who owes whom in euros", "summary", "show spending by category", "settle up with Anna in euros", "cancel",
          "check the books",
        ]
      let run = try Home.world().run("--yes", input: Array(lines.joined(separator: "\n").utf8))
      #expect(run.status < 2 && run.output.contains("The books are sound"), "\(run)")
    }
  }
}
