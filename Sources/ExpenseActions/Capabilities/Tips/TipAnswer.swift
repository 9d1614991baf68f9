import ExpenseModel

package struct TipAnswer: Sendable {
  package let bill: Money
  package let total: Money
  /// What each pays, rounded up so that the bill is covered.
  package let each: Money?

  package var tip: Money { Money(total.minor - bill.minor, bill.currency) }
}
