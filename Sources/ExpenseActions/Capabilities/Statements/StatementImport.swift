import ExpenseFormats
import ExpenseModel
import ExpenseStore
import IntentParser

/// Brings in the statements of one file: each on its account, with nothing that the books hold already doubled.
struct StatementImport {
  private let turn: Turn
  private let naming: StatementNaming
  private var filing: ImportFiling
  private(set) var summary: ImportSummary
  private var offers: [MatchOffer] = []
  private var outgoing: [Currency: Int] = [:]
  private var incoming: [Currency: Int] = [:]
  /// The number of the first entry that a journal added. It has each move once, so its own need no pairing.
  private var firstOfJournal = Int.max

  init(turn: Turn, naming: StatementNaming, summary: ImportSummary) throws {
    self.turn = turn
    self.naming = naming
    self.summary = summary
    filing = try ImportFiling(turn: turn)
  }

  mutating func bringIn(_ file: ImportedFile, as blank: ImportRecord) throws {
    let statements = file.statements.filter { !$0.rows.isEmpty }
    let isOfOneAccount = Set(statements.map(\.account)).count == 1
    for (index, statement) in statements.enumerated() {
      var record = ImportRecord(id: turn.books.newID(), fileName: blank.fileName, position: blank.position)
      record.isFromBank = statement.isFromBank
      record.layout = file.layout?.key
      record.answer = file.layout?.answer ?? record.answer
      let accounts = StatementAccount(
        turn: turn, statement: statement, naming: isOfOneAccount ? naming : nil, layout: record.layout)
      try bringIn(accounts, record: &record, isLast: index == statements.count - 1)
      if file.format == .journal, let first = try turn.books.numbers(addedBy: record)?.lowerBound {
        firstOfJournal = min(first, firstOfJournal)
      }
    }
    try askAboutMatches()
    if summary.added > 0 { summary.flow = (outgoing.totals, incoming.totals) }
  }

  /// One question covers all of a file's accounts. Until it is answered, the import goes on as if the answer were yes.
  private func askAboutMatches() throws {
    if turn.answers.unmatchedRows == nil, !offers.isEmpty { throw Prompt(offering: offers) }
  }

  private mutating func bringIn(_ accounts: StatementAccount, record: inout ImportRecord, isLast: Bool) throws {
    let statement = accounts.statement
    guard let days = statement.days else { return }
    let around = (days.lowerBound - RowMatcher.longestDelay)...(days.upperBound + RowMatcher.longestDelay)
    let imported = try importedEntries(during: around)
    let certain = try accounts.certain()
    var known = try KnownRows(statement, on: certain, earlier: imported, context: turn)
    guard known.hasNews || naming.isSaid || naming.givesEncoding else {
      summary.known += statement.rows.count
      return
    }

    let finder = try Leg.Finder(turn.books, forBank: statement.isFromBank)
    let entries =
      try statement.isFromBank
      ? turn.books.entriesFromNoBank(during: around) : turn.books.unimportedEntries(during: around)
    let legs = entries.flatMap(finder.openLegs)
    let overlapped = try certain == nil ? known.accountOfEntries() : nil
    let account = try certain ?? accounts.likely(overlapping: overlapped, in: known.entries.count, legs: legs)
    if let overlapped, account != overlapped {
      known = try KnownRows(statement, on: account, earlier: imported, context: turn)
    }
    let group = try group(of: account)
    var booking = try RowBooking(turn: turn, accounts: accounts, account: account, group: group)
    let corrections = RowCorrections(turn: turn, statement: statement, booking: booking, account: account)
    let mended = try corrections.mend(known, rereading: naming.givesEncoding)
    let refigured = try corrections.refigure(&known, among: imported.values.joined())
    let open = statement.rows.indices.filter { known.ids[$0] != nil }
    summary.known += statement.rows.count - open.count - mended - refigured
    summary.updated += try mended + refigured + corrections.takeBack(by: open)

    let claimed = Set(known.entries.values)
    let matcher = RowMatcher(turn: turn, statement: statement, account: account, group: group, open: open)
    let matches = try matcher.matches(
      legs: legs.filter { !claimed.contains($0.entry.number) }, imported: imported,
      besides: claimed.union(entries.map(\.number)), finder: finder, filing: &filing)
    let matched = try take(matches, in: statement, ids: known.ids, booking: booking)
    if isLast { try askAboutMatches() }
    for (position, index) in open.enumerated() where !matched.contains(index) {
      if let id = known.ids[index] { try add(statement.rows[index], id: id, booking: &booking, to: &record) }
      turn.surroundings.report(row: position + 1, of: open.count)
    }
    turn.surroundings.report(row: open.count, of: open.count)
    summary.withFees += booking.withFees
    try finish(accounts, on: account, record: &record, hasNews: known.hasNews || refigured > 0)
  }

