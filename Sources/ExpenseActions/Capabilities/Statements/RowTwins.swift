import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// Finds the row of an earlier file that has a row's day and amount, and its words or its account.
struct RowTwins {
  let statement: Statement
  private let account: Account?
  private let earlier: EarlierRows
  private let books: BooksReader
  private let roster: Roster

  init(_ statement: Statement, on account: Account?, earlier: EarlierRows, books: BooksReader) throws {
    self.statement = statement
    self.account = account
    self.earlier = earlier
    self.books = books
    roster = try books.roster()
  }

  /// That of the statement which brought an entry, since the user may have put it on another since.
  func account(of number: Int, seenAs row: StatementRow) throws -> Account? {
    let entry = try books.entry(number)
    if entry?.isMove != true, let record = earlier.record(of: number), record.isFromBank == statement.isFromBank,
      let account = roster.account(record.account)
    {
      return account
    }
    return roster.account(entry.flatMap { $0.links[$0.role(seenAs: row)] }?.target)
  }

  /// Whether an entry is of another account, or of the statement that this one's balance carries on from.
  func isOthers(_ number: Int, seenAs row: StatementRow) throws -> Bool {
    guard let account, let other = try self.account(of: number, seenAs: row) else { return false }
    return other.id != account.id || earlier.record(of: number).map(statement.carriesOn) == true
  }

  /// The numbers of the twins' entries, by row.
  func find(for open: [Int], besides known: Set<Int>) throws -> [Int: Int] {
    guard !earlier.all.isEmpty || !earlier.matched.isEmpty else { return [:] }
    var claimed = known
    var found: [Int: Int] = [:]
    for isByWords in [true, false] {
      for index in open where found[index] == nil {
        let row = statement.rows[index]
        // A download may start in the middle of its first day.
        guard isByWords || row.day != statement.days?.lowerBound || !claimed.isEmpty || hasDayWhole else { continue }
        guard let number = try twin(of: row, byWords: isByWords, besides: claimed) else { continue }
        claimed.insert(number)
        found[index] = number
      }
    }
    return found
  }

  /// An earlier statement went on past this one's first day.
  private var hasDayWhole: Bool {
    guard let first = statement.days?.lowerBound else { return false }
    return earlier.records.contains { $0.record.days?.contains(first + 1) == true }
  }

  private func twin(of row: StatementRow, byWords: Bool, besides claimed: Set<Int>) throws -> Int? {
    let entries = try entries(on: row, among: earlier.byAmount[row.amount.magnitude], besides: claimed).filter {
      entry in
      // A bank's row is no twin of a journal's, but its match.
      entry.goes(like: row) && (earlier.record(of: entry.number)?.isFromBank ?? true || !statement.isFromBank)
    }
    guard !byWords else { return entries.first { $0.isCalled(like: row) }?.number }
    guard let account, statement.isFromBank else { return nil }
    let matched = try earlier.matched[row.amount, default: []].filter {
      $0.isFromBank && [row.day, row.bookingDay].contains($0.day)
    }
    .compactMap { try books.number(of: $0.entry) }.filter { !claimed.contains($0) }
    return try (entries.map(\.number) + matched).first { number in
      try self.account(of: number, seenAs: row) == account && !isOthers(number, seenAs: row)
    }
  }

  /// The first release kept no record of an import, and may have read a row under other words, the other way round, or
  /// with another amount. Such twins count only where they make most of the file known.
  func findMisread(for open: [Int], besides known: Set<Int>) throws -> [Int: Entry] {
    let unrecorded = earlier.all.filter { earlier.record(of: $0.number) == nil }
    guard !unrecorded.isEmpty else { return [:] }
    var claimed = known
    var found: [Int: Entry] = [:]
    for isByAmount in [true, false] {
      for index in open where found[index] == nil {
        let row = statement.rows[index]
        let fitting = try entries(on: row, among: unrecorded, besides: claimed).filter { entry in
          guard entry.links.isEmpty else { return false }
          guard isByAmount else { return entry.isCalled(like: row) }
          // The other account's half of a move has the opposite amount too, under other words.
          let isSameRow = entry.goes(like: row) || entry.description == row.text || !row.text.allSatisfy(\.isASCII)
          return entry.amount == row.amount.magnitude && isSameRow
        }
        guard let twin = fitting.first(where: { $0.goes(like: row) }) ?? fitting.first else { continue }
        claimed.insert(twin.number)
        found[index] = twin
      }
    }
    let seen = statement.rows.count - open.count + found.count
    return seen > 1 && seen * 3 >= statement.rows.count * 2 ? found : [:]
  }

  private func entries(on row: StatementRow, among sketches: [EarlierRows.Sketch]?, besides claimed: Set<Int>) throws
    -> [Entry]
  {
    let ofDay = [row.day, row.bookingDay].compactMap { $0 }.flatMap { sketches?.around($0, by: 0) ?? [] }
    return try ofDay.filter { !claimed.contains($0.number) }.prefix(RowMatcher.mostAlike).compactMap { sketch in
      guard let entry = try books.entry(sketch), try sketch.isLive || books.fate(of: entry.id) == .known,
        try !isOthers(entry.number, seenAs: row), try entry.kind != .transfer || isOwnEnd(of: entry, row)
      else { return nil }
      // A flatmate may have paid as much in the same shop that day.
      return entry.paid.people.contains(roster.user) || roster.isJoint(entry.group) ? entry : nil
    }
  }

  /// The other statement's end of a move is no twin, but its other half. A partner's import leaves no mark of its end
  /// here, and the first release knew only repayments into a card.
  private func isOwnEnd(of move: Entry, _ row: StatementRow) throws -> Bool {
    let role = move.role(seenAs: row)
    guard move.isMove else { return false }
    if let own = try books.record(MatchedRow.self, MatchedRow.ownEnd(of: move)) { return own.role == role }
    return move.links.isEmpty ? role == .into : move.links[role] != nil
  }
}

extension Entry {
  var tellingWords: TellingWords { TellingWords(description, place, note) }

  /// The end of it that a row would be.
  func role(seenAs row: StatementRow) -> Link.Role { kind == .transfer && row.amount.minor > 0 ? .into : .on }

  func isCalled(like row: StatementRow) -> Bool {
    description == row.description || description == row.text || row.tellingWords.resemble(tellingWords)
  }

  func goes(like row: StatementRow) -> Bool { isMove || (kind == .expense) == (row.amount.minor < 0) }
}

extension Statement {
  /// It starts from the balance that an earlier one ended with, so the two have no row in common.
  func carriesOn(from record: ImportRecord) -> Bool {
    guard let before = record.days, let days, record.closing != nil else { return false }
    return record.closing == opening && opening != closing && before.lowerBound < days.lowerBound
  }
}
