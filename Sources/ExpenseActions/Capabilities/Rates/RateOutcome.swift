import ExpenseModel

package enum RateOutcome: Sendable {
  /// `isAnswer` when it was given only because another request needed it.
  case set(Rate, isAnswer: Bool)
  /// It holds for all of a group's entries.
  case fixed(Rate, for: Identifier)
  case converted(Money, RateTable.Conversion, on: Day)
  case list([Rate])
}
