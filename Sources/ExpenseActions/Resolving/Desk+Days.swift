import ExpenseModel
import IntentParser

extension Day {
  func adding(_ count: Int, _ unit: TimeUnit) -> Day {
    switch unit {
    case .day: self + count
    case .week, .weekend: self + count * 7
    case .fortnight: self + count * 14
    case .month: adding(months: count)
    case .quarter: adding(months: count * 3)
    case .year: adding(months: count * 12)
    }
  }
}

extension Desk {
  /// Which way a date with no year, or a weekday, is looked for.
  enum Direction: Int {
    case back = -1
    case ahead = 1
  }

  /// The day of an entry. A month and day in the next 30 days could be last year's or still to come, so that asks.
  func entryDay(_ spoken: SpokenDate?, index: Int = 0) throws -> Day {
    guard let spoken else { return today }
    if let chosen = request.chosenDays[spoken.text] { return chosen }
    let day = try day(spoken, .back, index: index)
    if spoken.year == nil, spoken.offset == nil, spoken.weekday == nil, spoken.month != nil || !spoken.figures.isEmpty,
      case let coming = try self.day(spoken, .ahead), coming > today, coming <= today + 30
    {
      let options = [day, coming].map { day in Prompt.Option(.listed) { $0.chosenDays[spoken.text] = day } }
      throw Prompt(.whichDay([day, coming]), index: index, options: options)
    }
    // "tickets for June 20th" may give the day of the show rather than of the payment.
    if spoken.relation == .future, spoken.month != nil, spoken.year == nil, day < today - 120 {
      let options = [today, day].map { day in Prompt.Option(.listed) { $0.chosenDays[spoken.text] = day } }
      throw Prompt(.whichDay([today, day]), index: index, options: options)
    }
    if day > today { try confirm(.upcoming(day), asking: .upcoming(day), index: index) }
    return day
  }

  /// The nearest day in a direction that fits what was spoken, today included.
  func day(_ spoken: SpokenDate, _ direction: Direction, index: Int = 0) throws -> Day {
    var (month, dayOfMonth) = (spoken.month, spoken.day)
    if spoken.figures.count == 2 {
      // "25/3" can be only one date, whatever the locale's order.
      let isMonthFirst = spoken.figures[1] > 12 || (surroundings.dateRegion.putsMonthFirst && spoken.figures[0] <= 12)
      (month, dayOfMonth) =
        isMonthFirst ? (spoken.figures[0], spoken.figures[1]) : (spoken.figures[1], spoken.figures[0])
    }
    let anchor = today.adding(spoken.offset ?? 0, spoken.unit)
    guard (1...9999).contains(anchor.parts.year), anchor.number > -700_000 else {
      throw Refusal.impossibleDate(spoken.text)
    }
    guard let dayOfMonth else {
      guard let weekday = spoken.weekday else {
        guard spoken.offset != nil else { throw Prompt(.date, index: index) }
        return anchor
      }
      if spoken.offset != nil { return anchor.startOfWeek + (weekday - 1) }
      let step = spoken.relation == .future ? 1 : spoken.relation == .past ? -1 : direction.rawValue
      let start = spoken.relation == nil ? 0 : 1
      return (start...7).map { today + $0 * step }.first { $0.weekday == weekday } ?? today
    }
    let now = anchor.parts
    let isFixed = spoken.year != nil || spoken.offset != nil
    let candidates = (0..<(isFixed ? 1 : 9)).lazy.compactMap { distance -> Day? in
      let steps = distance * direction.rawValue
      if let month { return Day(year: (spoken.year ?? now.year) + steps, month: month, day: dayOfMonth) }
      let other = anchor.startOfMonth.adding(months: steps).parts
      return Day(year: other.year, month: other.month, day: dayOfMonth)
    }
    // 29 February with no year would otherwise reach back to the last leap year.
    guard let day = candidates.first(where: { isFixed || (direction == .back ? $0 <= today : $0 >= today) }),
      isFixed || direction == .ahead || day > today - 366
    else { throw Refusal.impossibleDate(spoken.text) }
    guard spoken.weekday ?? day.weekday == day.weekday else { throw Prompt(.date, index: index) }
    return day
  }

  /// The days that a question is about.
  func period(_ spoken: SpokenPeriod?) throws -> Period {
    guard let spoken else { return .always }
    var days = try span(spoken)
    if spoken.relation == .since { days.to = today }
    if spoken.relation == .before { days = Period(from: nil, to: days.from.map { $0 - 1 }) }
    if let from = days.from, let to = days.to, to < from { throw Refusal.backwardPeriod(from, to) }
    return days
  }

  private func span(_ spoken: SpokenPeriod) throws -> Period {
    if let start = spoken.from {
      let from = try span(of: start).lowerBound
      guard let end = spoken.to else { return Period(try span(of: start)) }
      let latest = try span(of: end).upperBound
      // "from March 1 to March 31", said in March, ends this year.
      guard latest < from, end.year == nil, end.day != nil || !end.figures.isEmpty,
        case let coming = try day(end, .ahead),
        coming <= today + 92
      else { return Period(from: from, to: latest) }
      return Period(from: from, to: coming)
    }
    if let month = spoken.month {
      let year = spoken.year ?? spoken.offset.map { today.parts.year + $0 }
      return Period(try self.month(month, year: year, isBeforeThisOne: spoken.relation == .past))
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

  /// The calendar week, month or year that lies `offset` of them from this one.
  func calendarSpan(_ unit: TimeUnit, offset: Int = 0) -> ClosedRange<Day> {
    let (year, month, _) = today.parts
    let start: Day =
      switch unit {
      case .day: today
      case .week: today.startOfWeek
      case .fortnight: today.startOfWeek - 7
      // On a weekday, "this weekend" and "last weekend" are both the one just gone.
      case .weekend: today.startOfWeek + (today.weekday >= 6 || offset < 0 ? 5 : -2)
      case .month: today.startOfMonth
      case .quarter: Day(year: year, month: (month - 1) / 3 * 3 + 1, clamping: 1)
      case .year: Day(year: year, month: 1, clamping: 1)
      }
    let from = start.adding(offset, unit)
    return from...(unit == .weekend ? from + 1 : from.adding(1, unit) - 1)
  }

  private func span(of date: SpokenDate) throws -> ClosedRange<Day> {
    if let month = date.month, date.day == nil { return try self.month(month, year: date.year, isBeforeThisOne: false) }
    let day = try day(date, .back)
    return day...day
  }

  private func month(_ month: Int, year: Int?, isBeforeThisOne: Bool) throws -> ClosedRange<Day> {
    let now = today.parts
    let start = Day(
      year: year ?? (month < now.month + (isBeforeThisOne ? 0 : 1) ? now.year : now.year - 1), month: month, clamping: 1
    )
    return start...start.endOfMonth
  }
}
