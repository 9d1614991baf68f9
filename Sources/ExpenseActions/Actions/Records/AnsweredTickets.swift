import ExpenseModel
import ExpenseStore

/// The questions that have lately had their answer. Several processes may hold one open question, and the first to
/// store what it was about claims it in that same transaction.
struct AnsweredTickets {
  static let key = "answered"
  private static let kept = 32

  private let tickets: [JSON]

  init(_ books: BooksReader) throws { tickets = try books.localValue(Self.key)?.elements ?? [] }

  func contains(_ ticket: Identifier) -> Bool { tickets.contains(JSON(ticket)) }
  func adding(_ ticket: Identifier) -> JSON { .array(tickets.suffix(Self.kept - 1) + [JSON(ticket)]) }
}
