import ExpenseModel
import ExpenseStore
import IntentParser

/// Compares the books with the statements that were imported.
struct Reconciling {
  private static let mostListed = 200
  /// A statement whose rows reach over this many days of one month is of that month.
  private static let mostOfMonth = 16

  let turn: Turn
  /// The numbers of the entries that this turn has imported, which need not be read.
  var justAdded: ClosedRange<Int>?

  func reconciliations(_ intent: FileIntent) throws -> [Reconciliation] {
    try statements(intent).map(reconciliation)
  }

  /// What the user paid or was paid in the statements' days that none of them has.
  func missing(_ intent: FileIntent) throws -> FileOutcome {
    let all = try reconciliations(intent)
    let entries = all.flatMap(\.missing).uniqued.oldestFirst
    return .missing(entries, from: all)
  }

  /// What the last import added, or the last of one account.
  func news(_ intent: FileIntent) throws -> FileOutcome {
    let account = try account(intent)
    let all = try account.map(turn.books.statements) ?? turn.books.imports()
    guard let last = all.last else { throw Refusal.file(.noStatement(account)) }
    let ranges = try all.filter { $0.position == last.position }.compactMap(turn.books.numbers)
    let entries = try ranges.joined().suffix(Self.mostListed).compactMap(turn.books.entry)
    let unread = max(0, ranges.reduce(0) { $0 + $1.count } - Self.mostListed)
    return .news(entries.oldestFirst, count: entries.count + unread, file: last.fileName)
  }

  func reconciliation(of record: ImportRecord) throws -> Reconciliation {
    let account = try turn.roster.account(record.account)
    let days = record.days ?? turn.today...turn.today
    var result = Reconciliation(fileName: record.fileName, account: account, days: days, bank: record.closing)
    let legs = try openLegs(during: Self.widened(days), on: account)
    result.missing = legs.map(\.entry).uniqued
    guard let account, try turn.books.hasStatedBalance(account),
      record.closing?.currency ?? account.currency == account.currency
    else { return result }
    let books = try BankBalance(turn: turn, account: account).amount(on: days.upperBound)
    result.books = books
    guard let bank = record.closing, bank != books else { return result }
    let since = try turn.books.statedBalances(of: account).last { $0.day <= days.upperBound }
    let waiting = try openLegs(during: (since?.day ?? days.lowerBound)...days.upperBound, on: account).filter {
      $0.account == account && since?.counted.contains($0.entry.id) != true
    }
    if waiting.reduce(bank.minor, { $0 + $1.flow.minor }) == books.minor { result.explaining = waiting.map(\.entry) }
    return result
  }

  private func account(_ intent: FileIntent) throws -> Account? {
    try intent.account.map { try turn.accounts.existing($0, in: turn.accounts.jointGroup(nil)) }
  }

  /// The latest statement of the account that is named; or else that of each account, for the same days as the last.
  private func statements(_ intent: FileIntent) throws -> [ImportRecord] {
    let account = try account(intent)
    let period = try turn.periods.period(intent.period)
    let all = try (account.map(turn.books.statements) ?? turn.books.imports()).filter { record in
      record.isFromBank
        && record.days.map { period.contains($0.lowerBound + ($0.upperBound.number - $0.lowerBound.number) / 2) }
          == true
    }
    let byEnd = all.sorted { ($0.days?.upperBound ?? turn.today) < ($1.days?.upperBound ?? turn.today) }
    guard let days = (account == nil ? all : byEnd).last?.days else { throw Refusal.file(.noStatement(account)) }
    let roster = try turn.roster
    let latest = Dictionary(grouping: byEnd.filter { $0.days?.overlaps(days) == true }) {
      roster.account($0.account)?.id
    }
    return latest.values.compactMap(\.last).sorted { ($0.position, $0.id) < ($1.position, $1.id) }
  }

  /// Those on the account, and those on none. Cash is on no statement.
  private func openLegs(during days: ClosedRange<Day>, on account: Account?) throws -> [Leg] {
    let finder = try Leg.Finder(turn.books, forBank: true)
    return try turn.books.entriesFromNoBank(during: days, besides: justAdded).oldestFirst
      .flatMap(finder.openLegs).filter { leg in
        guard leg.account == nil else { return leg.account == account }
        return leg.entry.links.isEmpty && (!leg.isPartners || account?.scope != nil)
      }
  }

  private static func widened(_ days: ClosedRange<Day>) -> ClosedRange<Day> {
    let start = days.lowerBound.startOfMonth
    let isOneMonth = start == days.upperBound.startOfMonth
    guard isOneMonth, days.upperBound.number - days.lowerBound.number >= mostOfMonth else { return days }
    return start...days.upperBound.endOfMonth
  }
}

extension [Entry] {
  fileprivate var oldestFirst: [Entry] { sorted { ($0.day, $0.number) < ($1.day, $1.number) } }
}
