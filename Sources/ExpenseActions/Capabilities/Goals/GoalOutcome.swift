import ExpenseModel

package indirect enum GoalOutcome: Sendable {
  case set(GoalStanding)
  case status([GoalStanding])
  case removed(GoalStanding)
}

/// How far a goal has come.
package struct GoalStanding: Sendable {
  package let goal: Goal
  package let saved: Money
  /// What must be put aside in each month that is left, this one included. Nil with no day to come, or nothing to go.
  package let monthly: Money?

  init(goal: Goal, saved: Money, on today: Day) {
    self.goal = goal
    self.saved = saved
    let missing = goal.amount.minor - saved.minor
    guard let deadline = goal.deadline, deadline >= today, missing > 0,
      let months = Period(today.startOfMonth...deadline.endOfMonth).months
    else {
      monthly = nil
      return
    }
    monthly = Money((missing + months - 1) / months, saved.currency)
  }

  package var missing: Money { Money(max(0, goal.amount.minor - saved.minor), saved.currency) }
}
