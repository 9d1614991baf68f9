import ExpenseModel
import ExpenseStore

/// What lets a turn see that nothing is due without reading any schedule. Each device keeps its own.
struct Agenda {
  private static let key = "agenda"

  /// The last change to a schedule that it takes into account.
  var stamp: Int?
  /// The first day on which there is something to post or to ask; nil if there is none.
  var next: Day?
  /// The last day on which the user heard of the bills that wait for an amount.
  var told: Day?

  init(_ books: Books) throws {
    let stored = try books.localValue(Self.key) ?? .null
    (stamp, next, told) = (stored[0].int, stored[1].day, stored[2].day)
  }

  func save(in books: Books) throws { try books.setLocalValue([JSON(stamp), JSON(next), JSON(told)], for: Self.key) }
}

/// What has come due and has not been dealt with.
struct Backlog {
  var postings: [Bill] = []
  var unpriced: [Bill] = []
  /// The agenda once they have been.
  var agenda: Agenda

  var isEmpty: Bool { postings.isEmpty && unpriced.isEmpty }

  /// More than a year's worth suggests a clock that has jumped.
  func isFlood(on today: Day) -> Bool { postings.first?.day ?? today < today - 366 }
}

extension Books {
  /// False when it is sure that nothing has come due.
  func mayHaveBacklog() throws -> Bool {
    guard let stamp = try lastScheduleChange() else { return false }
    let agenda = try Agenda(self)
    return agenda.stamp != stamp || agenda.next.map { $0 <= now.day } == true
  }
}

extension Desk {
  /// How long a bill of no fixed amount goes on waiting for one.
  static let daysOverdue = 92

  func isOpen(_ schedule: Schedule, on day: Day) throws -> Bool {
    try !schedule.isClosed(day) && !books.hasLogged(schedule.postingID(day))
  }

  func nextOpenDay(of schedule: Schedule, from day: Day) throws -> Day? {
    try schedule.days(from: day).first { try isOpen(schedule, on: $0) }
  }

  func isBlocked(_ schedule: Schedule) throws -> Bool {
    let roster = try roster
    let people = schedule.people.map(roster.canonical)
    guard let group = schedule.scope else { return people.contains { roster.person($0)?.isRetired != false } }
    return roster.group(group)?.isArchived != false || !people.allSatisfy(roster.members(of: group).contains)
  }

  func backlog() throws -> Backlog {
    let (old, stamp, today) = (try Agenda(books), try books.lastScheduleChange(), books.now.day)
    var backlog = Backlog(agenda: old)
    var upcoming: [Day?] = []
    for schedule in try books.all(Schedule.self) where schedule.purpose != .saving {
      // While no schedule has changed, every day before the agenda's is known to be dealt with.
      var start = old.stamp == stamp ? min(old.next ?? today, today) : schedule.from
      if !schedule.postsItself { start = max(today - Self.daysOverdue, min(old.told ?? start - 1, today) + 1) }
      guard try !isBlocked(schedule) else {
        upcoming.append(try nextOpenDay(of: schedule, from: start))
        continue
      }
      let due = try schedule.days(from: start).prefix { $0 <= today }.filter { try isOpen(schedule, on: $0) }
        .map { Bill(schedule: schedule, day: $0) }
      if schedule.postsItself { backlog.postings += due } else { backlog.unpriced += due }
      upcoming.append(try nextOpenDay(of: schedule, from: today + 1))
    }
    (backlog.postings, backlog.unpriced) = (backlog.postings.inOrder, backlog.unpriced.inOrder)
    (backlog.agenda.stamp, backlog.agenda.next) = (stamp, upcoming.compactMap { $0 }.min())
    backlog.agenda.told = today
    return backlog
  }

  func post(_ bills: [Bill]) throws -> [Entry] {
    let roster = try roster
    return try bills.compactMap { bill in
      guard let day = bill.day, let minor = bill.schedule.minor else { return nil }
      var entry = try bill.schedule.entry(on: day, minor: minor)
      return try books.addScheduled(&entry) ? entry.renaming(roster.canonical) : nil
    }
  }

  /// Brings the agenda up to date in a turn that writes anyway, so that later turns stay quick.
  func refreshAgenda() throws {
    guard let stamp = try books.lastScheduleChange(), try Agenda(books).stamp != stamp else { return }
    if case let backlog = try backlog(), backlog.postings.isEmpty { try backlog.agenda.save(in: books) }
  }

  /// Posts the bills that were held back, or closes them unposted.
  func release(posting: Bool) throws -> BudgetOutcome {
    let held = try backlog().postings
    guard !posting else { return .caughtUp(try post(held)) }
    for var schedule in try books.all(Schedule.self) where held.contains(where: { $0.schedule.id == schedule.id }) {
      (schedule.from, schedule.isOngoing) = (today + 1, false)
      try books.save(schedule)
    }
    return .discarded(count: held.count)
  }

  /// The bills that are still to be paid up to a day, those that wait for an amount included.
  func bills(of schedules: [Schedule], until last: Day) throws -> [Bill] {
    try schedules.filter { try ($0.purpose == .expense || $0.purpose == .transfer) && !isBlocked($0) }
      .flatMap { schedule in
        try schedule.days(from: today - (schedule.postsItself ? 0 : Self.daysOverdue)).prefix { $0 <= last }
          .filter { try isOpen(schedule, on: $0) }.map { Bill(schedule: schedule, day: $0) }
      }.inOrder
  }
}

extension [Bill] {
  /// By day, each once, and those with no day last.
  var inOrder: [Bill] {
    var seen: Set<[AnyHashable]> = []
    return sorted { ($0.day?.number ?? .max, $0.schedule.id) < ($1.day?.number ?? .max, $1.schedule.id) }
      .filter { seen.insert([$0.schedule.id, $0.day]).inserted }
  }
}
