import ExpenseModel

/// What `--remind` prints. Each reminder is given once, however often and by however many processes that is run.
struct DueReminders {
  let runner: TurnRunner

  func give() throws -> [Outcome] {
    guard try !runner.reading(owed).isEmpty else { return [] }
    return try runner.unspoken(.changesOutsideUndo) { turn in
      // Another process may have got here first.
      let due = try owed(in: turn)
      var log = try ReminderLog(turn.books)
      for reminder in due { log.markGiven(reminder) }
      try turn.perform(.remember(.reminderLog(log)))
      var outcomes = due.filter { $0.daysBefore == nil }.map(BudgetOutcome.reminded)
      let bills = try due.flatMap(turn.bills.announced).inOrder
      if !bills.isEmpty { outcomes.append(.due(bills, until: nil)) }
      return outcomes.map(Outcome.budget)
    }
  }

  private func owed(in context: TurnContext) throws -> [Reminder] {
    try context.books.all(Reminder.self).filter(ReminderLog(context.books).isOwed)
  }
}
