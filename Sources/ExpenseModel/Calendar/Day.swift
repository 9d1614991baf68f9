/// A day of the Gregorian calendar. It has no zone, so it reads the same everywhere.
///
///     let day = Day(year: 2026, month: 2, day: 28)
///     day?.advanced(by: 1).iso  // "2026-03-01"
public struct Day: Hashable, Strideable, Sendable {
  package static let inWeek = 7

  /// Days since 1 January 1970.
  package let number: Int

  package init(number: Int) { self.number = number }

  /// Fails for a day that the calendar does not have, such as 30 February, and outside the years 1 to 9999.
  public init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month), day >= 1, day <= Self.length(month, year) else {
      return nil
    }
    self.init(year: year, month: month, clamping: day)
  }

  /// The given day, or the month's last if it is shorter. Months outside 1...12 run on into other years.
  package init(year: Int, month: Int, clamping day: Int) {
    let months = max(12, year * 12 + month - 1)
    let year = months / 12
    let month = months % 12 + 1
    // Years are counted from March, which puts the leap day last.
    let years = month > 2 ? year : year - 1
    let fromMarch = month > 2 ? month - 3 : month + 9
    // Any five months from March on have 153 days.
    let inYear = (153 * fromMarch + 2) / 5 + min(day, Self.length(month, year)) - 1
    number = years * 365 + years / 4 - years / 100 + years / 400 + inYear - Self.daysBefore1970
  }

  /// Reads "2026-03-18".
  public init?(iso text: some StringProtocol) {
    var text = String(text)
    let parts = text.withUTF8 { bytes -> (Int, Int, Int)? in
      var year = 0
      var month = 0
      var day = 0
      var dashes = 0
      for byte in bytes {
        if byte == UInt8(ascii: "-") {
          // Digits gather in `day`, and each dash moves them up a place.
          year = month
          month = day
          day = 0
          dashes += 1
        } else {
          let digit = byte &- UInt8(ascii: "0")
          guard digit < 10, day < 10_000 else { return nil }
          day = day * 10 + Int(digit)
        }
      }
      return dashes == 2 ? (year, month, day) : nil
    }
    guard let (year, month, day) = parts else { return nil }
    self.init(year: year, month: month, day: day)
  }

  /// Counted from 1 March of the year 0.
  private static let daysBefore1970 = 719_468
  private static let daysIn400Years = 146_097
  /// The numbers of 1 January of the year 1 and of 31 December 9999.
  private static let numbers = -719_162...2_932_896

  /// The year, such as 2026.
  public var year: Int { parts.year }
  /// The month, from 1 to 12.
  public var month: Int { parts.month }
  /// The day of the month, from 1.
  public var day: Int { parts.day }

  package var parts: (year: Int, month: Int, day: Int) {
    let (cycle, days) = max(0, number + Self.daysBefore1970).quotientAndRemainder(dividingBy: Self.daysIn400Years)
    // Without the leap days of every 4, 100 and 400 years, each year has 365.
    let years = (days - days / 1460 + days / 36_524 - days / 146_096) / 365
    let inYear = days - (years * 365 + years / 4 - years / 100)
    let fromMarch = (5 * inYear + 2) / 153
    let year = cycle * 400 + years + fromMarch / 10
    let month = (fromMarch + 2) % 12 + 1
    let day = inYear - (153 * fromMarch + 2) / 5 + 1
    return (year, month, day)
  }

  /// The day as "2026-03-18".
  public var iso: String {
    let (year, month, day) = parts
    var digits = year * 10_000 + month * 100 + day
    let length = year < 10_000 ? 10 : String(year).utf8.count + 6
    return String(unsafeUninitializedCapacity: length) { bytes in
      for index in (0..<length).reversed() {
        let isDash = index == length - 3 || index == length - 6
        bytes[index] = isDash ? UInt8(ascii: "-") : UInt8(ascii: "0") + UInt8(digits % 10)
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

  /// The day that many days later, or earlier if negative. It stops at the ends of the years 1 to 9999.
  public func advanced(by days: Int) -> Day {
    let fewest = Self.numbers.lowerBound - number
    let most = Self.numbers.upperBound - number
    return self + min(max(days, fewest), most)
  }

  /// How many days later the other day is.
  public func distance(to other: Day) -> Int { other.number - number }

  package static func + (day: Day, days: Int) -> Day { Day(number: day.number + days) }
  package static func - (day: Day, days: Int) -> Day { Day(number: day.number - days) }

  private static func length(_ month: Int, _ year: Int) -> Int {
    switch month {
    case 2: year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
    case 4, 6, 9, 11: 30
    default: 31
    }
  }
}

extension Day: CustomStringConvertible {
  /// The same as `iso`.
  public var description: String { iso }
}
