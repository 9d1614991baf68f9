import ExpenseModel
import ExpenseStore
import IntentParser

/// What accounts and cards hold, and their names.
struct Accounts: Capability {
  let turn: Turn

  static func access(for intent: AccountIntent) -> Access { intent.action == .status ? .reads : .changes }

  func run(_ intent: AccountIntent) throws -> Step {
    guard intent.action != .status else { return try status(intent) }
    if let leftover = intent.leftover { throw Refusal.unplaced(leftover) }
    guard intent.action != .set else { return .done(try intent.holdings.map { .account(try state($0, intent)) }) }
    guard intent.holdings.count == 1 else { throw turn.speech.notUnderstood }
    let account = try turn.accounts.existing(intent.holdings[0].account, in: turn.accounts.jointGroup(intent.group))
    if let title = intent.title { return .done(.account(try rename(account, to: title))) }
    return .done(.account(try intent.action == .close ? close(account) : reopen(account)))
  }

  private func status(_ intent: AccountIntent) throws -> Step {
    var accounts = try intent.holdings.flatMap { try turn.accounts.candidates(for: $0.account.name) }
    if let name = intent.holdings.first?.account.name, accounts.isEmpty {
      // A limit may be called "savings".
      guard try !turn.limits.named(name, among: turn.limits.all()).isEmpty else {
        throw Refusal.household(.noSuchAccount(name))
      }
      var question = LimitIntent(.status, details: EntryDetails())
      question.name = name
      return .handOver(.limit(question))
    }
    if intent.holdings.isEmpty {
      let group = try turn.names.groupID(intent.group)
      accounts = try turn.accounts.all().filter { account in
        !account.isClosed && (group == nil || account.scope == group) && (!intent.isOfCards || account.sort == .card)
      }
    }
    let day = try intent.date.map { try turn.days.day($0, .back) } ?? turn.today
    let unapplied = [intent.leftover].compactMap { $0 } + turn.speech.strays.map(\.text)
    let answer = Outcome.account(.status(try accounts.map { try turn.accounts.standing($0, on: day) }))
    return .done([answer] + LooseEnds().outcomes(besides: unapplied))
  }

  private func state(_ holding: AccountIntent.Holding, _ intent: AccountIntent) throws -> AccountOutcome {
    let group = try turn.accounts.jointGroup(intent.group)
    let known = try turn.accounts.find(holding.account, in: group)
    let spokenCurrency = try turn.currencies.named(holding.amount?.currencies ?? [])
    let currency = try spokenCurrency ?? known?.currency ?? turn.currencies.namedOrHome()
    try EntryCurrency(turn: turn, index: 0).adoptAsHomeIfNone(currency)
    var account = try known ?? newAccount(for: holding, in: group, currency: currency)
    guard let spoken = holding.amount else {
      try turn.perform(.setAccount(account))
      return .stated(try turn.accounts.standing(account), before: nil)
    }
    var amount = try turn.amounts.money(spoken, in: currency, isCostly: true)
    if holding.isDebt ?? (account.sort == .card) { amount.minor = -abs(amount.minor) }

    let day = try turn.days.ofEntry(intent.date)
    let before = try earlierBalance(of: account, on: day, in: currency)
    account.currency = currency
    account.isClosed = false
    try turn.perform(.setAccount(account))
    try turn.state(amount, of: account, on: day)
    return .stated(try turn.accounts.standing(account), before: day == turn.today ? before : nil)
  }

  /// Something that money is owed on is a card, unless its name says that it is a bank account.
  private func newAccount(for holding: AccountIntent.Holding, in group: Identifier?, currency: Currency) throws
    -> Account
  {
    let scope = turn.accounts.isPrivate(holding.account) ? nil : group
    var account = try turn.accounts.new(named: holding.account.name, in: scope, currency: currency)
    if let sort = holding.sort {
      account.sort = turn.accounts.sort(of: sort)
    } else if holding.isDebt == true, account.sort == .bank, !turn.parser.clues(in: account.name).has(.bankName) {
      account.sort = .card
    }
    return account
  }

  /// With no balance stated before, the books only knew what had moved, and cannot be said to be off.
  private func earlierBalance(of account: Account, on day: Day, in currency: Currency) throws -> Money? {
    guard try turn.books.hasStatedBalance(account), account.currency == currency else { return nil }
    return try turn.books.balance(of: account, on: day).first { $0.currency == currency } ?? Money(0, currency)
  }

  /// The name of another account makes the two one.
  private func rename(_ account: Account, to name: String) throws -> AccountOutcome {
    let renamed = try change(account) { record in
      record.name = name
      record.key = AccountResolver.key(of: name)
    }
    return .renamed(renamed, from: account.name)
  }

  /// Where no balance was ever stated, the books do not know that anything is left in it.
  private func close(_ account: Account) throws -> AccountOutcome {
    let standing = try turn.accounts.standing(account)
    guard try standing.balance.minor == 0 || !turn.books.hasStatedBalance(account) else {
      throw Refusal.household(.accountNotEmpty(standing))
    }
    return .closed(try change(account) { $0.isClosed = true })
  }

  private func reopen(_ account: Account) throws -> AccountOutcome {
    .reopened(try change(account) { $0.isClosed = false })
  }

  private func change(_ account: Account, _ change: (inout Account) -> Void) throws -> AccountStanding {
    for var record in try turn.roster.namesakes(of: account) {
      change(&record)
      try turn.perform(.setAccount(record))
    }
    return try turn.accounts.standing(turn.roster.account(account.id) ?? account)
  }
}
