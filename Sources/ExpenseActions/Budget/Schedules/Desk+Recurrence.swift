import ExpenseModel
import IntentParser

extension Desk {
  /// The days that a new schedule falls on. Whatever cannot be told from the phrase is asked.
  func recurrence(_ intent: ScheduleIntent) throws -> Recurrence {
    var spoken = intent.recurrence
    let date = intent.details.date
    if let date, date.offset == nil, date.relation == nil, spoken.days.isEmpty, spoken.weekdays.isEmpty {
      if let day = date.day { spoken.days = [day] } else { spoken.weekdays = [date.weekday].compactMap { $0 } }
    }
    if spoken.unit == nil, !intent.recurrence.weekdays.isEmpty { spoken.unit = .week }
    if spoken.unit == nil, intent.isDeliberate, spoken.month == nil, date?.month == nil, !spoken.days.isEmpty {
      spoken.unit = .month
    }
    guard spoken.unit != nil else { throw asking(.howOften) }
    let (length, unit) = try spoken.length()
    let given = try (intent.start ?? date).map(comingDay)
    let named = unit == .week ? spoken.weekdays : spoken.days
    let start = intent.start.flatMap {
      $0.day == nil && $0.month != nil || $0.offset != nil && $0.unit != .day ? nil : $0
    }
    let knowsMonth =
      spoken.month ?? (intent.start ?? date)?.month != nil || !(date?.figures ?? []).isEmpty || start != nil
    let knowsDay = unit == .day || !named.isEmpty || start != nil || date != nil
    guard intent.isSaving || knowsDay && (spoken.unit != .year || knowsMonth) else { throw asking(.dueDay) }
    // A weekday beside a monthly schedule, or the like, would be dropped unheard.
    guard
      unit == .month
        ? spoken.weekdays.count <= min(1, named.count) : spoken.days.isEmpty || given != nil && date != nil,
      unit != .day || spoken.weekdays.isEmpty
    else { throw Refusal.budget(.unclearRecurrence) }

    var days = named
    if days.isEmpty, unit == .month, let day = start?.day { days = [day] }
    if !knowsDay { days = [1] }
    let weekday = spoken.weekdays.first
    var anchor = given ?? today
    if let month = spoken.month, unit == .month {
      if let day = days.first, weekday == nil, Day(year: 2000, month: month, day: day) == nil {
        throw Refusal.budget(.unclearRecurrence)
      }
      let yearly = Recurrence(
        every: 12, .month, anchor: Day(year: 2000, month: month, clamping: 1), days: days, weekday: weekday)
      if yearly.isSound { anchor = yearly.next(from: anchor) }
    }
    let every = Recurrence(every: 1, unit, anchor: anchor, days: days, weekday: weekday)
    guard every.isSound, length <= Recurrence.intervalLimit else { throw Refusal.budget(.unclearRecurrence) }
    return Recurrence(every: length, unit, anchor: every.next(from: anchor), days: every.days, weekday: weekday)
  }

  /// An old pattern with whatever a phrase changes in it.
  func recurrence(_ intent: ScheduleIntent, changing old: Recurrence) throws -> Recurrence {
    var intent = intent
    guard intent.recurrence.isSpoken || intent.details.date != nil else { return old }
    let unit: TimeUnit = old.unit == .day ? .day : old.unit == .week ? .week : .month
    let namesDay = !(intent.recurrence.days + intent.recurrence.weekdays).isEmpty || intent.details.date != nil
    if intent.recurrence.unit == nil {
      (intent.recurrence.unit, intent.recurrence.count) = (unit, old.interval)
      if unit == .month, old.interval > 1, intent.details.date?.month == nil {
        intent.recurrence.month = intent.recurrence.month ?? old.next(from: today).parts.month
      }
    } else if !namesDay, intent.start == nil, case (let length, let step) = try intent.recurrence.length(),
      step == old.unit
    {
      return length == old.interval
        ? old : Recurrence(every: length, step, anchor: old.next(from: today), days: old.days, weekday: old.weekday)
    }
    return try recurrence(intent)
  }

