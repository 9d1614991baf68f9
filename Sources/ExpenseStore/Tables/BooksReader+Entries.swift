import ExpenseModel
import Platform

extension BooksReader {
  package enum Order: String {
    case lastMadeFirst = "number DESC"
    case newestFirst = "day DESC, number DESC"
    case oldestFirst = "day, number"
    case lastChangedFirst = "(SELECT max(seq) FROM changes WHERE record = entries.id) DESC"
  }

  /// A live entry by its short number.
  package func entry(_ number: Int) throws -> Entry? { try storedEntry(number)?.renaming(try roster().canonical) }

  package func entries(_ filter: EntryFilter, _ order: Order, limit: Int? = nil) throws -> [Entry] {
    var found: [Entry] = []
    try forEachEntry(filter, order, limit: limit) { entry in
      found.append(entry)
      return true
    }
    return found
  }

  /// Visits live entries one at a time, until `visit` returns false.
  package func forEachEntry(_ filter: EntryFilter, _ order: Order, limit: Int? = nil, visit: (Entry) throws -> Bool)
    throws
  {
    let roster = try roster()
    let (condition, values) = filter.clause(roster: roster)
    let sql = "SELECT number, id, grp, fields FROM entries WHERE \(condition) ORDER BY \(order.rawValue) LIMIT ?"
    try database.each(sql, values + [.int(limit ?? -1)]) { try visit(read($0).renaming(roster.canonical)) }
  }

  package func count(_ filter: EntryFilter) throws -> Int {
    let (condition, values) = filter.clause(roster: try roster())
    return try database.int("SELECT count(*) FROM entries WHERE \(condition)", values) ?? 0
  }

  /// Past descriptions that start with `prefix`, folded and in alphabetical order.
  package func titles(startingWith prefix: String, limit: Int) throws -> [String] {
    var titles: [String] = []
    let start = fold(prefix)
    let sql = "SELECT title FROM entries WHERE live AND title >= ? ORDER BY title LIMIT 1"
    // Hopping from title to title costs the same however often each was used.
    while titles.count < limit,
      let next = try database.rows(sql, [.text(titles.last.map { $0 + "\u{1}" } ?? start)], read: { $0.text(0) }).first,
      next.hasPrefix(start)
    {
      titles.append(next)
    }
    return titles
  }

  /// A live entry with its people as they were stored, before any merges.
  func storedEntry(_ number: Int) throws -> Entry? {
    try database.rows(
      "SELECT number, id, grp, fields FROM entries WHERE number = ? AND live", [.int(number)], read: read
    )
    .first
  }

  private func read(_ row: Row) throws -> Entry {
    guard let id = row.id(1), let fields = row.json(3), var entry = Entry(id: id, scope: row.id(2), fields: fields)
    else {
      throw StoreError(path: path, cause: .damaged("entry \(row.int(0))"))
    }
    entry.number = row.int(0)
    return entry
  }
}
