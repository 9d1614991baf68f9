import ExpenseModel
import Platform
import UnicodeText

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
    var rows = EntryRows()
    try forEachRow(filter, order, limit: limit) { row in
      rows.append(row)
      return true
    }
    var entries = try rows.decoded(in: path)
    let roster = try roster()
    let hasMerges = roster.hasMerges
    for index in entries.indices where hasMerges || !entries[index].hasMergedShares {
      entries[index] = entries[index].renaming(roster.canonical)
    }
    return entries
  }

  /// Visits live entries one at a time, until `visit` returns false.
  package func forEachEntry(_ filter: EntryFilter, _ order: Order, limit: Int? = nil, visit: (Entry) throws -> Bool)
    throws
  {
    let roster = try roster()
    try forEachRow(filter, order, limit: limit) { try visit(read($0).renaming(roster.canonical)) }
  }

  /// The amounts alone, which need no decoding.
  package func amounts(_ filter: EntryFilter, _ order: Order, limit: Int) throws -> [Money] {
    let (condition, values) = filter.clause(roster: try roster())
    let sql = "SELECT amount, currency FROM entries WHERE \(condition) ORDER BY \(order.rawValue) LIMIT ?"
    return try database.rows(sql, values + [.int(limit)]) { row in Currency(row.text(1)).map { Money(row.int(0), $0) } }
  }

  /// A live entry by its short number, if it has that amount.
  package func entry(_ number: Int, of amount: Money) throws -> Entry? {
    let sql = "SELECT number FROM entries WHERE number = ? AND amount = ?"
    return try database.int(sql, [.int(number), .int(amount.minor)]).flatMap(entry)
  }

  package func count(_ filter: EntryFilter) throws -> Int {
    let (condition, values) = filter.clause(roster: try roster())
    return try database.int("SELECT count(*) FROM entries WHERE \(condition)", values) ?? 0
  }

  /// Past descriptions that start with `prefix`, folded and in alphabetical order.
  package func titles(startingWith prefix: String, limit: Int) throws -> [String] {
    var titles: [String] = []
    let start = prefix.folded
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

  /// A title as it was last written.
  package func spelling(ofTitle title: String) throws -> String {
    var filter = EntryFilter()
    filter.title = title
    return try entries(filter, .lastMadeFirst, limit: 1).first?.description ?? title
  }

  /// A live entry with its people as they were stored, before any merges.
  func storedEntry(_ number: Int) throws -> Entry? {
    try database.rows(
      "SELECT number, id, grp, fields FROM entries WHERE number = ? AND live", [.int(number)], read: read
    )
    .first
  }

  private func forEachRow(_ filter: EntryFilter, _ order: Order, limit: Int?, visit: (Row) throws -> Bool) throws {
    let (condition, values) = filter.clause(roster: try roster())
    let sql = "SELECT number, id, grp, fields FROM entries WHERE \(condition) ORDER BY \(order.rawValue) LIMIT ?"
    try database.each(sql, values + [.int(limit ?? -1)], visit: visit)
  }

  private func read(_ row: Row) throws -> Entry {
    guard let entry = row.entry else { throw StoreError(path: path, cause: .damaged("entry \(row.int(0))")) }
    return entry
  }
}
