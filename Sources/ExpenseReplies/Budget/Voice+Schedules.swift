import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  /// "rent €900.00 in Flat every month on the 1st, paid by Ben".
  func describe(_ schedule: Schedule) -> String {
    let amount = schedule.amount.map(money) ?? Say.scheduleVaries
    let sample = (try? schedule.entry(on: context.today, minor: schedule.minor ?? 100_000_000))?.renaming(
      context.roster.canonical)
    let head =
      schedule.purpose == .transfer
      ? Say.scheduleTransfer(
        from: name(context.roster.canonical(schedule.payer)), to: names(sample?.owed.people ?? []), amount: amount)
      : excerpt(schedule.name) + " " + amount
    let words = [
      head, schedule.scope.map { Say.inGroup(group: groupName($0)) }, describe(schedule.recurrence),
      schedule.until.map { Say.untilDay(day: date($0)) },
    ]
    return words.compactMap { $0 }.joined(separator: " ") + (sample.flatMap(parties).map { ", " + $0 } ?? "")
  }

  func describe(_ reminder: Reminder) -> String {
    let (text, time) = (excerpt(reminder.text), time(reminder.minuteOfDay))
    guard let lead = reminder.daysBefore else {
      return Say.reminderAt(text: text, when: describe(reminder.recurrence), time: time)
    }
    return Say.reminderBeforeBills(name: text.isEmpty ? Say.reminderAllBills : text, count: lead, time: time)
  }

  func every(_ recurrence: Recurrence) -> String {
    switch (recurrence.named, recurrence.unit) {
    case (.day, _): Say.everyDay
    case (.week, _): Say.everyWeek
    case (.month, _): Say.everyMonth
    case (.year, _): Say.everyYear
    case (_, .day): Say.everyDays(count: recurrence.interval)
    case (_, .week): Say.everyWeeks(count: recurrence.interval)
    case (_, .month): Say.everyMonths(count: recurrence.interval)
    }
  }

  private func describe(_ recurrence: Recurrence) -> String {
    func weekday(_ number: Int) -> String { weekdayName(context.today.startOfWeek + (number - 1)) }
    let ordinals = Say.ordinals.split(separator: " ").map(String.init)
    guard recurrence.unit != .day, recurrence.named != .year else { return every(recurrence) }
    guard recurrence.unit == .month else {
      if recurrence.interval == 1, recurrence.days == [1, 2, 3, 4, 5] { return Say.everyWeekday }
      return every(recurrence) + " " + Say.onDay(day: list(recurrence.days.map(weekday)))
    }
    let days = recurrence.days.map { day in
      recurrence.weekday.map { ordinals[day == 5 ? 30 : day - 1] + " " + weekday($0) }
        ?? (day == 31 ? Say.lastDayOfMonth : ordinals[day - 1])
    }
    return every(recurrence) + " " + Say.onThe(days: list(days))
  }

  func due(_ bill: Bill) -> String { bill.day.map(when) ?? "" }

  func next(_ bill: Bill) -> String {
    if bill.isBlocked { return Say.scheduleBlocked }
    return bill.schedule.isPaused
      ? Say.schedulePaused : bill.day == nil ? Say.scheduleOver : Say.scheduleNext(day: due(bill))
  }

  func schedules(_ bills: [Bill]) -> Passage {
    guard bills.count > 1 else {
      return bills.first.map { Passage(describe($0.schedule).sentenceCased + ".", next($0)) }
        ?? Passage(Say.noSchedules)
    }
    var table = Table(.left, .shrinking)
    for bill in bills {
      let state = bill.schedule.isPaused ? Say.scheduleCellPaused : bill.day.map { date($0) } ?? Say.scheduleCellOver
      table.add(
        Line(bill.isBlocked ? Say.scheduleCellBlocked : state, .dim), Line(describe(bill.schedule).sentenceCased))
    }
    return Passage(said: Say.schedulesAre(schedules: list(bills.map(brief))), shown: table.lines(on: screen))
  }

  /// A few are a sentence, and more a table.
  func due(_ bills: [Bill], until: Day?) -> Passage {
    guard !bills.isEmpty else { return Passage(Say.nothingDueUntil(day: date(until ?? context.today))) }
    let said = Say.billsDue(bills: list(bills.map(brief)))
    guard bills.count > 2 else { return Passage(said) }
    var table = Table(.left, .shrinking, .right, .shrinking)
    for bill in bills {
      let (day, schedule) = (bill.day ?? context.today, bill.schedule)
      table.add(
        Line(date(day), day <= context.today ? .yellow : .dim), Line(schedule.name),
        Line(schedule.amount.map(money) ?? Say.varies), Line(schedule.scope.map(groupName) ?? "", .dim))
    }
    return Passage(said: said, shown: table.lines(on: screen))
  }

  func posted(_ entries: [Entry]) -> Passage {
    guard let first = entries.first else { return Passage(Say.billsNoneWaiting) }
    guard entries.count > 4 else {
      // A schedule's name says what it is, so pay needs no "income" before it.
      let described = entries.map { entry in
        guard entry.kind == .income, !entry.description.isEmpty else { return describe(entry) }
        let words = [
          excerpt(entry.description), money(entry.amount), entry.group.map { Say.inGroup(group: groupName($0)) },
          entry.day == context.today ? nil : when(entry.day),
        ]
        return words.compactMap { $0 }.joined(separator: " ") + (parties(entry).map { ", " + $0 } ?? "")
      }
      return Passage(Say.billsPosted(entries: described.joined(separator: "; ")))
    }
    return Passage(Say.billsPostedMany(count: entries.count, day: date(first.day)))
  }

  private func brief(_ bill: Bill) -> String {
    [excerpt(bill.schedule.name), bill.schedule.amount.map(money) ?? Say.scheduleVaries, bill.day.map(when)]
      .compactMap { $0 }.joined(separator: " ")
  }
}

extension Recurrence {
  /// The intervals that have a name, as scripts see it.
  enum Name: String {
    case day, week, fortnight, month, quarter, year
  }

  var named: Name? {
    switch (unit, interval) {
    case (.day, 1): .day
    case (.day, 7), (.week, 1): .week
    case (.day, 14), (.week, 2): .fortnight
    case (.month, 1): .month
    case (.month, 3): .quarter
    case (.month, 12): .year
    default: nil
    }
  }
}
