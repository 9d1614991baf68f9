import ExpenseModel
import Foundation
import TestSupport
import Testing

extension Faults {
  /// Swift traps on overflow, so a number that nobody thought of would be a crash.
  struct WildNumberTests {
    private static let numbers = [
      "0", "13", "32", "366", "99999", "0.01", "0.000000001", "2147483648", "9999999999.99", "999999999999",
      "9223372036854775807", "9223372036854775808", "999999999k", "-1", String(repeating: "9", count: 38),
    ]

    @Test func theTestPhrasesWithWildNumbersAreAllAnsweredAndLeaveSoundBooks() throws {
      let phrases = try PhraseCase.files.flatMap(PhraseCase.all).flatMap(\.turns)
        .filter { $0.contains(where: \.isNumber) && !$0.contains("/") && !$0.contains(where: \.isNewline) }
      var random = Seeded(3)
      for _ in 1...Faults.size(small: 1, large: 50) {
        let lines = (1...200).map { _ in
          random.pick(phrases).replacing(/[0-9]+([.,][0-9]+)?/) {
            random.number(0...2) > 0 ? random.pick(Self.numbers) : String($0.0)
          }
        }
        let home = try Home.world()
        let run = try home.shell(#"cd; "$@""#, "--json", "--yes", input: lines.joined(separator: "\n"))
        let answered = run.output.split(separator: "\n").count
        try #require(answered == lines.count, "\(lines[answered]): \(run.errors.prefix(1500))")
        try home.pipe(["check the books"])
      }
    }
  }
}
