/// An instant, with the offset of the zone that it is seen from.
package struct Moment: Hashable, Sendable {
  /// Milliseconds since 1970 began in UTC.
  package let milliseconds: Int
  package let secondsEastOfUTC: Int

  package init(milliseconds: Int, secondsEastOfUTC: Int) {
    self.milliseconds = milliseconds
    self.secondsEastOfUTC = secondsEastOfUTC
  }

  package var seconds: Int { milliseconds / 1000 }
  package var day: Day { Day(number: (seconds + secondsEastOfUTC) / 86_400) }
  package var minuteOfDay: Int { (seconds + secondsEastOfUTC) % 86_400 / 60 }
}
