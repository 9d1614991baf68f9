import ExpenseModel
import ExpenseStore

extension Desk {
  private static let daysAhead = 3

  /// What the conversation opens with, and what the overview adds.
  func budgetOverview() throws -> [Outcome] {
    let limits = try limits(in: nil).map(standing)
    let reminders = try books.all(Reminder.self)
    let bills = try bills(of: books.all(Schedule.self), until: today + Self.daysAhead)
    let announced = try reminders.flatMap(bills(announcedBy:)).filter { $0.day ?? today > today + Self.daysAhead }
    var outcomes: [BudgetOutcome] = limits.isEmpty ? [] : [.limits(limits)]
    if case let all = (bills + announced).inOrder, !all.isEmpty { outcomes.append(.due(all, until: nil)) }
    outcomes += reminders.filter { $0.daysBefore == nil && $0.isDue(at: books.now) }.map(BudgetOutcome.reminded)
    return outcomes.map(Outcome.budget)
  }
}