  private func importedEntries(during days: ClosedRange<Day>) throws -> [Money: [BooksReader.Sketch]] {
    var found: [Money: [BooksReader.Sketch]] = [:]
    let sketches = try turn.books.importedSketches(during: days).filter { $0.number < firstOfJournal }
    for sketch in sketches.sorted(by: { ($0.day, $0.number) < ($1.day, $1.number) }) {
      for amount in [sketch.amount, sketch.charged].compactMap({ $0 }) { found[amount, default: []].append(sketch) }
    }
    return found
  }

  /// A joint account's rows are its group's.
  private mutating func group(of account: Account?) throws -> Identifier? {
    if let named = naming.group, try turn.roster.group(.known(named.name.asName)) == nil { summary.isGroupNew = true }
    let group = try naming.group.map { try Newcomers.group(named: $0, in: turn) } ?? account?.scope
    guard let group else { return nil }
    guard try turn.roster.group(group)?.isArchived != true else { throw Refusal.archived(group) }
    if try turn.roster.memberships(of: turn.user, in: group).isEmpty { try turn.perform(.enrol(turn.user, in: group)) }
    summary.group = group
    return group
  }

  /// Returns the rows that were taken for entries.
  private mutating func take(
    _ matches: [RowMatch], in statement: Statement, ids: [Identifier?], booking: RowBooking
  ) throws -> Set<Int> {
    var taken: Set<Int> = []
    for match in matches {
      let row = statement.rows[match.row]
      guard let id = ids[match.row], turn.answers.unmatchedRows?.contains(id) != true else { continue }
      let old = match.leg.entry
      let keepsAccount = row.isPassedOn || (!statement.isFromBank && match.leg.account != nil)
      var new = try match.entry(following: row, linkedBy: keepsAccount ? nil : booking.link(match.leg.role))
      if new.isMove {
        new.group = try OwnMove.jointGroup(of: new, roster: turn.roster) ?? (old.isMove ? old.group : nil)
      }
      let stored = new == old ? old : try turn.perform(.revise(old, to: new)).entries[0]
      let isSeenByBank = statement.isFromBank && !row.isPassedOn
      for entry in [stored] + match.leg.companions {
        let mark = entry.id == stored.id ? id : RowFates.next(after: id, entry.id.text)
        let seen = MatchedRow(id: mark, entry: entry.id, role: match.leg.role, day: row.day, isFromBank: isSeenByBank)
        try turn.perform(.matchRow(seen))
      }
      if new.isMove, !old.isMove { try noteOwnEnd(of: stored, role: match.leg.role == .on ? .into : .on, byBank: true) }
      taken.insert(match.row)
      summary.matched += 1
      if new.isMove, old.origin == .imported { summary.paired += 1 }
      if new.amount != old.amount { summary.refigured += 1 }
      guard match.ground != .bothMoves else { continue }
      offers.append(
        MatchOffer(
          id: id, day: row.day, text: row.description, amount: row.amount, entry: old,
          changesAmount: new.amount != old.amount, makesMove: match.ground == .opposite))
    }
    return taken
  }

  private func noteOwnEnd(of move: Entry, role: Link.Role, byBank: Bool) throws {
    let id = RowFates.next(after: move.id, MatchedRow.kind)
    try turn.perform(.matchRow(MatchedRow(id: id, entry: move.id, role: role, day: move.day, isFromBank: byBank)))
  }

  private mutating func add(
    _ row: StatementRow, id: Identifier, booking: inout RowBooking, to record: inout ImportRecord
  )
    throws
  {
    guard row.amount.minor != 0 else { return }
    for entry in try booking.entries(of: row, id: id, filing: &filing) {
      try turn.perform(.importEntry(entry))
      record.include(entry)
      summary.added += 1
      guard entry.kind == .transfer else { continue }
      try noteOwnEnd(of: entry, role: row.amount.minor > 0 ? .into : .on, byBank: record.isFromBank)
      summary.moves += 1
    }
    summary.include(row.day)
    if row.amount.minor < 0 {
      outgoing[row.amount.currency, default: 0] -= row.amount.minor
    } else {
      incoming[row.amount.currency, default: 0] += row.amount.minor
    }
  }

  private mutating func finish(
    _ accounts: StatementAccount, on account: Account?, record: inout ImportRecord, hasNews: Bool
  )
    throws
  {
    record.days = accounts.statement.days
    record.closing = accounts.statement.closing
    if let account {
      guard try hasNews || !turn.books.statements(of: account).contains(where: { $0.days == record.days }) else {
        return
      }
      record.account = account.id
      record.accountKey = accounts.statement.account.key
      summary.accounts = (summary.accounts + [account]).uniqued
      summary.correction =
        try BankBalance(turn: turn, account: account).follow(accounts.statement) ?? summary.correction
    }
    guard hasNews || account != nil else { return }
    try turn.perform(.noteImport(record))
    guard accounts.statement.isFromBank, accounts.naming != nil else { return }
    summary.reconciliation = try Reconciling(turn: turn).reconciliation(of: record)
  }
}
