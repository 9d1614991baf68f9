import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// Tells which rows of a statement an earlier import brought.
///
/// An identifier settles most. But banks reuse and change theirs, and word one row differently in each format, so a
/// row is also known by its twin.
struct KnownRows {
  /// How far a bank may move a row that keeps its identifier.
  static let drift = 3

  private let books: BooksReader
  private let fates: RowFates
  private let twins: RowTwins
  private var statement: Statement { twins.statement }

  /// For each row, the identifier to store it under; nil if it is known.
  private(set) var ids: [Identifier?] = []
  /// The numbers of the entries that known rows stand for, by row.
  private(set) var entries: [Int: Int] = [:]
  /// The rows whose twins were booked the wrong way round or with another amount.
  private(set) var misread: Set<Int> = []

  /// With `trustingWholeFile`, a file whose rows are all known is the same file, whichever account they are on.
  init(
    _ statement: Statement, on account: Account?, earlier: EarlierRows, trustingWholeFile: Bool, context: TurnContext
  )
    throws
  {
    books = context.books
    fates = try RowFates(context, isOwn: true)
    twins = try RowTwins(statement, on: account, earlier: earlier, books: books)
    ids.reserveCapacity(statement.rows.count)
    for index in statement.rows.indices { try identify(index) }
    if let account { try freeRows(ofOthersThan: account, trustingWholeFile: trustingWholeFile) }
    guard hasNews else { return }
    for (index, number) in try twins.find(for: open, besides: Set(entries.values)) { settle(index, as: number) }
    for (index, twin) in try twins.findMisread(for: open, besides: Set(entries.values)) {
      let row = statement.rows[index]
      settle(index, as: twin.number)
      if !twin.goes(like: row) || twin.amount != row.amount.magnitude { misread.insert(index) }
    }
  }

  var open: [Int] { ids.indices.filter { ids[$0] != nil } }
  var hasNews: Bool { !misread.isEmpty || ids.contains { $0 != nil } }

  mutating func settle(_ row: Int, as entry: Int) {
    ids[row] = nil
    entries[row] = entry
  }

  /// The account that they went on.
  func accountOfEntries() throws -> Account? {
    try entries.sorted { $0.key < $1.key }.prefix(RowMatcher.mostAlike).lazy.compactMap { index, number in
      try twins.account(of: number, seenAs: statement.rows[index])
    }.first
  }

  private mutating func identify(_ index: Int) throws {
    let row = statement.rows[index]
    let keyed = try row.keyedID.map(fates.look)
    if let keyed, keyed.isKnown, try isSameRow(keyed.id, as: row) { return try claim(keyed.id, for: index) }
    if let former = try row.formerID.map(fates.look), former.isKnown, try isSameRow(former.id, as: row) {
      return try claim(former.id, for: index)
    }
    let plain = try fates.look(up: row.id)
    guard !plain.isKnown else { return try claim(plain.id, for: index) }
    ids.append(keyed?.isKnown == false ? keyed?.id : plain.id)
  }

  private mutating func claim(_ id: Identifier, for index: Int) throws {
    ids.append(nil)
    entries[index] = try books.number(of: id) ?? books.number(of: fates.entryID(of: id))
  }

  /// The same identifier and amount on a day that the statement does not cover is next month's rent.
  private func isSameRow(_ id: Identifier, as row: StatementRow) throws -> Bool {
    guard let day = try books.changes(of: id).lazy.compactMap({ $0.fields["day"].day }).first else {
      return try books.entry(fates.entryID(of: id)).map { RowMatcher.isSoon(row.day, after: $0.day) } ?? true
    }
    if day == row.day || day == row.bookingDay { return true }
    return abs(day.number - row.day.number) <= Self.drift && statement.days?.contains(day) == true
  }

  /// Two cards may each have the same fee on one day, and one statement may end with the fare that the next starts with.
  private mutating func freeRows(ofOthersThan account: Account, trustingWholeFile: Bool) throws {
    let others = try entries.filter { try twins.isOthers($1, seenAs: statement.rows[$0]) }.keys
    guard others.count < statement.rows.count || !trustingWholeFile else { return }
    for index in others {
      let own = try fates.look(up: RowFates.next(after: statement.rows[index].id, account.id.text))
      ids[index] = own.isKnown ? nil : own.id
      entries[index] = own.isKnown ? try books.number(of: fates.entryID(of: own.id)) : nil
    }
  }
}
