import ExpenseModel
import ExpenseStore
import IntentParser

/// What has come due and has not been dealt with.
struct Backlog {
  /// A backlog longer than this suggests a clock that has jumped.
  private static let daysInFlood = 366

  var postings: [Bill] = []
  var unpriced: [Bill] = []
  /// The latest of each schedule that cannot be posted, if the user has not heard of it.
  var blocked: [Bill] = []
  /// The agenda once they have been.
  var agenda: Agenda

  var isEmpty: Bool { postings.isEmpty && unpriced.isEmpty && blocked.isEmpty }

  /// The first bill's day, if it is too long ago for the bills to be posted unasked.
  func startOfFlood(on today: Day) -> Day? {
    guard let first = postings.first?.day, first < today - Self.daysInFlood else { return nil }
    return first
  }
}

/// Says which schedules some words name, and which of their bills are open.
struct BillResolver {
  /// How long a bill of no fixed amount goes on waiting for one.
  static let daysOverdue = 92

  let context: TurnContext

  private var books: BooksReader { context.books }
  private var today: Day { context.today }

  /// A group's schedules, if one is named, or else all.
  func schedules(in spoken: SpokenGroup?) throws -> [Schedule] {
    let group = try context.names.groupID(spoken)
    return try books.all(Schedule.self).filter { group == nil || $0.scope == group }
  }

  func schedules(namedBy intent: ScheduleIntent) throws -> [Schedule] {
    let all = try schedules(in: intent.details.group).filter { !intent.isSaving || $0.purpose == .saving }
    guard let name = intent.details.wording.description else { return all }
    let found = all.named(name)
    return found.isEmpty && intent.details.kind == .income ? all.filter { $0.purpose == .income } : found
  }

  func isOpen(_ schedule: Schedule, on day: Day) throws -> Bool {
    try !schedule.isClosed(day) && !books.hasPosted(schedule, on: day)
  }

  func nextOpenDay(of schedule: Schedule, from day: Day) throws -> Day? {
    try schedule.days(from: day).first { try isOpen(schedule, on: $0) }
  }

  /// A schedule on the terms of one of its days; with no day, on today's.
  func bill(_ schedule: Schedule, on day: Day?) throws -> Bill {
    let terms = try schedule.terms(on: day ?? today, in: context.roster)
    return Bill(schedule: terms ?? schedule.changed(upTo: day ?? today), day: day, isBlocked: terms == nil)
  }

  /// A schedule with its first due day after today.
  func upcoming(_ schedule: Schedule) throws -> Bill {
    try bill(schedule, on: nextOpenDay(of: schedule, from: today + 1))
  }

  /// The bills that are still to be paid up to a day, those that wait for an amount included.
  func toPay(of schedules: [Schedule], until last: Day) throws -> [Bill] {
    var bills: [Bill] = []
    for schedule in schedules where schedule.purpose == .expense || schedule.purpose == .transfer {
      bills += try open(of: schedule, from: schedule.postsItself ? today : today - Self.daysOverdue, until: last)
    }
    return bills.filter { !$0.isBlocked }.inOrder
  }

  /// The bills that a reminder has come for.
  func announced(by reminder: Reminder) throws -> [Bill] {
    guard let lead = reminder.daysBefore else { return [] }
    let all = try books.all(Schedule.self)
    return try toPay(of: reminder.text.isEmpty ? all : all.named(reminder.text), until: today + lead)
  }

  func backlog() throws -> Backlog {
    let old = try Agenda(books)
    let lastChange = try books.lastScheduleChange()
    // A request keeps the day that it was first spoken on, but bills come due by the clock.
    let today = books.now.day
    var backlog = Backlog(agenda: old)
    var upcoming: [Day?] = []
    for schedule in try books.all(Schedule.self) where schedule.makesEntries {
      // While no schedule has changed, every day before the agenda's is known to be dealt with.
      var start = old.lastScheduleChange == lastChange ? min(old.nextDue ?? today, today) : schedule.from
      if !schedule.postsItself {
        let lastTold = min(old.lastTold ?? start - 1, today)
        start = max(today - Self.daysOverdue, lastTold + 1)
      }
      let due = try open(of: schedule, from: start, until: today)
      let blocked = due.filter(\.isBlocked)
      backlog.postings += due.filter { !$0.isBlocked && $0.schedule.postsItself }
      backlog.unpriced += due.filter { !$0.isBlocked && !$0.schedule.postsItself }
      // Whoever archived a group expects nothing more of it.
      if try context.roster.group(schedule.scope)?.isArchived != true {
        backlog.blocked += blocked.filter { bill in bill.day.map { $0 > old.lastTold ?? $0 - 1 } == true }.suffix(1)
      }
      upcoming.append(try blocked.first?.day ?? nextOpenDay(of: schedule, from: today + 1))
    }
    backlog.postings = backlog.postings.inOrder
    backlog.unpriced = backlog.unpriced.inOrder
    backlog.agenda.lastScheduleChange = lastChange
    backlog.agenda.nextDue = upcoming.compactMap { $0 }.min()
    backlog.agenda.lastTold = today
    return backlog
  }

  private func open(of schedule: Schedule, from first: Day, until last: Day) throws -> [Bill] {
    try schedule.days(from: first)
      .prefix { $0 <= last }
      .filter { try isOpen(schedule, on: $0) }
      .map { try bill(schedule, on: $0) }
  }
}

extension [Schedule] {
  func named(_ name: String) -> [Schedule] {
    Words(name).essential.pick(from: self) { Words(folded: $0.words).essential }
  }
}

extension [Bill] {
  /// By day, each once, and those with no day last.
  var inOrder: [Bill] {
    var result: [Bill] = []
    for bill in sorted(by: { $0.position < $1.position }) {
      if let last = result.last, last.position == bill.position { continue }
      result.append(bill)
    }
    return result
  }
}

extension Bill {
  fileprivate var position: (day: Int, schedule: Identifier) { (day?.number ?? .max, schedule.id) }
}
