import ExpenseFormats
import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Finds the account that a statement belongs to. It is never asked for: the reply names it, and the user can name another.
struct StatementAccount {
  /// With so many rows in common, another number is only another way of writing it.
  private static let rowsBeyondChance = 3
  /// A statement that ends so shortly before another leaves no days between them.
  private static let longestPause = 10

  let turn: Turn
  let statement: Statement
  /// Nil in a file of several accounts, of which the phrase can name none.
  let naming: StatementNaming?
  let layout: String?

  private var holder: Statement.Holder { statement.account }
  private var key: Identifier? { holder.key }
  private var currency: Currency? { statement.closing?.currency ?? statement.rows.first?.amount.currency }

  /// The account that the user or the file leaves no doubt about.
  func certain() throws -> Account? {
    guard let account = try stated() else { return nil }
    // One name may stand for a balance in each of several currencies.
    guard statement.isFromBank, let currency, currency != account.currency, statement.closing != nil else {
      return account
    }
    let name = account.name + " " + currency.code
    return try existing(name) ?? add(name, sort: account.sort, in: account.scope)
  }

  private func stated() throws -> Account? {
    if let naming, naming.isSaid { return try named(naming) }
    if let key, let earlier = try turn.books.imports().last(where: { $0.accountKey == key }),
      let account = try turn.roster.account(earlier.account)
    {
      return account
    }
    if let name = holder.name, naming == nil { return try account(like: holder, name: name) }
    guard let naming, try naming.known.map(mayBe) != false else { return nil }
    return try naming.known ?? holder.name.flatMap(existing)
  }

  /// Whether the statement is of an account, of which `count` of its rows are known.
  func isOf(_ account: Account, sharing count: Int) throws -> Bool {
    // Two accounts may have a fee in common. Two statements of one account have all of the same days.
    let covered = try turn.books.statements(of: account).compactMap(\.days)
    guard count * 2 > statement.rows.count(where: { row in covered.contains { $0.contains(row.day) } }) else {
      return false
    }
    return try count >= Self.rowsBeyondChance || mayBe(account)
  }

  /// The account that the books point to; or a new one, if the statement has anything to know one by.
  func likely(legs: [Leg]) throws -> Account? {
    if let account = try accountOfMatches(among: legs) { return account }
    if let naming, naming.known == nil, naming.spoken != nil { return try named(naming) }
    guard statement.isFromBank else { return try holder.name.flatMap { try account(like: holder, name: $0) } }
    return try earlierAccount() ?? onlyOfItsSort() ?? newAccount()
  }

  /// The account that a file calls by this name.
  func account(like holder: Statement.Holder, name: String) throws -> Account? {
    try existing(name) ?? add(name, sort: holder.sort, in: naming?.joint)
  }

  private func existing(_ name: String) throws -> Account? {
    let key = AccountResolver.key(of: name)
    return try turn.accounts.all().first { $0.key == key }
  }

  private func named(_ naming: StatementNaming) throws -> Account? {
    guard naming.known == nil, let spoken = naming.spoken else { return naming.known }
    let scope = turn.accounts.isPrivate(spoken) ? nil : naming.joint
    return try existing(spoken.name) ?? add(spoken.name, sort: holder.sort, in: scope)
  }

  private func add(_ name: String, sort: Account.Kind?, in scope: Identifier?) throws -> Account? {
    guard let currency else { return nil }
    var account = try turn.accounts.new(named: name, in: scope, currency: currency)
    account.sort = sort ?? account.sort
    try turn.perform(.setAccount(account))
    return account
  }

  /// Nothing that is known of the two tells them apart.
  private func mayBe(_ account: Account) throws -> Bool {
    let isCard = holder.sort.map { $0 == .card }
    let hasPay = statement.rows.contains { $0.role == .income }
    guard account.sort != .cash, !account.isClosed, account.currency == currency,
      isCard.map({ $0 == (account.sort == .card) }) ?? (account.sort != .card || !hasPay)
    else { return false }
    guard holder.number != nil else { return true }
    return try turn.books.statements(of: account).allSatisfy { $0.accountKey == nil || $0.accountKey == key }
  }

  /// The account that most of whose spoken entries are on the statement.
  private func accountOfMatches(among legs: [Leg]) throws -> Account? {
    let placed = Dictionary(grouping: legs.filter { $0.account != nil }, by: \.account)
    guard !placed.isEmpty else { return nil }
    let days = Dictionary(grouping: statement.rows, by: \.amount).mapValues { $0.map(\.day) }
    let votes = try placed.compactMap { account, legs -> (account: Account, count: Int)? in
      let count = legs.count { leg in days[leg.flow]?.contains { RowMatcher.isSoon($0, after: leg.entry.day) } == true }
      guard let account, count * 2 >= legs.count, try mayBe(account) else { return nil }
      return (account, count)
    }
    return votes.max { ($0.count, $1.account.position) < ($1.count, $0.account.position) }?.account
  }

  /// That of the statement whose balance this one carries on from, or else of the only ones that looked like it.
  private func earlierAccount() throws -> Account? {
    let earlier = try turn.books.imports().compactMap { record -> (record: ImportRecord, account: Account)? in
      guard let account = try turn.roster.account(record.account), try mayBe(account) else { return nil }
      return (record, account)
    }
    if let opening = statement.opening, opening.minor != 0,
      let before = earlier.last(where: { $0.record.closing == opening })
    {
      return before.account
    }
    // Two statements of one account for the same days would have had rows in common.
    let middle = statement.rows[statement.rows.count / 2].day
    let alike = earlier.filter { layout != nil && $0.record.layout == layout }
    guard Set(alike.map(\.account)).count == 1, !alike.contains(where: { $0.record.days?.contains(middle) == true })
    else { return nil }
    guard let first = statement.days?.lowerBound, let opening = statement.opening else { return alike[0].account }
    let adjoining = alike.filter {
      $0.record.days.map { (0...Self.longestPause).contains(first.number - $0.upperBound.number) } == true
    }
    return adjoining.contains { $0.record.closing ?? opening != opening } ? nil : alike[0].account
  }

  private func onlyOfItsSort() throws -> Account? {
    let accounts = try turn.accounts.all().filter { $0.sort == holder.sort ?? .bank && !$0.isClosed }
    guard accounts.count == 1, try mayBe(accounts[0]), try turn.books.statements(of: accounts[0]).isEmpty else {
      return nil
    }
    return accounts[0]
  }

  private func newAccount() throws -> Account? {
    if let name = holder.name { return try account(like: holder, name: name) }
    guard holder.number != nil || holder.sort != nil || statement.closing != nil else { return nil }
    let noun =
      holder.sort == .card ? Say.unnamedCard : holder.sort == .savings ? Say.unnamedSavings : Say.unnamedAccount
    let digits = holder.lastDigits ?? ""
    let name = digits.isEmpty ? noun : noun + " " + digits
    var free = name
    var count = 1
    while try existing(free) != nil {
      count += 1
      free = "\(name) \(count)"
    }
    return try add(free, sort: holder.sort ?? .bank, in: naming?.joint)
  }
}

extension Statement.Holder {
  /// They are the same in an IBAN, in a plain number and in one that is masked.
  fileprivate var lastDigits: String? {
    number.map { String($0.filter(\.isNumber).suffix(4)) }.flatMap { $0.isEmpty ? nil : $0 }
  }

  /// What tells the account from all others, without its number being stored.
  var key: Identifier? { (lastDigits ?? name).map { Identifier(naming: "account " + $0.folded) } }
}
