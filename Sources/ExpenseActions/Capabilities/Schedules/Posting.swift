import ExpenseModel
import ExpenseStore

/// Turns the bills that have come due into entries.
struct Posting {
  let turn: Turn

  func post(_ bills: [Bill]) throws -> [Entry] {
    let roster = try turn.roster
    return try bills.flatMap { bill -> [Entry] in
      guard let day = bill.day, let minor = bill.schedule.minor else { return [] }
      let posted = try turn.perform(.post(bill.schedule.entry(on: day, minor: minor))).entries
      return posted.map { $0.renaming(roster.canonical) }
    }
  }

  /// Stores a schedule, and posts the bill that is due today.
  func store(_ schedule: Schedule, as step: ScheduleStep) throws -> BudgetOutcome {
    if let until = schedule.until, step != .changed, until < schedule.recurrence.next(from: schedule.from) {
      throw Refusal.budget(.endsBeforeStart)
    }
    try turn.perform(.setSchedule(schedule))
    let today = turn.today
    let isDue = try schedule.postsItself && turn.bills.nextOpenDay(of: schedule, from: today) == today
    let posted = try isDue ? post([turn.bills.bill(schedule, on: today)].filter { !$0.isBlocked }) : []
    return .scheduled(try turn.bills.upcoming(schedule), posted: posted, step)
  }

  /// Brings the agenda up to date in a turn that writes anyway, so that later turns stay quick.
  func refreshAgenda() throws {
    guard let lastChange = try turn.books.lastScheduleChange(), try Agenda(turn.books).lastScheduleChange != lastChange
    else { return }
    let backlog = try turn.bills.backlog()
    if backlog.postings.isEmpty { try turn.perform(.remember(.agenda(backlog.agenda))) }
  }

  func postHeldBills() throws -> BudgetOutcome { .caughtUp(try post(turn.bills.backlog().postings)) }

  /// Their schedules start again from tomorrow.
  func discardHeldBills() throws -> BudgetOutcome {
    let held = try turn.bills.backlog().postings
    for var schedule in try turn.books.all(Schedule.self) where held.contains(where: { $0.schedule.id == schedule.id })
    {
      schedule.from = turn.today + 1
      schedule.isOngoing = false
      try turn.perform(.setSchedule(schedule))
    }
    return .discarded(count: held.count)
  }
}
