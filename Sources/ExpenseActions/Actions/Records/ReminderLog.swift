import ExpenseModel
import ExpenseStore

/// For each reminder, the last day for which this device has given it.
struct ReminderLog {
  static let key = "reminded"
  static let timerKey = "timer offered"
  /// How late a reminder may come that is not given daily, as when the computer was off on its day.
  private static let daysLate = 7
  /// A daily one is only carried over midnight, for so many minutes.
  private static let minutesLate = 60

  private let now: Moment
  private(set) var stored: JSON

  init(_ books: BooksReader) throws {
    now = books.now
    let standing = Set(try books.all(Reminder.self).map(\.id.text))
    stored = .object(try books.localValue(Self.key)?.members.filter { standing.contains($0.key) } ?? [])
  }

  func isOwed(_ reminder: Reminder) -> Bool {
    let day = reminder.latestDay(at: now)
    let given = stored[reminder.id.text].day
    // A later day was given under a wrong clock.
    if day == now.day { return given != day }
    guard let given, given < day else { return false }
    guard reminder.recurrence.gap == 1 else { return day.distance(to: now.day) <= Self.daysLate }
    let minutesSince = day.distance(to: now.day) * Moment.minutesInDay + now.minuteOfDay - reminder.minuteOfDay
    return minutesSince <= Self.minutesLate
  }

  mutating func markGiven(_ reminder: Reminder) { stored[reminder.id.text] = JSON(reminder.latestDay(at: now)) }

  /// Whether this device has asked if the system should run the reminders.
  static func hasOfferedTimer(in books: BooksReader) throws -> Bool { try books.localValue(timerKey) != nil }
}
