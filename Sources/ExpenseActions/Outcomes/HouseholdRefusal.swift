import ExpenseModel

/// Why something about accounts, goals, parts of a receipt or a family's money cannot be done.
package indirect enum HouseholdRefusal: Sendable {
  case noSuchAccount(String)
  case whichAccount([Account])
  case accountClosed(Account)
  case accountNotEmpty(AccountStanding)
  case sameAccount
  case nothingOwed(Account)
  case noSuchGoal(String)
  case goalInPast(Day)
  case notEnoughSaved(GoalStanding)
  case partsDiffer(Money, bill: Money)
  /// Someone else's wage, outside a joint group.
  case othersPay(Identifier)
  case dependantOwes(Identifier)
  case nothingToClaim
  case nothingToGather(into: Identifier)
}
