import ExpenseModel
import IntentParser

/// The days that a phrase gives a schedule or a reminder.
struct ScheduleDays {
  /// Any year that has a 29 February.
  private static let leapYear = 2000

  let context: TurnContext
  let intent: ScheduleIntent

  private var today: Day { context.today }
  private var date: SpokenDate? { intent.details.date }
  private var unclear: Refusal { .budget(.unclearRecurrence) }

  /// The pattern of a new schedule. Whatever cannot be told from the phrase is asked.
  func recurrence() throws -> Recurrence {
    let spoken = completedTerms()
    guard spoken.unit != nil else { throw Prompt.aboutSchedule(.howOften) }
    let (length, unit) = try spoken.length()
    var anchor = try (intent.start ?? date).map(context.days.coming) ?? today
    let days = try days(of: spoken, in: unit)
    let weekday = spoken.weekdays.first
    if let month = spoken.month, unit == .month {
      if let day = days.first, weekday == nil, Day(year: Self.leapYear, month: month, day: day) == nil { throw unclear }
      let inThatMonth = Day(year: Self.leapYear, month: month, clamping: 1)
      let yearly = Recurrence(every: 12, .month, anchor: inThatMonth, days: days, weekday: weekday)
      if yearly.isSound { anchor = yearly.next(from: anchor) }
    }
    let every = Recurrence(every: 1, unit, anchor: anchor, days: days, weekday: weekday)
    guard every.isSound, length <= Recurrence.intervalLimit else { throw unclear }
    return Recurrence(every: length, unit, anchor: every.next(from: anchor), days: every.days, weekday: weekday)
  }

  /// An old pattern with whatever the phrase changes in it.
  func recurrence(changing old: Recurrence) throws -> Recurrence {
    let spoken = intent.recurrence
    guard spoken.isSpoken || date != nil else { return old }
    guard spoken.unit != nil else { return try keepingInterval(of: old).recurrence() }
    guard !spoken.namesDays, date == nil, intent.start == nil else { return try recurrence() }
    let (length, unit) = try spoken.length()
    guard unit == old.unit else { return try recurrence() }
    if length == old.interval { return old }
    return Recurrence(every: length, unit, anchor: old.next(from: today), days: old.days, weekday: old.weekday)
  }

  /// The one day that a phrase such as "skip yoga on Monday" names.
  func singleDay() throws -> Day {
    if let date { return try context.days.coming(date) }
    let spoken = intent.recurrence
    let pattern =
      spoken.weekdays.isEmpty
      ? Recurrence(every: 1, .month, anchor: today, days: spoken.days)
      : Recurrence(every: 1, .week, anchor: today, days: spoken.weekdays)
    guard pattern.isSound, spoken.unit == nil, spoken.month == nil else { throw unclear }
    return pattern.next(from: today)
  }

  /// The terms as spoken, with what a date or a weekday beside them implies.
  private func completedTerms() -> SpokenRecurrence {
    var spoken = intent.recurrence
    if let date, date.offset == nil, date.relation == nil, !spoken.namesDays {
      if let day = date.day {
        spoken.days = [day]
      } else if let weekday = date.weekday {
        spoken.weekdays = [weekday]
      }
    }
    guard spoken.unit == nil else { return spoken }
    if !intent.recurrence.weekdays.isEmpty {
      spoken.unit = .week
    } else if intent.isDeliberate, spoken.month == nil, date?.month == nil, !spoken.days.isEmpty {
      spoken.unit = .month
    }
    return spoken
  }

  /// The weekdays or days of the month. With none, the pattern takes its anchor's.
  private func days(of spoken: SpokenRecurrence, in unit: Recurrence.Unit) throws -> [Int] {
    let named = unit == .week ? spoken.weekdays : spoken.days
    let start = intent.start.flatMap { $0.isSingleDay ? $0 : nil }
    let namesMonth = spoken.month != nil || (intent.start ?? date)?.month != nil
    let knowsMonth = namesMonth || date?.figures.isEmpty == false || start != nil
    let knowsDay = unit == .day || !named.isEmpty || start != nil || date != nil
    guard intent.isSaving || (knowsDay && (spoken.unit != .year || knowsMonth)) else {
      throw Prompt.aboutSchedule(.dueDay)
    }
    guard usesEveryDay(of: spoken, in: unit) else { throw unclear }
    // A saving needs no day, and counts from the first.
    guard knowsDay else { return [1] }
    if named.isEmpty, unit == .month, let day = start?.day { return [day] }
    return named
  }

  /// A weekday beside a daily schedule, or the like, would be dropped unheard.
  private func usesEveryDay(of spoken: SpokenRecurrence, in unit: Recurrence.Unit) -> Bool {
    let placesDaysOfMonth = spoken.days.isEmpty || date != nil
    return switch unit {
    case .month: spoken.weekdays.count <= min(1, spoken.days.count)
    case .week: placesDaysOfMonth
    case .day: placesDaysOfMonth && spoken.weekdays.isEmpty
    }
  }

  private func keepingInterval(of old: Recurrence) -> ScheduleDays {
    var changed = intent
    changed.recurrence.count = old.interval
    changed.recurrence.unit =
      switch old.unit {
      case .day: .day
      case .week: .week
      case .month: .month
      }
    if old.unit == .month, old.interval > 1, date?.month == nil, changed.recurrence.month == nil {
      changed.recurrence.month = old.next(from: today).parts.month
    }
    return ScheduleDays(context: context, intent: changed)
  }
}

extension SpokenDate {
  /// Unlike "June" or "next month".
  fileprivate var isSingleDay: Bool {
    let isWholeMonth = day == nil && month != nil
    let isWholeUnit = offset != nil && unit != .day
    return !isWholeMonth && !isWholeUnit
  }
}