  /// The next day that fits, unless it is plainly past. A month alone is its first day.
  func comingDay(_ spoken: SpokenDate) throws -> Day {
    if let month = spoken.month, spoken.day == nil { return comingMonth(month, year: spoken.year).lowerBound }
    if let offset = spoken.offset, spoken.unit != .day, spoken.relation == nil, spoken.day == nil, spoken.weekday == nil
    {
      return calendarSpan(spoken.unit, offset: offset).lowerBound
    }
    return try day(spoken, .ahead)
  }

  /// "until June" takes in all of June.
  func lastDay(_ spoken: SpokenDate) throws -> Day { try lastDay(spoken, counting: today) }

  /// "for six months" counts from the first due day.
  func lastDay(_ spoken: SpokenDate, counting first: Day) throws -> Day {
    if let month = spoken.month, spoken.day == nil { return comingMonth(month, year: spoken.year).upperBound }
    let day = try comingDay(spoken)
    guard spoken.relation == .future, let count = spoken.offset else { return day }
    return first.adding(count, spoken.unit) - 1
  }

  /// The one day that a phrase such as "skip yoga on Monday" names.
  func firstDay(_ intent: ScheduleIntent) throws -> Day {
    if let date = intent.details.date { return try comingDay(date) }
    let spoken = intent.recurrence
    let pattern =
      spoken.weekdays.isEmpty
      ? Recurrence(every: 1, .month, anchor: today, days: spoken.days)
      : Recurrence(every: 1, .week, anchor: today, days: spoken.weekdays)
    guard pattern.isSound, spoken.unit == nil, spoken.month == nil else { throw Refusal.budget(.unclearRecurrence) }
    return pattern.next(from: today)
  }

  func comingSpan(_ spoken: SpokenPeriod) throws -> ClosedRange<Day> {
    if let month = spoken.month { return comingMonth(month, year: spoken.year) }
    let unit = spoken.unit ?? .day
    return spoken.count.map { today...today.adding(min($0, 400), unit) }
      ?? calendarSpan(unit, offset: spoken.offset ?? 0)
  }

  private func comingMonth(_ month: Int, year: Int?) -> ClosedRange<Day> {
    let now = today.parts
    let start = Day(year: year ?? now.year + (month < now.month ? 1 : 0), month: month, clamping: 1)
    return start...start.endOfMonth
  }

  /// A question about a schedule, whose answer may be any part of one, such as "every Friday" or a bare "25".
  func asking(_ question: BudgetQuestion) -> Prompt {
    Prompt(.budget(question)).accepting { request, reading, _ in
      guard case .schedule(var intent) = request.intent, reading.strays.isEmpty else { return false }
      let said = reading.intent.details.first
      if case .schedule(let answer) = reading.intent, answer.action == .add, said?.wording.description == nil {
        intent.details.merge(answer.details)
        intent.recurrence.merge(answer.recurrence)
        (intent.start, intent.varies) = (answer.start ?? intent.start, answer.varies || intent.varies)
      } else if case .dueDay = question, case .answer(let pick) = reading.intent, let place = pick.position {
        // With nothing to pick from, "the 22nd" and "the last" are days of the month.
        intent.recurrence.days = [place < 0 ? 31 : place]
      } else if question.slot != .amount, case .number(let number)? = said?.amount?.sum,
        said?.wording.description == nil
      {
        // A bare number answers the question; it must not replace the amount.
        switch (question, number.whole) {
        case (.dueDay, let day?) where (1...31).contains(day): intent.recurrence.days = [day]
        case (.reminderTime, let hour?) where (13...23).contains(hour): intent.details.minuteOfDay = hour * 60
        default: break
        }
      } else {
        return false
      }
      request.intent = .schedule(intent)
      return true
    }
  }
}
