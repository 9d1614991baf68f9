import ExpenseModel
import ExpenseStore

/// What lets a turn see that nothing is due without reading any schedule. Each device keeps its own.
struct Agenda {
  static let key = "agenda"

  /// The position in the log of the last change to a schedule that it takes into account.
  var lastScheduleChange: Int?
  /// The first day on which there is something to post or to ask; nil if there is none.
  var nextDue: Day?
  /// The last day on which the user heard of the bills that wait for an amount.
  var lastTold: Day?

  init(_ books: BooksReader) throws {
    let stored = try books.localValue(Self.key) ?? .null
    lastScheduleChange = stored[0].int
    nextDue = stored[1].day
    lastTold = stored[2].day
  }

  var stored: JSON { [JSON(lastScheduleChange), JSON(nextDue), JSON(lastTold)] }

  /// False when it is sure that nothing has come due.
  static func mayHaveBacklog(in books: BooksReader) throws -> Bool {
    guard let lastChange = try books.lastScheduleChange() else { return false }
    let agenda = try Agenda(books)
    return agenda.lastScheduleChange != lastChange || agenda.nextDue.map { $0 <= books.now.day } == true
  }
}
