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
    // Years are counted from March, which puts the leap day last.
    let (years, fromMarch) = month > 2 ? (year, month - 3) : (year - 1, month + 9)
    let inYear = (153 * fromMarch + 2) / 5 + min(day, Self.length(month, year)) - 1
    number = years * 365 + years / 4 - years / 100 + years / 400 + inYear - Self.daysBefore1970
  }

  /// Reads "2026-03-18".
  package init?(iso text: some StringProtocol) {
    var text = String(text)
    let parts = text.withUTF8 { bytes -> (Int, Int, Int)? in
      var (year, month, day, dashes) = (0, 0, 0, 0)
      for byte in bytes {
        if byte == UInt8(ascii: "-") {
          (year, month, day, dashes) = (month, day, 0, dashes + 1)
        } else {
          guard byte &- 48 < 10, day < 10_000 else { return nil }
          day = day * 10 + Int(byte - 48)
        }
      }
      return dashes == 2 ? (year, month, day) : nil
    }
    guard let (year, month, day) = parts else { return nil }
    self.init(year: year, month: month, day: day)
  }

  /// Counted from 1 March of the year 0.
  private static let daysBefore1970 = 719_468

  package var parts: (year: Int, month: Int, day: Int) {
    let (cycle, days) = max(0, number + Self.daysBefore1970).quotientAndRemainder(dividingBy: 146_097)
    let years = (days - days / 1460 + days / 36_524 - days / 146_096) / 365
    let inYear = days - (years * 365 + years / 4 - years / 100)
    let fromMarch = (5 * inYear + 2) / 153
    return (cycle * 400 + years + fromMarch / 10, (fromMarch + 2) % 12 + 1, inYear - (153 * fromMarch + 2) / 5 + 1)
  }

  package var iso: String {
    let (year, month, day) = parts
    var digits = year * 10_000 + month * 100 + day
    let length = year < 10_000 ? 10 : String(year).utf8.count + 6
    return String(unsafeUninitializedCapacity: length) { bytes in
      for index in (0..<length).reversed() {
        let isDash = index == length - 3 || index == length - 6
        bytes[index] = isDash ? UInt8(ascii: "-") : UInt8(digits % 10 + 48)
        if !isDash { digits /= 10 }
      }
      return length
    }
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
