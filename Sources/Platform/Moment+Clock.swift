import ExpenseModel

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The system's clock and time zone.
extension Moment {
  private static let millisecondsPerSecond = 1000
  private static let nanosecondsPerMillisecond = 1_000_000

  package static var now: Moment {
    var time = timespec()
    clock_gettime(CLOCK_REALTIME, &time)
    let milliseconds = time.tv_sec * millisecondsPerSecond + time.tv_nsec / nanosecondsPerMillisecond
    return Moment(inLocalZone: milliseconds)
  }

  /// Looks at `TZ` and the system's setting again.
  package static func readLocalZone() { tzset() }

  /// An instant as the clocks of this process's zone showed it.
  package init(inLocalZone milliseconds: Int) {
    let offset = Self.secondsEastOfUTC(at: milliseconds / Self.millisecondsPerSecond)
    self.init(milliseconds: milliseconds, secondsEastOfUTC: offset)
  }

  /// The instant at which this zone's clocks showed so many seconds since the start of 1970.
  init(localSeconds: Int) {
    // The offset depends on the instant, so the first guess may lie on the wrong side of a change of the clocks.
    let guess = Self.secondsEastOfUTC(at: localSeconds)
    let offset = Self.secondsEastOfUTC(at: localSeconds - guess)
    self.init(milliseconds: (localSeconds - offset) * Self.millisecondsPerSecond, secondsEastOfUTC: offset)
  }

  private static func secondsEastOfUTC(at seconds: Int) -> Int {
    var instant = time_t(seconds)
    var parts = tm()
    localtime_r(&instant, &parts)
    return parts.tm_gmtoff
  }
}
