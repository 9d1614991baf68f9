import ExpenseModel
import ExpenseStore

package indirect enum EntryOutcome: Sendable {
  case recorded(Receipt)
  case edited(Receipt)
  case deleted(Entry)
  case history([Revision])
}

/// An entry that was just stored, and where it leaves the user.
package struct Receipt: Sendable {
  package let entry: Entry
  /// What is now owed to or by the user, in the entry's currency: in its group, or else with the people in it.
  package let standing: [Owing]
  package let budget: BudgetNote
  /// A later part of the same payment says where things stand.
  package var isPartial = false
}
