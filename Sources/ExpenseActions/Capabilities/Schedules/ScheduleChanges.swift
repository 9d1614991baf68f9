import ExpenseModel
import IntentParser

/// Changing, skipping, pausing and ending a schedule.
struct ScheduleChanges {
  private static let daysInMonth = 31

  let turn: Turn
  let intent: ScheduleIntent

  private var today: Day { turn.today }
  private var days: ScheduleDays { ScheduleDays(context: turn, intent: intent) }

  /// New terms, for the bills that are still to come.
  func changeTerms() throws -> BudgetOutcome {
    let old = try scheduleMeant()
    let hasAmount = intent.details.amount != nil
    let start = try intent.start.map(turn.days.coming) ?? intent.period.map(turn.periods.coming)?.lowerBound
    // "1500 in June" gives the month of the change, unless it is of a bill that comes in one month of the year.
    let spoken = intent.recurrence
    if let month = spoken.month, !spoken.namesDays, spoken.unit == nil, old.recurrence.gap <= Self.daysInMonth,
      start == nil
    {
      var later = intent
      later.recurrence.month = nil
      later.period = SpokenPeriod(month: month)
      return try ScheduleChanges(turn: turn, intent: later).changeTerms()
    }
    var schedule = try withNewMoney(old, from: start.flatMap { $0 > today ? $0 : nil })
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
    return .skipped(try turn.bills.bill(schedule, on: day), next: try turn.bills.upcoming(schedule))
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
      .changed(upTo: today)
  }

  /// The amount, payer and split change as an entry's would.
  private func withNewMoney(_ old: Schedule, from later: Day?) throws -> Schedule {
    var details = intent.details
    guard
      details.amount != nil || !details.adjustments.isEmpty || details.sharing.isSpoken || !details.payers.isEmpty
        || details.account != nil
    else {
      return old
    }
    // These say which schedule is meant, or when it falls.
    details.wording = Wording()
    details.date = nil
    details.kind = nil
    details.group = nil
    let day = try turn.bills.nextOpenDay(of: old, from: later ?? today) ?? later ?? today
    let terms = try turn.bills.bill(old, on: day).schedule
    let sample = try terms.sampleEntry(on: day, roster: turn.roster)
    let entry = try Draft.revise(sample, by: details, in: turn)
    guard entry.paid.count == 1 else { throw Refusal.budget(.severalPayers) }
    guard entry.group == old.scope else { throw Refusal.budget(.scheduleStaysInGroup) }
    var change = Schedule.Change(from: later ?? today)
    if details.amount != nil || !details.adjustments.isEmpty { change.amount = entry.amount }
    if !details.payers.isEmpty { change.payer = entry.paid[0].person }
    if details.sharing.isSpoken { change.split = entry.recurringSplit }
    var schedule = old
    schedule.links = entry.links
    // What is said now outranks what was said earlier of the same bills.
    let position = old.changes.firstIndex { $0.from > day } ?? old.changes.count
    change.from = old.changes.prefix(position).map(\.from).reduce(change.from, max)
    schedule.changes.insert(change, at: position)
    // One that no bill comes before is simply the new terms.
    let isNext = try turn.bills.nextOpenDay(of: old, from: today) ?? day == day
    return isNext ? schedule.changed(upTo: change.from) : schedule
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
