import ExpenseModel
import IntentParser

/// Changing, skipping, pausing and ending a schedule.
struct ScheduleChanges {
  let turn: Turn
  let intent: ScheduleIntent

  private var today: Day { turn.today }
  private var days: ScheduleDays { ScheduleDays(context: turn, intent: intent) }

  /// New terms, for the bills that are still to come.
  func changeTerms() throws -> BudgetOutcome {
    let old = try scheduleMeant()
    let hasAmount = intent.details.amount != nil
    let start = try intent.start.map(turn.days.coming) ?? intent.period.map(turn.periods.coming)?.lowerBound
    if let start, hasAmount, let next = try turn.bills.nextOpenDay(of: old, from: today), start > next {
      throw Refusal.budget(.changeComesLater(next))
    }
    var schedule = try withNewMoney(old)
    if intent.varies { schedule.minor = nil }
    schedule.recurrence = try days.recurrence(changing: old.recurrence)
    if let until = intent.until { schedule.until = try turn.days.last(until) }
    guard schedule != old || hasAmount else { throw Prompt.aboutSchedule(.newTerms(old)) }
    if schedule.recurrence != old.recurrence || schedule.postsItself != old.postsItself {
      schedule.from = max(today, min(old.from, schedule.recurrence.anchor))
      schedule.isOngoing = false
    }
    return try store(schedule)
  }

  func skip() throws -> BudgetOutcome {
    var schedule = try scheduleMeant()
    let named = try daysToSkip()
    let earliest = schedule.minor == nil ? today - BillResolver.daysOverdue : today
    guard let day = try turn.bills.nextOpenDay(of: schedule, from: named?.lowerBound ?? earliest),
      named?.contains(day) != false
    else { throw Refusal.budget(.nothingDue(schedule)) }
    schedule.close(day)
    try turn.perform(.setSchedule(schedule))
    return .skipped(Bill(schedule: schedule, day: day), next: try turn.bills.upcoming(schedule))
  }

  /// What falls in a pause is never posted.
  func pause() throws -> BudgetOutcome {
    var schedule = try scheduleMeant()
    var restart = try dayNamed()
    if let span = intent.period.map(turn.periods.coming) {
      guard span.contains(today) else { throw Refusal.budget(.pausesAtOnce) }
      restart = span.upperBound + 1
    } else if intent.start != nil {
      throw Refusal.budget(.pausesAtOnce)
    }
    if let restart { schedule.from = max(restart, today) }
    schedule.isPaused = restart == nil
    schedule.isOngoing = false
    return try store(schedule)
  }

  func resume() throws -> BudgetOutcome {
    var schedule = try scheduleMeant()
    let named = try dayNamed()
    let restart = intent.period.map(turn.periods.coming)?.lowerBound ?? named
    if schedule.isPaused || restart != nil || schedule.from > today { schedule.from = max(restart ?? today, today) }
    schedule.isPaused = false
    schedule.isOngoing = false
    return try store(schedule)
  }

  func end() throws -> BudgetOutcome {
    var schedule = try scheduleMeant()
    guard let last = try lastDayNamed() else {
      try turn.perform(.removeSchedule(schedule))
      return .ended(schedule)
    }
    // "from June" ends it just before.
    schedule.until = intent.start == nil ? last : last - 1
    return try store(schedule)
  }

  private func scheduleMeant() throws -> Schedule {
    let found = try turn.bills.schedules(namedBy: intent)
    guard !found.isEmpty else { throw Refusal.budget(.noSuchSchedule(intent.details.wording.description)) }
    let choices = found.map { RecordChoice(id: $0.id, name: Words(folded: $0.words), group: $0.scope) }
    return found[try RecordChoice.pick(from: choices, answers: turn.answers, asking: .whichSchedule(found))]
  }

  /// The amount, payer and split change as an entry's would.
  private func withNewMoney(_ old: Schedule) throws -> Schedule {
    var details = intent.details
    guard details.amount != nil || details.sharing.isSpoken || !details.payers.isEmpty || details.account != nil else {
      return old
    }
    // These say which schedule is meant, or when it falls.
    details.wording = Wording()
    details.date = nil
    details.kind = nil
    details.group = nil
    let entry = try Draft.revise(old.sampleEntry(on: today, roster: turn.roster), by: details, in: turn)
    guard entry.paid.count == 1 else { throw Refusal.budget(.severalPayers) }
    guard entry.group == old.scope else { throw Refusal.budget(.scheduleStaysInGroup) }
    var schedule = old
    schedule.payer = entry.paid[0].person
    schedule.split = entry.recurringSplit
    schedule.links = entry.links
    schedule.currency = entry.amount.currency
    if details.amount != nil { schedule.minor = entry.amount.minor }
    return schedule
  }

  /// Nil for simply the next one.
  private func daysToSkip() throws -> ClosedRange<Day>? {
    if let period = intent.period { return turn.periods.coming(period) }
    guard intent.details.date != nil || intent.recurrence.isSpoken else { return nil }
    let day = try days.singleDay()
    return day...day
  }

  private func dayNamed() throws -> Day? {
    try (intent.until ?? intent.start ?? intent.details.date).map(turn.days.coming)
  }

  private func lastDayNamed() throws -> Day? {
    if let until = intent.until { return try turn.days.last(until) }
    if let period = intent.period { return turn.periods.coming(period).upperBound }
    return try dayNamed()
  }

  private func store(_ schedule: Schedule) throws -> BudgetOutcome {
    try Posting(turn: turn).store(schedule, as: .changed)
  }
}
