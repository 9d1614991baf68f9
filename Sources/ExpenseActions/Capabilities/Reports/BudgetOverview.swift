import ExpenseModel
import ExpenseStore

/// What the conversation opens with, and what the overview adds: limits, the next bills, and reminders.
struct BudgetOverview {
  private static let daysAhead = 3

  let context: TurnContext

  func outcomes() throws -> [Outcome] {
    let horizon = context.today + Self.daysAhead
    let limits = try context.limits.all().map(context.limits.standing)
    let reminders = try context.books.all(Reminder.self)
    let near = try context.bills.toPay(of: context.books.all(Schedule.self), until: horizon)
    let bills = try (near + reminders.flatMap(context.bills.announced)).inOrder
    var outcomes: [BudgetOutcome] = []
    if !limits.isEmpty { outcomes.append(.limits(limits)) }
    if !bills.isEmpty { outcomes.append(.due(bills, until: nil)) }
    outcomes += reminders.filter { $0.daysBefore == nil && $0.isDue(at: context.books.now) }.map(BudgetOutcome.reminded)
    return outcomes.map(Outcome.budget)
  }
}
