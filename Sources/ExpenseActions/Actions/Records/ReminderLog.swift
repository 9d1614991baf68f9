import ExpenseModel
import ExpenseStore

/// The reminders that this device has given today.
struct ReminderLog {
  static let key = "reminded"
  static let timerKey = "timer offered"

  private let today: Day
  private(set) var stored: JSON

  init(_ books: BooksReader) throws {
    let today = books.now.day
    self.today = today
    stored = .object(try books.localValue(Self.key)?.members.filter { $0.value.day == today } ?? [])
  }

  func hasGiven(_ reminder: Reminder) -> Bool { stored[reminder.id.text].day == today }

  mutating func markGiven(_ reminder: Reminder) { stored[reminder.id.text] = JSON(today) }

  /// Whether this device has asked if the system should run the reminders.
  static func hasOfferedTimer(in books: BooksReader) throws -> Bool { try books.localValue(timerKey) != nil }
}
