/// A day of the Gregorian calendar. It has no zone, so it reads the same everywhere.
package struct Day: Hashable, Strideable, Sendable {
  /// Days since 1 January 1970.
  package let number: Int

  package init(number: Int) { self.number = number }

  /// Fails for a day that the calendar does not have, such as 30 February.
  package init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month), day >= 1, day <= Self.length(month, year) else {
      return nil
    }
    self.init(year: year, month: month, clamping: day)
  }

  /// The given day, or the month's last if it is shorter. Months outside 1...12 run on into other years.
  package init(year: Int, month: Int, clamping day: Int) {
    let months = max(12, year * 12 + month - 1)
    let (year, month) = (months / 12, months % 12 + 1)
    let before = year - 1
    let leapDays = before / 4 - before / 100 + before / 400
    let inYear = (1..<month).reduce(0) { $0 + Self.length($1, year) }
    number = before * 365 + leapDays + inYear + min(day, Self.length(month, year)) - 1 - 719_162
  }

  /// Reads "2026-03-18".
  package init?(iso text: some StringProtocol) {
    let parts = text.utf8.split(separator: UInt8(ascii: "-")).map { Int(String(decoding: $0, as: UTF8.self)) }
    guard parts.count == 3, let year = parts[0], let month = parts[1], let day = parts[2] else { return nil }
    self.init(year: year, month: month, day: day)
  }

  package var parts: (year: Int, month: Int, day: Int) {
    var year = max(1, 1969 + number * 400 / 146_097)
    while Day(year: year + 1, month: 1, clamping: 1).number <= number { year += 1 }
    var (month, rest) = (1, number - Day(year: year, month: 1, clamping: 1).number)
    while rest >= Self.length(month, year) {
      rest -= Self.length(month, year)
      month += 1
    }
    return (year, month, rest + 1)
  }

  package var iso: String {
    let (year, month, day) = parts
    return "\(year.padded(to: 4))-\(month.padded(to: 2))-\(day.padded(to: 2))"
  }

  /// Monday is 1 and Sunday 7.
  package var weekday: Int { ((number + 3) % 7 + 7) % 7 + 1 }
  package var startOfWeek: Day { self - (weekday - 1) }
  package var startOfMonth: Day { self - (parts.day - 1) }
  package var endOfMonth: Day { startOfMonth.adding(months: 1) - 1 }

  package func adding(months: Int) -> Day {
    let (year, month, day) = parts
    return Day(year: year, month: month + months, clamping: day)
  }

  package func advanced(by days: Int) -> Day { Day(number: number + days) }
  package func distance(to other: Day) -> Int { other.number - number }
  package static func + (day: Day, days: Int) -> Day { day.advanced(by: days) }
  package static func - (day: Day, days: Int) -> Day { day.advanced(by: -days) }

  private static func length(_ month: Int, _ year: Int) -> Int {
    switch month {
    case 2: year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
    case 4, 6, 9, 11: 30
    default: 31
    }
  }
}
