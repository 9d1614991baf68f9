import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// Tells which rows of a statement an earlier import brought.
///
/// An identifier settles most. But banks reuse and change theirs, and releases differ in the columns and the encoding
/// that they read, so a row is also known by its twin: an imported entry of the same day and amount.
struct KnownRows {
  /// How far a bank may move a row that keeps its identifier.
  private static let drift = 3

  private let books: BooksReader
  private let fates: RowFates
  private let statement: Statement
  private let account: Account?

  /// For each row, the identifier to store it under; nil if it is known.
  private(set) var ids: [Identifier?] = []
  /// The numbers of the entries that known rows stand for, by row.
  private(set) var entries: [Int: Int] = [:]
  /// The twins that were booked the wrong way round or with another amount, by row.
  private(set) var misread: Set<Int> = []

  /// `earlier` are the imported entries around the statement's days, by their amounts.
  init(
    _ statement: Statement, on account: Account?, earlier: [Money: [BooksReader.Sketch]], context: TurnContext
  ) throws {
    books = context.books
    fates = try RowFates(context, isOwn: true)
    self.statement = statement
    self.account = account
    ids.reserveCapacity(statement.rows.count)
    for index in statement.rows.indices { try identify(index) }
    try freeRowsOfOtherAccounts()
    try findTwins(among: earlier)
  }

  var hasNews: Bool { !misread.isEmpty || ids.contains { $0 != nil } }

  mutating func settle(_ row: Int, as entry: Int) {
    ids[row] = nil
    entries[row] = entry
  }

  /// The account that they went on.
  func accountOfEntries() throws -> Account? {
    let roster = try books.roster()
    let found = try entries.values.sorted().prefix(50).compactMap(books.entry).filter { !$0.isMove }
    return found.lazy.compactMap { roster.account($0.links[.on]?.target) }.first
  }

  private mutating func identify(_ index: Int) throws {
    let row = statement.rows[index]
    let keyed = try row.keyedID.map(fates.look)
    for case (let id, let isKnown)? in [keyed, try row.formerID.map(fates.look)] where isKnown {
      if try isSameRow(id, as: row) { return try claim(id, for: index) }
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

  /// Two cards may each have the same fee on one day. A file whose rows are all known is the same file.
  private mutating func freeRowsOfOtherAccounts() throws {
    guard let account, !entries.isEmpty else { return }
    var others: [Int: (id: Identifier, isKnown: Bool)] = [:]
    for (index, number) in entries {
      guard let entry = try books.entry(number), try isOnOtherAccount(entry, as: statement.rows[index]) else {
        continue
      }
      others[index] = try fates.look(up: RowFates.next(after: statement.rows[index].id, account.id.text))
    }
    guard others.count < statement.rows.count else { return }
    for (index, own) in others {
      ids[index] = own.isKnown ? nil : own.id
      entries[index] = own.isKnown ? try books.number(of: fates.entryID(of: own.id)) : nil
    }
  }

  private func isOnOtherAccount(_ entry: Entry, as row: StatementRow) throws -> Bool {
    let role: Link.Role = entry.kind == .transfer && row.amount.minor > 0 ? .into : .on
    guard let account, let other = try books.roster().account(entry.links[role]?.target) else { return false }
    return other.id != account.id
  }

  private mutating func findTwins(among earlier: [Money: [BooksReader.Sketch]]) throws {
    guard !earlier.isEmpty, hasNews else { return }
    let records = try books.imports()
    var claimed = Set(entries.values)
    // A bank's row is no twin of a journal's, but its match.
    if statement.isFromBank {
      claimed.formUnion(try records.filter { !$0.isFromBank }.compactMap(books.numbers).joined())
    }
    for (index, row) in statement.rows.enumerated() where ids[index] != nil {
      let twins = try twins(of: row, among: earlier[row.amount.magnitude], besides: claimed)
      guard let twin = twins.first(where: { $0.goes(like: row) && $0.isCalled(like: row) }) else { continue }
      claimed.insert(twin.number)
      settle(index, as: twin.number)
    }
    let recorded = try records.compactMap(books.numbers)
    let unrecorded = earlier.values.joined().filter { sketch in !recorded.contains { $0.contains(sketch.number) } }
    try findMisread(among: unrecorded.sorted { ($0.day, $0.number) < ($1.day, $1.number) }, besides: claimed)
  }

  /// The first release kept no record of an import, and may have read a row under other words, the other way round, or
  /// with another amount. Such twins count only where they make most of the file known.
  private mutating func findMisread(among earlier: [BooksReader.Sketch], besides taken: Set<Int>) throws {
    guard !earlier.isEmpty else { return }
    var claimed = taken
    var found: [Int: Entry] = [:]
    for byAmount in [true, false] {
      for (index, row) in statement.rows.enumerated() where ids[index] != nil && found[index] == nil {
        let twins = try twins(of: row, among: earlier, besides: claimed)
        let fitting = twins.filter { byAmount ? $0.amount == row.amount.magnitude : $0.isCalled(like: row) }
        guard let twin = fitting.first(where: { $0.goes(like: row) }) ?? fitting.first else { continue }
        claimed.insert(twin.number)
        found[index] = twin
      }
    }
    let seen = ids.count { $0 == nil } + found.count
    guard seen > 1, seen * 3 >= statement.rows.count * 2 else { return }
    for (index, twin) in found {
      let row = statement.rows[index]
      settle(index, as: twin.number)
      if !twin.goes(like: row) || twin.amount != row.amount.magnitude { misread.insert(index) }
    }
  }

  private func twins(of row: StatementRow, among earlier: [BooksReader.Sketch]?, besides claimed: Set<Int>) throws
    -> [Entry]
  {
    let days = [row.day, row.bookingDay].compactMap { $0 }
    let sketches = days.flatMap { earlier?.around($0, by: 0) ?? [] }
    return try sketches.lazy.filter { !claimed.contains($0.number) }.prefix(RowMatcher.mostAlike).compactMap { sketch in
      guard let entry = try books.entry(sketch), try sketch.isLive || books.fate(of: entry.id) == .known,
        try !isOnOtherAccount(entry, as: row), entry.kind != .transfer || (entry.isMove && isOwnEnd(of: entry, row))
      else { return nil }
      // A flatmate may have paid as much in the same shop that day.
      let roster = try books.roster()
      return entry.paid.people.contains(roster.user) || roster.isJoint(entry.group) ? entry : nil
    }
  }

  /// The other statement's end of a move is no twin, but its other half.
  private func isOwnEnd(of move: Entry, _ row: StatementRow) -> Bool {
    let own = try? books.record(MatchedRow.self, RowFates.next(after: move.id, MatchedRow.kind))
    return (own?.role ?? .into) == (row.amount.minor > 0 ? .into : .on)
  }
}

extension Entry {
  var tellingWords: TellingWords { TellingWords(description, place, note) }

  fileprivate func isCalled(like row: StatementRow) -> Bool {
    description == row.description || description == row.text || row.tellingWords.resemble(tellingWords)
  }

  fileprivate func goes(like row: StatementRow) -> Bool { isMove || (kind == .expense) == (row.amount.minor < 0) }
}

extension [BooksReader.Sketch] {
  /// Of sketches that are in order of their days.
  func around(_ day: Day, by distance: Int) -> ArraySlice<BooksReader.Sketch> {
    var low = startIndex
    var high = endIndex
    while low < high {
      let middle = (low + high) / 2
      if self[middle].day < day - distance { low = middle + 1 } else { high = middle }
    }
    return self[low...].prefix { $0.day <= day + distance }
  }
}
