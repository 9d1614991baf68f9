import ExpenseModel
import ExpenseStore

/// A list too long to hold in memory. Its entries are read as the reply is written.
package struct LongList: Sendable {
  static let pageLength = 500

  package let count: Int
  let home: String
  let filter: EntryFilter
  let now: Moment

  /// Visits the entries oldest first, as they stand at one instant. Writers are not held up meanwhile.
  package func forEachPage(_ visit: ([Entry]) throws -> Void) throws {
    try BooksReader.look(in: home, at: now) { try forEachPage(in: $0, visit) }
  }

  private func forEachPage(in books: BooksReader, _ visit: ([Entry]) throws -> Void) throws {
    var page: [Entry] = []
    try books.forEachEntry(filter, .oldestFirst) { entry in
      page.append(entry)
      guard page.count == Self.pageLength else { return true }
      try visit(page)
      page.removeAll(keepingCapacity: true)
      return true
    }
    if !page.isEmpty { try visit(page) }
  }
}
