import ExpenseModel
import TestSupport
import Testing

struct RecurrenceTests {
  @Test func aPatternAgreesWithItselfInBothDirections() throws {
    var random = Seeded(7)
    for _ in 0..<300 {
      let unit = random.pick([Recurrence.Unit.day, .week, .month])
      let pattern = Recurrence(every: random.number(1...14), unit, anchor: Day(number: random.number(19_000...23_000)))
      let day = Day(number: random.number(19_000...23_000))
      let span = pattern.span(around: day)
      #expect(span.contains(day))
      #expect(pattern.next(from: span.lowerBound) == span.lowerBound)
      #expect(pattern.position(of: span.upperBound + 1) == pattern.position(of: span.lowerBound) + 1)
      #expect(pattern.period(of: span.upperBound + 1) != pattern.period(of: span.lowerBound))
    }
  }
}
