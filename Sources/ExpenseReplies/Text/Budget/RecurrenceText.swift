import ExpenseActions
import ExpenseModel
import Grammars

/// How often something comes round.
struct RecurrenceText {
  let voice: Voice

  private static let workingDays = [1, 2, 3, 4, 5]

  /// "a month", after an amount.
  func rate(_ renewal: Recurrence) -> String {
    switch renewal.named {
    case .day: Say.perDay
    case .week: Say.perWeek
    case .fortnight: Say.perFortnight
    case .month: Say.perMonth
    case .quarter: Say.perQuarter
    case .year: Say.perYear
    case nil: every(renewal)
    }
  }

  /// "every 2 weeks".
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

  /// "every month on the 1st".
  func days(_ recurrence: Recurrence) -> String {
    switch recurrence.unit {
    case .day: return every(recurrence)
    case .week:
      if recurrence.interval == 1, recurrence.days == Self.workingDays { return Say.everyWeekday }
      return every(recurrence) + " " + Say.onDay(day: voice.list(recurrence.days.map(weekday)))
    case .month:
      if recurrence.named == .year { return every(recurrence) }
      let days = recurrence.days.map { dayOfMonth($0, counting: recurrence.weekday) }
      return every(recurrence) + " " + Say.onThe(days: voice.list(days))
    }
  }

  private func weekday(_ number: Int) -> String { voice.weekdayName(voice.today.startOfWeek + (number - 1)) }

  /// "3rd", "last day" or "2nd Friday".
  private func dayOfMonth(_ number: Int, counting weekday: Int?) -> String {
    guard let weekday else { return number == Recurrence.lastDayOfMonth ? Say.lastDayOfMonth : ordinal(number) }
    // The ordinals end with "last", in the place of a month's last day.
    let place = number == Recurrence.lastWeekOfMonth ? Recurrence.lastDayOfMonth : number
    return ordinal(place) + " " + self.weekday(weekday)
  }

  private func ordinal(_ number: Int) -> String { String(Say.ordinals.split(separator: " ")[number - 1]) }
}
