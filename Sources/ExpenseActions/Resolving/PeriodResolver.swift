import ExpenseModel
import IntentParser

/// Says which run of days some words mean.
struct PeriodResolver {
  /// How far ahead the end of a period may lie before it is taken for last year's.
  private static let daysAhead = 92
  private static let unitsAheadLimit = 400
  private static let saturday = 6

  let context: TurnContext

  private var today: Day { context.today }

  /// The days that a question is about.
  func period(_ spoken: SpokenPeriod?) throws -> Period {
    guard let spoken else { return .always }
    var days = try span(spoken)
    if spoken.relation == .since { days.to = today }
    if spoken.relation == .before { days = Period(from: nil, to: days.from.map { $0 - 1 }) }
    if let from = days.from, let to = days.to, to < from { throw Refusal.backwardPeriod(from, to) }
    return days
  }

  /// The days that a plan is about, which lie ahead.
  func coming(_ spoken: SpokenPeriod) -> ClosedRange<Day> {
    if let month = spoken.month { return comingMonth(month, year: spoken.year) }
    let unit = spoken.unit ?? .day
    guard let count = spoken.count else { return calendarSpan(unit, offset: spoken.offset ?? 0) }
    return today...today.adding(min(count, Self.unitsAheadLimit), unit)
  }

  func comingMonth(_ month: Int, year: Int?) -> ClosedRange<Day> {
    let now = today.parts
    let nextTime = month < now.month ? now.year + 1 : now.year
    return days(ofMonth: month, year: year ?? nextTime)
  }

  /// The calendar week, month or year that lies `offset` of them from this one.
  func calendarSpan(_ unit: TimeUnit, offset: Int = 0) -> ClosedRange<Day> {
    let (year, month, _) = today.parts
    let saturday = today.startOfWeek + (Self.saturday - 1)
    let start: Day =
      switch unit {
      case .day: today
      case .week: today.startOfWeek
      case .fortnight: today.startOfWeek - 7
      // On a weekday, "this weekend" and "last weekend" are both the one just gone.
      case .weekend: today >= saturday || offset < 0 ? saturday : saturday - 7
      case .month: today.startOfMonth
      case .quarter: Day(year: year, month: (month - 1) / 3 * 3 + 1, clamping: 1)
      case .year: Day(year: year, month: 1, clamping: 1)
      }
    let from = start.adding(offset, unit)
    let to = unit == .weekend ? from + 1 : from.adding(1, unit) - 1
    return from...to
  }

  private func span(_ spoken: SpokenPeriod) throws -> Period {
    if let start = spoken.from { return try span(from: start, to: spoken.to) }
    if let month = spoken.month {
      let year = spoken.year ?? spoken.offset.map { today.parts.year + $0 }
      return Period(latestMonth(month, year: year, isBeforeThisOne: spoken.relation == .past))
    }
    if let year = spoken.year {
      return Period(Day(year: year, month: 1, clamping: 1)...Day(year: year, month: 12, clamping: 31))
    }
    let unit = spoken.unit ?? .day
    if spoken.relation == .rolling, unit != .weekend {
      return Period(from: today.adding(-(spoken.count ?? 1), unit) + 1, to: today)
    }
    return Period(calendarSpan(unit, offset: spoken.offset ?? 0))
  }

  private func span(from start: SpokenDate, to end: SpokenDate?) throws -> Period {
    let first = try span(of: start)
    guard let end else { return Period(first) }
    var last = try span(of: end).upperBound
    // "from March 1 to March 31", said in March, ends this year.
    if last < first.lowerBound, end.year == nil, end.day != nil || !end.figures.isEmpty {
      let coming = try context.days.day(end, .ahead)
      if coming <= today + Self.daysAhead { last = coming }
    }
    return Period(from: first.lowerBound, to: last)
  }

  private func span(of date: SpokenDate) throws -> ClosedRange<Day> {
    if let month = date.month, date.day == nil { return latestMonth(month, year: date.year, isBeforeThisOne: false) }
    let day = try context.days.day(date, .back)
    return day...day
  }

  private func latestMonth(_ month: Int, year: Int?, isBeforeThisOne: Bool) -> ClosedRange<Day> {
    let now = today.parts
    let isThisYear = isBeforeThisOne ? month < now.month : month <= now.month
    let lastTime = isThisYear ? now.year : now.year - 1
    return days(ofMonth: month, year: year ?? lastTime)
  }

  private func days(ofMonth month: Int, year: Int) -> ClosedRange<Day> {
    let start = Day(year: year, month: month, clamping: 1)
    return start...start.endOfMonth
  }
}
