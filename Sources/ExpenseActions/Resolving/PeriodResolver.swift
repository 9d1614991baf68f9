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
    if spoken.relation == .through { days.from = nil }
    if spoken.relation == .after { days = Period(from: days.to.map { $0 + 1 }, to: today) }
    if spoken.relation == .pair { try requireNeighbours(spoken) }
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
    if spoken.relation == .fiscal { return try taxYear(spoken) }
    if let start = spoken.from {
      let end = spoken.to?.completed(by: start, isEnd: true)
      return try span(from: end.map { start.completed(by: $0, isEnd: false) } ?? start, to: end)
    }
    if let month = spoken.month {
      let year = spoken.year ?? spoken.offset.map { today.parts.year + $0 }
      let days = latestMonth(month, year: year, isBeforeThisOne: spoken.relation == .past)
      return Period(spoken.unit == .quarter ? days.lowerBound...days.lowerBound.adding(1, .quarter) - 1 : days)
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

  /// It starts when the user says that it does, or else when their country's does.
  private func taxYear(_ spoken: SpokenPeriod) throws -> Period {
    let named = try context.books.preferences().taxYearStart.map { (month: $0.month, day: $0.day) }
    let (month, day) = named ?? context.surroundings.moneyRegion.taxYearStart
    let thisYears = Day(year: today.year, month: month, clamping: day)
    let offset = spoken.offset ?? 0
    var start = thisYears.adding(thisYears <= today ? offset : offset - 1, .year)
    if let year = spoken.year {
      let isCalendarYear = month == 1 && day == 1
      start = Day(year: (year < 100 ? 2000 + year : year) + (isCalendarYear ? 0 : offset), month: month, clamping: day)
    }
    return Period(start...start.adding(1, .year) - 1)
  }

  /// "January and March" is no run of days, as "January and February" is.
  private func requireNeighbours(_ spoken: SpokenPeriod) throws {
    guard let start = spoken.from, let end = spoken.to else { return }
    let first = try span(of: start.completed(by: end, isEnd: false))
    let second = try span(of: end.completed(by: start, isEnd: true))
    guard first.upperBound + 1 == second.lowerBound else { throw Refusal.condition(.cannotApply(spoken.text)) }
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
    // "Monday to Friday", said in between, ends this week.
    if last < first.lowerBound, end.weekday != nil, end.day == nil, end.offset == nil, end.relation == nil {
      last = try context.days.day(end, .ahead)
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

extension SpokenDate {
  /// One end of a range, with the month or year that only the other end gives: "March 2 to 8", "May to June 2025".
  fileprivate func completed(by other: SpokenDate, isEnd: Bool) -> SpokenDate {
    func isInOrder(_ own: Int, _ others: Int) -> Bool { isEnd ? others <= own : own <= others }
    guard offset == nil, year == nil else { return self }
    var date = self
    if month == nil, let day, let otherDay = other.day, isInOrder(day, otherDay) {
      date.month = other.month
      date.offset = other.offset
      date.unit = other.unit
    }
    if let month = date.month, let otherMonth = other.month, isInOrder(month, otherMonth) { date.year = other.year }
    return date
  }
}
