import ExpenseModel
import IntentParser

/// Says which day some words mean.
struct DayResolver {
  /// Which way a date with no year, or a weekday, is looked for.
  enum Direction: Int {
    case back = -1
    case ahead = 1
  }

  /// A month and day this near ahead could be last year's or still to come.
  private static let daysInDoubt = 30
  /// A day "for" something that would lie further back than this is likelier still to come.
  private static let daysLongPast = 120
  /// Enough months or years to reach a 31st, or the next leap day.
  private static let searchSteps = 9
  private static let daysInLongestYear = 366
  private static let earliestDay = Day(number: -700_000)

  let context: TurnContext

  private var today: Day { context.today }

  /// The day of an entry.
  func ofEntry(_ spoken: SpokenDate?, index: Int = 0) throws -> Day {
    guard let spoken else { return today }
    if let chosen = context.answers.days[spoken.text] { return chosen }
    let day = try day(spoken, .back, index: index)
    let namesMonth = spoken.month != nil || !spoken.figures.isEmpty
    if namesMonth, spoken.year == nil, spoken.offset == nil, spoken.weekday == nil {
      let coming = try self.day(spoken, .ahead)
      if coming > today, coming <= today + Self.daysInDoubt { throw which(of: [day, coming], spoken, index: index) }
    }
    // "tickets for June 20th" may give the day of the show rather than of the payment.
    if spoken.relation == .future, spoken.month != nil, spoken.year == nil, day < today - Self.daysLongPast {
      throw which(of: [today, day], spoken, index: index)
    }
    if day > today { try context.confirm(.isUpcoming(day), asking: .upcoming(day), index: index) }
    return day
  }

  /// The nearest day in a direction that fits what was spoken, today included.
  func day(_ spoken: SpokenDate, _ direction: Direction, index: Int = 0) throws -> Day {
    let anchor = today.adding(spoken.offset ?? 0, spoken.unit)
    guard (1...9999).contains(anchor.parts.year), anchor > Self.earliestDay else {
      throw Refusal.impossibleDate(spoken.text)
    }
    let (month, dayOfMonth) = monthAndDay(of: spoken)
    if let dayOfMonth {
      let day = try nearest(dayOfMonth, of: month, to: anchor, spoken, direction)
      guard spoken.weekday == nil || spoken.weekday == day.weekday else { throw Prompt(.date, index: index) }
      return day
    }
    switch (spoken.weekday, spoken.offset) {
    case (nil, nil): throw Prompt(.date, index: index)
    case (nil, _): return anchor
    case (let weekday?, nil): return nearest(weekday: weekday, spoken.relation, direction)
    case (let weekday?, _): return anchor.startOfWeek + (weekday - 1)
    }
  }

  /// The next day that fits, unless it is plainly past. A month alone is its first day.
  func coming(_ spoken: SpokenDate) throws -> Day {
    if let month = spoken.month, spoken.day == nil {
      return context.periods.comingMonth(month, year: spoken.year).lowerBound
    }
    let namesNoDay = spoken.relation == nil && spoken.day == nil && spoken.weekday == nil
    if let offset = spoken.offset, spoken.unit != .day, namesNoDay {
      return context.periods.calendarSpan(spoken.unit, offset: offset).lowerBound
    }
    return try day(spoken, .ahead)
  }

  /// "until June" takes in all of June, and "for six months" counts from `first`.
  func last(_ spoken: SpokenDate, countingFrom first: Day? = nil) throws -> Day {
    if let month = spoken.month, spoken.day == nil {
      return context.periods.comingMonth(month, year: spoken.year).upperBound
    }
    let day = try coming(spoken)
    guard spoken.relation == .future, let count = spoken.offset else { return day }
    return (first ?? today).adding(count, spoken.unit) - 1
  }

  private func which(of days: [Day], _ spoken: SpokenDate, index: Int) -> Prompt {
    let options = days.map { day in Prompt.Option(.listed) { $0.answers.days[spoken.text] = day } }
    return Prompt(.whichDay(days), index: index, options: options)
  }

  private func monthAndDay(of spoken: SpokenDate) -> (month: Int?, day: Int?) {
    guard spoken.figures.count == 2 else { return (spoken.month, spoken.day) }
    let first = spoken.figures[0]
    let second = spoken.figures[1]
    // "25/3" can be only one date, whatever the locale's order.
    let isMonthFirst = second > 12 || (context.surroundings.dateRegion.putsMonthFirst && first <= 12)
    return isMonthFirst ? (first, second) : (second, first)
  }

  /// "last Friday" and "next Friday" are never today.
  private func nearest(weekday: Int, _ relation: TimeRelation?, _ usual: Direction) -> Day {
    let direction: Direction =
      switch relation {
      case .future: .ahead
      case .past: .back
      default: usual
      }
    let distances = relation == nil ? 0...7 : 1...7
    return distances.map { today + $0 * direction.rawValue }.first { $0.weekday == weekday } ?? today
  }

  private func nearest(
    _ dayOfMonth: Int, of month: Int?, to anchor: Day, _ spoken: SpokenDate, _ direction: Direction
  ) throws -> Day {
    func candidate(steps: Int) -> Day? {
      if let month { return Day(year: (spoken.year ?? anchor.parts.year) + steps, month: month, day: dayOfMonth) }
      let other = anchor.startOfMonth.adding(months: steps).parts
      return Day(year: other.year, month: other.month, day: dayOfMonth)
    }
    let impossible = Refusal.impossibleDate(spoken.text)
    guard spoken.year == nil, spoken.offset == nil else {
      guard let fixed = candidate(steps: 0) else { throw impossible }
      return fixed
    }
    for distance in 0..<Self.searchSteps {
      guard let day = candidate(steps: distance * direction.rawValue) else { continue }
      if direction == .ahead, day >= today { return day }
      // 29 February with no year would otherwise reach back to the last leap year.
      if direction == .back, day <= today, day > today - Self.daysInLongestYear { return day }
    }
    throw impossible
  }
}
