import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// A statement with its account, and with what the books already have of its days.
///
/// The rows that are known point to the account, and the account decides which rows are known. So they may be looked
/// for twice.
struct PlacedStatement {
  let accounts: StatementAccount
  let account: Account?
  let known: KnownRows
  let earlier: EarlierRows
  let finder: Leg.Finder
  /// The entries that any of its rows may turn out to be.
  let candidates: [Leg]

  /// Nil if the books have all of it, and the phrase adds nothing.
  init?(_ accounts: StatementAccount, naming: StatementNaming, ignoringEntriesFrom limit: Int) throws {
    let turn = accounts.turn
    let statement = accounts.statement
    guard let days = statement.days else { return nil }
    let around = RowMatcher.reach(of: days)
    let earlier = try EarlierRows(turn.books, during: around, below: limit)
    func rows(on account: Account?) throws -> KnownRows {
      let trustsFile = account == naming.known && statement.account.number == nil
      return try KnownRows(statement, on: account, earlier: earlier, trustingWholeFile: trustsFile, context: turn)
    }
    let certain = try accounts.certain()
    let first = try rows(on: certain)
    let overlapped = try certain == nil ? first.accountOfEntries() : nil
    let same = try overlapped.flatMap { try accounts.isOf($0, sharing: first.entries.count) ? $0 : nil }
    guard first.hasNews || same != overlapped || naming.isSaid || naming.givesEncoding else { return nil }

    self.accounts = accounts
    self.earlier = earlier
    finder = try Leg.Finder(turn.books, forBank: statement.isFromBank)
    let entries =
      try statement.isFromBank
      ? turn.books.entriesFromNoBank(during: around) : turn.books.unimportedEntries(during: around)
    candidates = entries.flatMap(finder.openLegs)
    account = try certain ?? same ?? accounts.likely(legs: candidates)
    let isSettled = account == certain || (earlier.all.isEmpty && earlier.matched.isEmpty)
    known = isSettled ? first : try rows(on: account)
  }
}
