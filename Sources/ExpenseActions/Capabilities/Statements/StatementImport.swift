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
      if let placed = try PlacedStatement(accounts, naming: naming, ignoringEntriesFrom: firstOfJournal) {
        try bringIn(placed, record: &record, isLast: index == statements.count - 1)
      } else {
        summary.known += statement.rows.count
      }
      if file.format == .journal, let first = try turn.books.numbers(addedBy: record)?.lowerBound {
        firstOfJournal = min(first, firstOfJournal)
      }
    }
    try turn.ask(about: offers)
    if summary.added > 0 { summary.flow = (outgoing.totals, incoming.totals) }
  }

  /// One question covers all of a file's accounts. Until it is answered, the import goes on as if the answer were yes.
  private mutating func bringIn(_ placed: PlacedStatement, record: inout ImportRecord, isLast: Bool) throws {
    let statement = placed.accounts.statement
    let account = placed.account
    var known = placed.known
    let group = try group(of: account)
    var booking = try RowBooking(turn: turn, accounts: placed.accounts, account: account, group: group)
    let corrections = RowCorrections(turn: turn, statement: statement, booking: booking, account: account)
    let mended = try corrections.mend(known, rereading: naming.givesEncoding)
    summary.known += statement.rows.count - known.open.count - mended
    summary.updated += try mended + corrections.refigure(&known, among: placed.earlier) + corrections.takeBack(&known)

    let open = known.open
    let matcher = RowMatcher(turn: turn, statement: statement, account: account, group: group, open: open)
    let matches = try matcher.matches(for: placed, besides: Set(known.entries.values), filing: &filing)
    let matched = try take(matches, in: statement, ids: known.ids, booking: booking)
    if isLast { try turn.ask(about: offers) }
    for (position, index) in open.enumerated() {
      if let id = known.ids[index], !matched.contains(index) {
        try add(statement.rows[index], id: id, booking: &booking, to: &record)
      }
      turn.surroundings.report(row: position + 1, of: open.count)
    }
    summary.withFees += booking.withFees
    try finish(placed, record: &record)
  }

  /// A joint account's rows are its group's.
  private mutating func group(of account: Account?) throws -> Identifier? {
    if let named = naming.group, try turn.roster.group(.known(named.name.asName)) == nil { summary.isGroupNew = true }
    guard let group = try naming.group.map({ try Newcomers.group(named: $0, in: turn) }) ?? account?.scope else {
      return nil
    }
    guard try turn.roster.group(group)?.isArchived != true else { throw Refusal.archived(group) }
    if try turn.roster.memberships(of: turn.user, in: group).isEmpty { try turn.perform(.enrol(turn.user, in: group)) }
    summary.group = group
    return group
  }

  /// Returns the rows that were taken for entries.
  private mutating func take(_ matches: [RowMatch], in statement: Statement, ids: [Identifier?], booking: RowBooking)
    throws -> Set<Int>
  {
    var taken: Set<Int> = []
    for match in matches {
      let row = statement.rows[match.row]
      guard let id = ids[match.row], turn.answers.unmatchedRows?.contains(id) != true else { continue }
      let old = match.leg.entry
      let keepsAccount = row.isPassedOn || (!statement.isFromBank && match.leg.account != nil)
      let new = try turn.store(
        match.entry(following: row, linkedBy: keepsAccount ? nil : booking.link(match.leg.role)), for: old)
      try mark(match, row: row, id: id, entry: new, isFromBank: statement.isFromBank && !row.isPassedOn)
      taken.insert(match.row)
      summary.matched += 1
      if new.isMove, old.origin == .imported { summary.paired += 1 }
      if new.amount != old.amount { summary.refigured += 1 }
      if match.ground != .bothMoves {
        offers.append(MatchOffer(match, row: row, id: id, changesAmount: new.amount != old.amount))
      }
    }
    return taken
  }

  private func mark(_ match: RowMatch, row: StatementRow, id: Identifier, entry: Entry, isFromBank: Bool) throws {
    let role = match.leg.role
    try turn.perform(.matchRow(MatchedRow(row, id: id, entry: entry, role: role, isFromBank: isFromBank)))
    for part in match.leg.companions {
      let id = RowFates.next(after: id, part.id.text)
      try turn.perform(.matchRow(MatchedRow(id: id, entry: part.id, day: row.day, isFromBank: isFromBank)))
    }
    guard entry.isMove, !match.leg.entry.isMove else { return }
    let other = MatchedRow(
      id: MatchedRow.ownEnd(of: entry), entry: entry.id, role: role == .on ? .into : .on, day: entry.day)
    try turn.perform(.matchRow(other))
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
      let role = entry.role(seenAs: row)
      let end = MatchedRow(
        row, id: MatchedRow.ownEnd(of: entry), entry: entry, role: role, isFromBank: record.isFromBank)
      try turn.perform(.matchRow(end))
      summary.moves += 1
    }
    summary.include(row.day)
    if row.amount.minor < 0 {
      outgoing[row.amount.currency, default: 0] -= row.amount.minor
    } else {
      incoming[row.amount.currency, default: 0] += row.amount.minor
    }
  }

  private mutating func finish(_ placed: PlacedStatement, record: inout ImportRecord) throws {
    let statement = placed.accounts.statement
    let isRepeat = try placed.account.map { try turn.books.statements(of: $0).contains { $0.days == statement.days } }
    guard placed.known.hasNews || isRepeat == false else { return }
    record.days = statement.days
    record.closing = statement.closing
    if let account = placed.account {
      record.account = account.id
      record.accountKey = statement.account.key
      summary.accounts = (summary.accounts + [account]).uniqued
      summary.correction = try BankBalance(turn: turn, account: account).follow(statement) ?? summary.correction
    }
    try turn.perform(.noteImport(record))
    guard statement.isFromBank, placed.accounts.naming != nil else { return }
    let reconciling = Reconciling(turn: turn, justAdded: try turn.books.numbers(addedBy: record))
    summary.reconciliation = try reconciling.reconciliation(of: record)
  }
}
