import ExpenseActions
import ExpenseModel

extension ReplyAction {
  /// A bill with its tip.
  public struct Tip: Sendable, Equatable {
    /// The bill before the tip.
    public let bill: Money
    /// The tip alone.
    public let tip: Money
    /// The bill and the tip together.
    public let total: Money
    /// What each pays if it was divided, rounded up so that the total is covered.
    public let each: Money?

    init(_ answer: TipAnswer) {
      bill = answer.bill
      tip = answer.tip
      total = answer.total
      each = answer.each
    }
  }

  /// An amount, and its worth in another currency.
  public struct Conversion: Sendable, Equatable {
    /// What was asked about.
    public let amount: Money
    /// What it is worth.
    public let result: Money
  }
}
