import ExpenseModel
import ExpenseStore

/// Income less bills, savings and spending, from the last payday to the next, or else over the month.
///
/// It counts the user's own shares, and everyone's in a joint group that is in view.
struct SpendingMoneySum {
  /// How far back the last amount of a bill that varies is looked for: a little over a year.
  private static let daysToLastBill = 400
  /// An entry up to this long after a schedule was set up may still be a bill from before.
  private static let daysLate = 3

  private let context: TurnContext
  private let roster: Roster
  private let currency: Currency
  private let jointGroup: Identifier?
  private let schedules: [Schedule]
  private let rates: RateTable
  /// Shares that no rate converts.
  private var uncounted: [Money] = []

  init(context: TurnContext, group: Identifier?) throws {
    self.context = context
    roster = try context.roster
    currency = try context.currencies.namedOrHome()
    jointGroup = roster.joint(group)
    schedules = try context.books.all(Schedule.self).filter { try !context.bills.bill($0, on: nil).isBlocked }
    let currencies = try context.books.currenciesInUse() + schedules.map(\.currency) + [currency]
    rates = try context.books.rates(among: Set(currencies))
  }

  private var today: Day { context.today }

  mutating func workOut() throws -> SpendingMoney {
    let pay = try mainPay()
    let span = pay?.recurrence.span(around: today) ?? today.startOfMonth...today.endOfMonth
    let zero = Money(0, currency)
    var sum = SpendingMoney(span: span, endsAtPayday: pay != nil, income: zero, bills: zero, savings: zero, spent: zero)
    var filter = EntryFilter()
    filter.period = Period(span)
    let entries = try context.books.entries(filter, .oldestFirst)
    for entry in entries {
      switch (entry.kind, entry.schedule) {
      case (.income, _): sum.income.minor += count(entry)
      case (.transfer, _): sum.savings.minor += saving(by: entry)
      case (_, nil) where entry.links[.outOfGoal] != nil: break
      case (_, nil): sum.spent.minor += count(entry)
      default: sum.bills.minor += count(entry)
      }
    }
    for schedule in schedules where schedule.purpose != .transfer {
      for day in try expectedDays(of: schedule, in: span, beside: entries) { try expect(schedule, on: day, in: &sum) }
    }
    sum.uncounted = uncounted.totals()
    return sum
  }

  /// The largest income that is still to come. One of unknown size counts for the least that it could be.
  private func mainPay() throws -> Schedule? {
    let running = schedules.filter { $0.purpose == .income && $0.days(from: today + 1).contains { _ in true } }
    let sized = try running.map { schedule in
      (schedule: schedule, minor: try expectedEntry(of: schedule, on: today).map { worth(of: $0) ?? 0 } ?? 1)
    }
    return sized.filter { $0.minor > 0 }.max { $0.minor < $1.minor }?.schedule
  }

  private mutating func expect(_ schedule: Schedule, on day: Day, in sum: inout SpendingMoney) throws {
    guard let entry = try expectedEntry(of: schedule, on: day) else {
      if !sum.unknown.contains(schedule.name) { sum.unknown.append(schedule.name) }
      return
    }
    switch schedule.purpose {
    case .income: sum.income.minor += count(entry)
    case .saving: sum.savings.minor += count(entry)
    case .expense, .transfer: sum.bills.minor += count(entry)
    }
  }

  /// Money set aside by a schedule or toward a goal is not there to be spent. Any other move changes nothing.
  private mutating func saving(by entry: Entry) -> Int {
    if entry.links[.outOfGoal] != nil { return -count(entry) }
    let isScheduled = schedules.contains { $0.id == entry.schedule && $0.purpose == .saving }
    return isScheduled || entry.links[.towardGoal] != nil ? count(entry) : 0
  }

  private mutating func count(_ entry: Entry) -> Int {
    if let worth = worth(of: entry) { return worth }
    if share(of: entry).minor != 0 { uncounted.append(share(of: entry)) }
    return 0
  }

  private func share(of entry: Entry) -> Money {
    if jointGroup != nil, entry.group == jointGroup { return entry.amount }
    return Money(entry.renaming(roster.canonical).owed.minor(of: roster.user), entry.amount.currency)
  }

  private func worth(of entry: Entry) -> Int? {
    rates.convert(share(of: entry), of: entry.amount, charged: entry.charged, to: currency, on: entry.day)
      .map { $0.money.minor * entry.costSign }
  }

  /// The days in a span that have no entry yet. One that passed before the schedule was set up counts too,
  /// unless an entry looks like it.
  private func expectedDays(of schedule: Schedule, in span: ClosedRange<Day>, beside entries: [Entry]) throws -> [Day] {
    let open = try schedule.days(from: span.lowerBound)
      .prefix(while: span.contains)
      .filter { try context.bills.isOpen(schedule, on: $0) }
    guard !schedule.isPaused, schedule.isOngoing || schedule.purpose == .income else { return open }
    let earlier = schedule.recurrence.days(from: span.lowerBound).prefix { $0 < schedule.from && $0 <= today }
    let recorded = entries.count { looksLikeEarlierBill($0, of: schedule) }
    return Array(earlier.dropFirst(recorded)) + open
  }

  private func looksLikeEarlierBill(_ entry: Entry, of schedule: Schedule) -> Bool {
    guard schedule.purpose != .saving, entry.kind == schedule.entryKind, entry.day < schedule.from + Self.daysLate,
      entry.schedule == nil || entry.origin == .spoken
    else { return false }
    return entry.amount == schedule.amount || Words(entry.description).mention(Words(folded: schedule.words).essential)
  }

  /// A bill of no fixed amount is taken to be what it last was.
  private func expectedEntry(of schedule: Schedule, on day: Day) throws -> Entry? {
    let terms = try context.bills.bill(schedule, on: day).schedule
    if let minor = terms.minor { return try terms.entry(on: day, minor: minor) }
    return try context.books.lastEntry(of: schedule.id, since: today - Self.daysToLastBill)
  }
}
