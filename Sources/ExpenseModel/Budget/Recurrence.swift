/// A pattern of days that repeats for ever, in both directions.
///
/// Every day is worked out from the anchor and never from the one before, so a short month shifts nothing after it.
package struct Recurrence: Hashable, Sendable {
  package enum Unit: String, Sendable {
    case day, week, month

    /// In days.
    fileprivate var usualLength: Int {
      switch self {
      case .day: 1
      case .week: Day.inWeek
      case .month: 30
      }
    }

    fileprivate func start(around day: Day) -> Day {
      switch self {
      case .day: day
      case .week: day.startOfWeek
      case .month: day.startOfMonth
      }
    }
  }

  /// The longest interval, in any unit.
  package static let intervalLimit = 1200
  /// Among `days`, the last day of a month of any length.
  package static let lastDayOfMonth = 31
  /// Among `days` beside a `weekday`, the last such weekday of the month.
  package static let lastWeekOfMonth = 5

  package let unit: Unit
  package let interval: Int
  /// Any day in a week or month that the pattern falls in.
  package let anchor: Day
  /// Weekdays, or days of the month, where 31 is the last. Beside `weekday` they count it, and 5 is the last.
  package let days: [Int]
  package let weekday: Int?

  /// With no `days`, it falls on the anchor's weekday or day of the month.
  package init(every interval: Int, _ unit: Unit, anchor: Day, days: [Int] = [], weekday: Int? = nil) {
    self.unit = unit
    self.interval = interval
    self.anchor = anchor
    switch unit {
    case .day: self.days = []
    case .week: self.days = days.isEmpty ? [anchor.weekday] : Set(days).sorted()
    case .month: self.days = days.isEmpty ? [anchor.day] : Set(days).sorted()
    }
    self.weekday = unit == .month ? weekday : nil
  }

  package var isSound: Bool {
    let lastOfMonth = weekday == nil ? Self.lastDayOfMonth : Self.lastWeekOfMonth
    let last = unit == .week ? Day.inWeek : lastOfMonth
    guard (1...Self.intervalLimit).contains(interval), days.allSatisfy((1...last).contains) else { return false }
    return (1...Day.inWeek).contains(weekday ?? 1)
  }

  /// Roughly how many days lie between two of its days.
  package var gap: Int { max(1, interval * unit.usualLength / max(1, days.count)) }

  package func next(from day: Day) -> Day {
    let cycle = cycle(of: day)
    return days(inCycle: cycle).first { $0 >= day } ?? days(inCycle: cycle + 1)[0]
  }

  package func latest(upTo day: Day) -> Day {
    let cycle = cycle(of: day)
    return (days(inCycle: cycle - 1) + days(inCycle: cycle)).last { $0 <= day } ?? day
  }

  /// Its days from `day` on, without end.
  package func days(from day: Day) -> some Sequence<Day> { sequence(first: next(from: day)) { next(from: $0 + 1) } }

  /// From the last of its days up to `day`, until just before the next.
  package func span(around day: Day) -> ClosedRange<Day> { latest(upTo: day)...(next(from: day + 1) - 1) }

  /// Names the period of one of its days. The name stays when the day is moved within its week or month.
  package func period(of day: Day) -> String {
    let start = unit.start(around: day)
    return "\(unit.rawValue) \(start.iso) \(days(inCycle: cycle(of: day)).firstIndex(of: day) ?? 0)"
  }

  /// How many of its days lie between the anchor's cycle and one of its days.
  package func position(of day: Day) -> Int {
    let cycle = cycle(of: day)
    return cycle * max(1, days.count) + (days(inCycle: cycle).firstIndex(of: day) ?? 0)
  }

  private func cycle(of day: Day) -> Int {
    let distance: Int
    switch unit {
    case .day: distance = anchor.distance(to: day)
    case .week: distance = anchor.startOfWeek.distance(to: day.startOfWeek) / 7
    case .month:
      let from = anchor.parts
      let to = day.parts
      distance = (to.year - from.year) * 12 + to.month - from.month
    }
    return (distance - (distance < 0 ? interval - 1 : 0)) / interval
  }

  private func days(inCycle cycle: Int) -> [Day] {
    switch unit {
    case .day: return [anchor + cycle * interval]
    case .week: return days.map { anchor.startOfWeek + (cycle * interval * 7 + $0 - 1) }
    case .month:
      let (year, month, _) = anchor.parts
      func day(_ number: Int) -> Day { Day(year: year, month: month + cycle * interval, clamping: number) }
      guard let weekday else { return days.map(day) }
      let first = day(1) + (weekday - day(1).weekday + 7) % 7
      return days.map { first + 7 * min($0 - 1, first.distance(to: day(Self.lastDayOfMonth)) / 7) }
    }
  }
}

extension Recurrence {
  var stored: JSON {
    [JSON(unit.rawValue), JSON(interval), JSON(anchor), .array(days.map { JSON($0) }), JSON(weekday)]
  }

  init?(stored: JSON) {
    guard let unit = stored[0].string.flatMap(Unit.init), let interval = stored[1].int, let anchor = stored[2].day
    else {
      return nil
    }
    self.init(every: interval, unit, anchor: anchor, days: stored[3].elements.compactMap(\.int), weekday: stored[4].int)
    guard isSound else { return nil }
  }
}
