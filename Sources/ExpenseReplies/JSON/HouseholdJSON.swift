import ExpenseActions
import ExpenseModel

/// The fields of accounts and goals.
struct HouseholdJSON {
  let terms: JSONTerms

  func fields(of outcome: AccountOutcome) -> JSON {
    switch outcome {
    case .stated(let standing, let before): account(standing).followed(by: ["was": JSON(amount: before)])
    case .status(let standings): ["accounts": .array(standings.map(account))]
    case .renamed(let standing, _), .closed(let standing), .reopened(let standing): account(standing)
    }
  }

  func fields(of outcome: GoalOutcome) -> JSON {
    switch outcome {
    case .set(let standing), .removed(let standing): goal(standing)
    case .status(let standings): ["goals": .array(standings.map(goal))]
    }
  }

  func goal(_ standing: GoalStanding) -> JSON {
    [
      "name": .string(standing.goal.name),
      "amount": JSON(amount: standing.goal.amount),
      "saved": JSON(amount: standing.saved),
      "currency": JSON(currency: standing.goal.amount.currency),
      "by": JSON(standing.goal.deadline),
      "per_month": JSON(amount: standing.monthly),
      "group": terms.group(standing.goal.scope),
    ]
  }

  private func account(_ standing: AccountStanding) -> JSON {
    [
      "name": .string(standing.account.name),
      "balance": JSON(amount: standing.balance),
      "currency": JSON(currency: standing.balance.currency),
      "others": JSON(totals: standing.others),
      "group": terms.group(standing.account.scope),
      "closed": .bool(standing.account.isClosed),
    ]
  }
}
