import ExpenseModel
import ExpenseStore
import IntentParser

/// Bills, income and savings that come round again, and reminders of them.
struct Schedules: Capability {
  /// How far ahead a question about bills looks at most: a little over a year.
  private static let daysAheadLimit = 400
  /// A month further ahead than this is likelier to be the one just gone.
  private static let monthsToChange = 7

  let turn: Turn

  static func access(for intent: ScheduleIntent) -> Access {
    switch intent.action {
    case .list, .due, .reminders: .reads
    case .add, .change, .skip, .pause, .resume, .end, .pay, .catchup, .discard: .changes
    case .remind, .forget, .timer: .changes
    }
  }

  func run(_ intent: ScheduleIntent) throws -> Step {
    if let entry = try asEntry(intent) { return .handOver(.record(entry)) }
    let outcomes = try outcomes(of: intent)
    if Self.access(for: intent) == .changes { try Posting(turn: turn).refreshAgenda() }
    return .done(outcomes)
  }

  private func asEntry(_ intent: ScheduleIntent) throws -> RecordIntent? {
    guard intent.mayBeEntry, let start = intent.start else { return nil }
    let isAhead = try turn.days.coming(start) < turn.today.adding(months: Self.monthsToChange)
    guard try !isAhead || turn.bills.schedules(namedBy: intent).isEmpty else { return nil }
    var details = intent.details
    details.wording.description = details.wording.description.map { $0 + ", " + start.text }
    return RecordIntent(entries: [details])
  }

  private func outcomes(of intent: ScheduleIntent) throws -> [Outcome] {
    let changes = ScheduleChanges(turn: turn, intent: intent)
    let reminders = Reminders(turn: turn, intent: intent)
    let outcome: BudgetOutcome
    switch intent.action {
    case .add: outcome = try NewSchedule(turn: turn, intent: intent).add()
    case .change: outcome = try changes.changeTerms()
    case .skip: outcome = try changes.skip()
    case .pause: outcome = try changes.pause()
    case .resume: outcome = try changes.resume()
    case .end: outcome = try changes.end()
    case .list: outcome = try listing(turn.bills.schedules(in: intent.details.group))
    case .due: outcome = try due(intent)
    case .pay: return try BillPaying(turn: turn).pay(intent.details)
    case .catchup: outcome = try Posting(turn: turn).postHeldBills()
    case .discard: outcome = try Posting(turn: turn).discardHeldBills()
    case .remind: return try reminders.set().map(Outcome.budget)
    case .forget: outcome = try reminders.forget()
    case .reminders: outcome = .reminders(try reminders.all())
    case .timer: outcome = try reminders.installTimer()
    }
    return [.budget(outcome)]
  }

  private func listing(_ schedules: [Schedule]) throws -> BudgetOutcome {
    .schedules(try schedules.map(turn.bills.upcoming).inOrder)
  }

  private func due(_ intent: ScheduleIntent) throws -> BudgetOutcome {
    let details = intent.details
    let all = try turn.bills.schedules(in: details.group)
    if let name = details.wording.description {
      let found = try turn.bills.schedules(namedBy: intent)
      if !found.isEmpty { return try listing(found) }
      if details.wording.isPurpose { throw Refusal.budget(.noSuchSchedule(name)) }
    } else if details.kind == .income {
      return try listing(all.filter { $0.purpose == .income })
    }
    var last = turn.today.adding(months: 1)
    if let period = intent.period {
      last = turn.periods.coming(period).upperBound
    } else if let date = intent.until ?? details.date {
      last = try turn.days.last(date)
    }
    return .due(try turn.bills.toPay(of: all, until: min(last, turn.today + Self.daysAheadLimit)), until: last)
  }
}
