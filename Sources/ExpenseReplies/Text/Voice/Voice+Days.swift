import ExpenseModel
import Grammars

extension Voice {
  func monthName(_ month: Int) -> String { String(Say.months.split(separator: " ")[month - 1]) }
  func weekdayName(_ day: Day) -> String { String(Say.weekdays.split(separator: " ")[day.weekday - 1]) }

  /// "3 March", with the year if it is not this one.
  func date(_ day: Day, withYear: Bool = false) -> String {
    let (year, month, number) = day.parts
    let text =
      context.dateRegion.putsMonthFirst
      ? Say.monthFirst(month: monthName(month), day: number) : Say.dayFirst(day: number, month: monthName(month))
    return withYear ? "\(text) \(year)" : text + yearUnlessThis(year)
  }

  /// " 2025", with its leading space; nothing for this year.
  func yearUnlessThis(_ year: Int) -> String { year == today.year ? "" : " \(year)" }

  /// "yesterday", or "on Monday 16 March".
  func when(_ day: Day) -> String {
    switch today.distance(to: day) {
    case 0: Say.today
    case -1: Say.yesterday
    case 1: Say.tomorrow
    case -7...7: Say.onDay(day: weekdayName(day) + " " + date(day))
    default: Say.onDay(day: date(day))
    }
  }

  /// "this week", "in January" or "since 10 March"; nil for all time.
  func when(_ period: Period) -> String? {
    guard let from = period.from else { return period.to.map { Say.untilDay(day: date($0)) } }
    guard let to = period.to else { return Say.sinceDay(day: date(from)) }
    if from == to { return when(from) }
    if period.length == Day.inWeek {
      if from == today.startOfWeek { return Say.thisWeek }
      if from == today.startOfWeek - Day.inWeek { return Say.lastWeek }
    }
    if period.months == 1 {
      if from == today.startOfMonth { return Say.thisMonth }
      return Say.inPeriod(name: monthName(from.month) + yearUnlessThis(from.year))
    }
    if period.isCalendarYear { return from.year == today.year ? Say.thisYear : Say.inPeriod(name: String(from.year)) }
    return to == today ? Say.sinceDay(day: date(from)) : Say.betweenDays(from: date(from), to: date(to))
  }
}
