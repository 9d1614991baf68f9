import ExpenseModel

/// What `--remind` prints. Each reminder is given once a day, however often that is run.
struct DueReminders {
  let runner: TurnRunner

  func give() throws -> [Outcome] {
    let (due, bills) = try runner.reading { context in
      let log = try ReminderLog(context.books)
      let due = try context.books.all(Reminder.self).filter { $0.isDue(at: context.books.now) && !log.hasGiven($0) }
      return (due, try due.flatMap(context.bills.announced).inOrder)
    }
    guard !due.isEmpty else { return [] }
    try runner.unspoken(.changesOutsideUndo) { turn in
      var log = try ReminderLog(turn.books)
      for reminder in due { log.markGiven(reminder) }
      try turn.perform(.remember(.reminderLog(log)))
    }
    var outcomes = due.filter { $0.daysBefore == nil }.map(BudgetOutcome.reminded)
    if !bills.isEmpty { outcomes.append(.due(bills, until: nil)) }
    return outcomes.map(Outcome.budget)
  }
}
