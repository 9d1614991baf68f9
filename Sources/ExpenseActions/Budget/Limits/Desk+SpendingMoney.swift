import ExpenseModel
import ExpenseStore

extension Desk {
  /// Income less bills, savings and spending, from the last payday to the next, or else over the month.
  ///
  /// It counts the user's own shares, and everyone's in a joint group that is in view.
  func spendingMoney(in group: Identifier?) throws -> SpendingMoney {
    let (roster, currency) = (try roster, try currencyOrHome([]))
    let pooled = roster.group(group)?.isJoint == true ? group : nil
    let schedules = try books.all(Schedule.self).filter { try !isBlocked($0) }
    let rates = try books.rates(among: Set(books.currenciesInUse() + schedules.map(\.currency) + [currency]))
    var uncounted: [Money] = []

    func share(of entry: Entry) -> Int {
      let own = entry.renaming(roster.canonical).owed.minor(of: roster.user)
      let part = Money(pooled != nil && entry.group == pooled ? entry.amount.minor : own, entry.amount.currency)
      let converted = rates.convert(part, of: entry.amount, charged: entry.charged, to: currency, on: entry.day)
      if converted == nil, part.minor != 0 { uncounted.append(part) }
      return (converted?.money.minor ?? 0) * (entry.kind == .refund ? -1 : 1)
    }

    let pay = try schedules.filter { $0.purpose == .income && $0.days(from: today + 1).contains { _ in true } }
      .map { ($0, try expectedEntry(of: $0, on: today).map(share) ?? 1) }.filter { $0.1 > 0 }.max { $0.1 < $1.1 }?.0
    let span = pay?.recurrence.span(around: today) ?? today.startOfMonth...today.endOfMonth
    let zero = Money(0, currency)
    var sum = SpendingMoney(span: span, endsAtPayday: pay != nil, income: zero, bills: zero, savings: zero, spent: zero)
    uncounted = []

    var filter = EntryFilter()
    (filter.period, filter.kinds) = (Period(span), [.expense, .refund, .income])
    let entries = try books.entries(filter, .oldestFirst)
    for entry in entries {
      switch (entry.kind, entry.schedule) {
      case (.income, _): sum.income.minor += share(of: entry)
      case (_, nil): sum.spent.minor += share(of: entry)
      default: sum.bills.minor += share(of: entry)
      }
    }
    for schedule in schedules where schedule.purpose != .transfer {
      for day in try expectedDays(of: schedule, in: span, beside: entries) {
        guard let entry = try expectedEntry(of: schedule, on: day) else {
          if !sum.unknown.contains(schedule.name) { sum.unknown.append(schedule.name) }
          continue
        }
        switch schedule.purpose {
        case .income: sum.income.minor += share(of: entry)
        case .saving: sum.savings.minor += share(of: entry)
        default: sum.bills.minor += share(of: entry)
        }
      }
    }
    sum.uncounted = uncounted.totals()
    return sum
  }

  /// The days in a span that have no entry yet. One that passed before the schedule was set up counts too,
  /// unless an entry looks like it.
  private func expectedDays(of schedule: Schedule, in span: ClosedRange<Day>, beside entries: [Entry]) throws -> [Day] {
    let open = try schedule.days(from: span.lowerBound).prefix(while: span.contains).filter {
      try isOpen(schedule, on: $0)
    }
    guard !schedule.isPaused, schedule.isOngoing || schedule.purpose == .income else { return open }
    let earlier = schedule.recurrence.days(from: span.lowerBound).prefix { $0 < schedule.from && $0 <= today }
    let name = Words(folded: schedule.words).essential
    let recorded = entries.count { entry in
      schedule.purpose != .saving && entry.kind == schedule.entryKind && entry.day < schedule.from + 3
        && (entry.schedule == nil || entry.origin == .spoken)
        && (Words(entry.description).mention(name) || entry.amount == schedule.amount)
    }
    return Array(earlier.dropFirst(recorded)) + open
  }

  /// A bill of no fixed amount is taken to be what it last was.
  private func expectedEntry(of schedule: Schedule, on day: Day) throws -> Entry? {
    guard let minor = schedule.minor else { return try books.lastEntry(of: schedule.id, since: today - 400) }
    return try schedule.entry(on: day, minor: minor)
  }
}
