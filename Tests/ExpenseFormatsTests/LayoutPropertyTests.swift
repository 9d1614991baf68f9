import ExpenseFormats
import ExpenseModel
import Foundation
import Testing

struct LayoutPropertyTests {
  private static let count = ProcessInfo.processInfo.environment["QUICKSPEND_LAYOUTS"].flatMap { Int($0) } ?? 1500

  /// Where it asks, one of the readings that it offers must be the right one.
  @Test func aRandomStatementIsReadRightlyOrAskedAbout() {
    var asked = 0
    for seed in 0..<Self.count {
      var statement = RandomStatement(seed: seed)
      let text = statement.text()
      let right = statement.rows.map { "\($0.day) \($0.flow)" }.sorted()
      let readings = readings(of: text, said: LayoutAnswer())
      #expect(
        readings.all.contains(right),
        "seed \(seed), \(readings.wasAsked ? "asked" : "unasked"):\n\(text)\(readings.all.prefix(1))")
      if readings.wasAsked { asked += 1 }
    }
    print("\(asked) of \(Self.count) random statements were asked about.")
    #expect(asked * 4 < Self.count)
  }

  private func readings(of text: String, said: LayoutAnswer, questionsLeft: Int = 2) -> (
    all: [[String]], wasAsked: Bool
  ) {
    var hints = ImportedFile.Hints()
    hints.currency = Currency("EUR")
    hints.isShop = { $0.hasPrefix("Bakery") }
    hints.said = said
    do {
      let rows = try ImportedFile(reading: Array(text.utf8), hints: hints).rows
      return ([rows.map { "\($0.day) \($0.amount.minor)" }.sorted()], false)
    } catch {
      guard let doubt = error.doubt, questionsLeft > 0 else { return ([["\(error)"]], false) }
      return (doubt.offers.flatMap { readings(of: text, said: $0.answer, questionsLeft: questionsLeft - 1).all }, true)
    }
  }
}
