import ExpenseActions
import ExpenseModel

extension ReplyAction {
  /// An account or a card, and what it holds.
  public struct Account: Sendable, Equatable {
    /// The user's word for it.
    public let name: String
    /// Negative for a debt.
    public let balance: Money

    init(_ standing: AccountStanding) {
      name = standing.account.name
      balance = standing.balance
    }
  }

  /// A savings goal, and how far it has come.
  public struct Goal: Sendable, Equatable {
    /// What it is for.
    public let name: String
    /// What is wanted in all.
    public let amount: Money
    /// What has been put toward it.
    public let saved: Money
    /// The day by which it is wanted.
    public let deadline: Day?

    init(_ standing: GoalStanding) {
      name = standing.goal.name
      amount = standing.goal.amount
      saved = standing.saved
      deadline = standing.goal.deadline
    }
  }

  mutating func fill(from outcome: AccountOutcome) {
    switch outcome {
    case .stated(let one, _), .renamed(let one, _), .closed(let one), .reopened(let one): accounts = [Account(one)]
    case .status(let all): accounts = all.map(Account.init)
    }
  }

  mutating func fill(from outcome: GoalOutcome) {
    switch outcome {
    case .set(let one), .removed(let one): goals = [Goal(one)]
    case .status(let all): goals = all.map(Goal.init)
    }
  }
}
