import ExpenseModel

/// Why something about a group's members, its kitty or its settling cannot be done.
package indirect enum GroupRefusal: Sendable {
  case leavesBeforeJoining(Identifier, Identifier, joins: Day, leaves: Day)
  case nobodyThere(Identifier, on: Period)
  case kittyShort(Identifier, holds: [Money], wanted: Money)
  case kittyEmpty(Identifier)
  /// There is no group for the kitty, or the move, to be in.
  case noGroup
  case notCouple
  case nothingToReshare(Identifier)
  case moreDaysThanCovered(Identifier, days: Int, covered: Int)
  case nothingToRequest(Identifier?)
  case badPayTo(String, isAccountNumber: Bool)
  /// The group's entries are all in one currency, or in too many to tell which a bare rate is for.
  case whichPair(Identifier)
}
