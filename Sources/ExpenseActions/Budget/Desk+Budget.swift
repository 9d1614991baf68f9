import ExpenseModel
import IntentParser

extension Desk {
  func perform(_ intent: LimitIntent) throws -> [Outcome] { [] }

  func perform(_ intent: ScheduleIntent) throws -> [Outcome] { [] }

  /// Links a spoken entry to its envelope and to the bill that it settles, just before it is stored.
  func applyBudget(to entry: inout Entry, details: EntryDetails, index: Int) throws {}

  /// May fill in what a due bill already says, before missing slots are asked for.
  func completedFromBills(_ details: EntryDetails) throws -> EntryDetails { details }

  func budgetNote(for entry: Entry) throws -> BudgetNote { BudgetNote() }

  /// What the conversation opens with, and what the overview adds.
  func budgetOverview() throws -> [Outcome] { [] }
}
