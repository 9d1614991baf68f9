import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  func perform(_ intent: ScheduleIntent) throws -> [Outcome] {
    let outcomes: [Outcome] =
      switch intent.action {
      case .add: [.budget(try intent.repeatsEntry ? repeating(intent) : add(intent))]
      case .change: [.budget(try change(intent))]
      case .skip: [.budget(try skip(intent))]
      case .pause, .resume: [.budget(try pause(intent))]
      case .end: [.budget(try end(intent))]
      case .list: [.budget(.schedules(try schedules(inViewOf: intent).map(upcoming).inOrder))]
      case .due: [.budget(try due(intent))]
      case .pay: try pay(intent.details)
      case .catchup, .discard: [.budget(try release(posting: intent.action == .catchup))]
      case .remind, .forget, .reminders, .timer: try remind(intent).map(Outcome.budget)
      }
    if !intent.isReadOnly { try refreshAgenda() }
    return outcomes
  }

  /// A schedule with its first due day after today.
  func upcoming(_ schedule: Schedule) throws -> Bill {
    Bill(schedule: schedule, day: try nextOpenDay(of: schedule, from: today + 1), isBlocked: try isBlocked(schedule))
  }

  /// Stores a schedule, and posts the bill that is due today.
  func store(_ schedule: Schedule, as step: ScheduleStep) throws -> BudgetOutcome {
    if let until = schedule.until, step != .changed, until < schedule.recurrence.next(from: schedule.from) {
      throw Refusal.budget(.endsBeforeStart)
    }
    try books.save(schedule)
    let isDue = try schedule.postsItself && !isBlocked(schedule) && nextOpenDay(of: schedule, from: today) == today
    let posted = try post(isDue ? [Bill(schedule: schedule, day: today)] : [])
    return .scheduled(try upcoming(schedule), posted: posted, step)
  }

  /// The one schedule that a phrase names.
  func schedule(_ intent: ScheduleIntent) throws -> Schedule {
    let found = try named(by: intent)
    guard let first = found.first else { throw Refusal.budget(.noSuchSchedule(intent.details.wording.description)) }
    guard found.count > 1 else { return first }
    if let chosen = found.first(where: { $0.id == request.chosenRecord }) { return chosen }
    throw choice(among: found.map { ($0.id, Words(folded: $0.words), $0.scope) }, asking: .whichSchedule(found))
  }

  private func schedules(inViewOf intent: ScheduleIntent) throws -> [Schedule] {
    let group = try intent.details.group.map { try self.group($0).id }
    return try books.all(Schedule.self).filter { group == nil || $0.scope == group }
  }

  func named(by intent: ScheduleIntent) throws -> [Schedule] {
    let all = try schedules(inViewOf: intent).filter { !intent.isSaving || $0.purpose == .saving }
    guard let name = intent.details.wording.description else { return all }
    let found = Words(name).essential.pick(from: all) { Words(folded: $0.words).essential }
    return found.isEmpty && intent.details.kind == .income ? all.filter { $0.purpose == .income } : found
  }

  private func skip(_ intent: ScheduleIntent) throws -> BudgetOutcome {
    var schedule = try schedule(intent)
    var days = today - (schedule.minor == nil ? Self.daysOverdue : 0)...today + 100_000
    if let spoken = intent.period {
      days = try comingSpan(spoken)
    } else if intent.details.date != nil || intent.recurrence.isSpoken {
      let day = try firstDay(intent)
      days = day...day
    }
    guard let day = try nextOpenDay(of: schedule, from: days.lowerBound), days.contains(day) else {
      throw Refusal.budget(.nothingDue(schedule))
    }
    schedule.close(day)
    try books.save(schedule)
    return .skipped(Bill(schedule: schedule, day: day), next: try upcoming(schedule))
  }

  /// What falls in a pause is never posted.
  private func pause(_ intent: ScheduleIntent) throws -> BudgetOutcome {
    var schedule = try schedule(intent)
    var restart = try (intent.until ?? intent.start ?? intent.details.date).map(comingDay)
    if let span = try intent.period.map(comingSpan) {
      guard intent.action == .resume || span.contains(today) else { throw Refusal.budget(.pausesAtOnce) }
      restart = intent.action == .resume ? span.lowerBound : span.upperBound + 1
    } else if intent.action == .pause, intent.start != nil {
      throw Refusal.budget(.pausesAtOnce)
    }
    restart = restart.map { max($0, today) }
    if intent.action == .resume {
      if schedule.isPaused || restart != nil || schedule.from > today { schedule.from = restart ?? today }
    } else if let restart {
      schedule.from = restart
    }
    (schedule.isPaused, schedule.isOngoing) = (intent.action == .pause && restart == nil, false)
    return try store(schedule, as: .changed)
  }

  private func end(_ intent: ScheduleIntent) throws -> BudgetOutcome {
    var schedule = try schedule(intent)
    let named = try intent.until.map(lastDay) ?? intent.period.map { try comingSpan($0).upperBound }
    if let last = try named ?? (intent.start ?? intent.details.date).map(comingDay) {
      schedule.until = intent.start == nil ? last : last - 1
      return try store(schedule, as: .changed)
    }
    try books.delete(schedule)
    return .ended(schedule)
  }

  private func due(_ intent: ScheduleIntent) throws -> BudgetOutcome {
    if intent.details.kind == .income, intent.details.wording.description == nil {
      return .schedules(try schedules(inViewOf: intent).filter { $0.purpose == .income }.map(upcoming).inOrder)
    }
    if let name = intent.details.wording.description, case let found = try named(by: intent),
      !found.isEmpty || intent.details.wording.isPurpose
    {
      guard !found.isEmpty else { throw Refusal.budget(.noSuchSchedule(name)) }
      return .schedules(try found.map(upcoming).inOrder)
    }
    let last =
      try intent.period.map { try comingSpan($0).upperBound } ?? (intent.until ?? intent.details.date).map(lastDay)
      ?? today.adding(months: 1)
    return .due(try bills(of: schedules(inViewOf: intent), until: min(last, today + 400)), until: last)
  }
}
