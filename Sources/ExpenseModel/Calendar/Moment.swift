/// An instant, with the offset of the zone that it is seen from.
package struct Moment: Hashable, Sendable {
  package static let minutesInDay = 24 * 60
  private static let secondsInDay = minutesInDay * 60

  /// Milliseconds since 1970 began in UTC.
  package let milliseconds: Int
  package let secondsEastOfUTC: Int

  package init(milliseconds: Int, secondsEastOfUTC: Int) {
    self.milliseconds = milliseconds
    self.secondsEastOfUTC = secondsEastOfUTC
  }

  package var seconds: Int { milliseconds / 1000 }
  package var day: Day { Day(number: (seconds + secondsEastOfUTC) / Self.secondsInDay) }
  package var minuteOfDay: Int { (seconds + secondsEastOfUTC) % Self.secondsInDay / 60 }
}
