import ExpenseModel
import ExpenseStore

package indirect enum EntryOutcome: Sendable {
  case recorded(Receipt)
  case edited(Receipt)
  case deleted(Entry)
  case history([Revision])
  case undeleted(Receipt)
  /// One of several entries that a `summary` tells of.
  case swept(Entry, isDeleted: Bool)
  case summary(Sweep)
  /// The entry came from this schedule, whose later ones stay as they were.
  case scheduleUntouched(Schedule)
}

/// An entry that was just stored, and where it leaves the user.
package struct Receipt: Sendable {
  package let entry: Entry
  /// What is now owed to or by the user, in the entry's currency: in its group, or else with the people in it.
  package var standing: [Owing]
  package let budget: BudgetNote
  /// The accounts that a move changed, or the goal.
  package var accounts: [AccountStanding] = []
  package var goal: GoalStanding?
  /// The user's one bank account, where a move names only its other end.
  package var unnamedEnd: (account: Account, role: Link.Role)?
  /// What else is owed between the same people, in other currencies or places.
  package var elsewhere: [Owing] = []
  /// What the kitty now holds, if the entry moved it.
  package var kitty: [Money]?
  /// Those who each made a transfer just like it, in the same phrase. They are told of once, with the last.
  package var alike: [Entry] = []
  package var isToldLater = false
  /// A later part of the same payment says where things stand.
  package var isPartial = false
}

/// An edit or a delete of several entries.
package struct Sweep: Sendable {
  static let shownLimit = 10

  package let isDeletion: Bool
  package let count: Int
  package let totals: [Money]
  /// The newest few as they are afterwards, oldest first.
  package let shown: [Entry]

  init(_ entries: [Entry], isDeletion: Bool) {
    self.isDeletion = isDeletion
    count = entries.count
    totals = entries.indices.map { entries[$0].amount }.totals()
    shown = Array(entries.dropFirst(max(0, count - Self.shownLimit)))
  }
}
