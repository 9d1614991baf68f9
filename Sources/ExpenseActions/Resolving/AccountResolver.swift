import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Says which account some words mean, and what it holds.
struct AccountResolver {
  private static let nouns = Say.accountNouns.split(separator: " ").map(String.init)
  private static let selfStanding = Say.namesThatNeedNoNoun.split(separator: " ").map(String.init)

  let context: TurnContext

  /// Each account once, in the order they were first named.
  func all() throws -> [Account] {
    let roster = try context.roster
    return roster.distinctAccounts.filter { roster.group($0.scope)?.isArchived != true }
  }

  /// Nil if the books have none that the words could mean. Of namesakes, that of `group` comes first, unless the
  /// user calls it their own.
  func find(_ spoken: SpokenAccount, in group: Identifier?) throws -> Account? {
    let found = try candidates(for: spoken.name)
    let isOwn = spoken.isOwn || found.contains { $0.sort == .cash && $0.scope == nil }
    let nearest = [isOwn ? nil : group, group, nil].lazy.map { scope in found.filter { $0.scope == scope } }
    let chosen = nearest.first { !$0.isEmpty } ?? found
    guard chosen.count <= 1 else { throw Refusal.household(.whichAccount(chosen)) }
    return chosen.first
  }

  func existing(_ spoken: SpokenAccount, in group: Identifier?) throws -> Account {
    guard let account = try find(spoken, in: group) else { throw Refusal.household(.noSuchAccount(spoken.name)) }
    return account
  }

  /// The accounts of just this name; or else those whose names hold it, or that are of the sort that it names.
  func candidates(for name: String) throws -> [Account] {
    let accounts = try all()
    guard !accounts.isEmpty else { return [] }
    let key = Self.key(of: name)
    let exact = accounts.filter { $0.key == key }
    guard exact.isEmpty else { return exact }
    let open = accounts.filter { !$0.isClosed }
    let clues = context.parser.clues(in: name)
    if clues.has(.anyCard) { return open.filter { $0.sort == .card } }
    if clues.has(.anyBankAccount) { return open.filter { $0.sort == .bank } }
    if clues.has(.cashName) { return open.filter { $0.sort == .cash } }
    return open.filter { Words($0.name).mention(Words(key)) }
  }

  /// Every record of the accounts that some words could mean.
  func identifiers(for name: String) throws -> [Identifier] {
    try candidates(for: name).flatMap(context.roster.identifiers)
  }

  /// An account that has yet to be stored.
  func new(named spoken: String, in scope: Identifier?, currency: Currency) throws -> Account {
    let name = Self.title(of: spoken)
    var account = Account(
      id: context.books.newID(), scope: scope, name: name, key: Self.key(of: name),
      sort: sort(of: spoken), currency: currency)
    account.position = try context.roster.accounts.count
    return account
  }

  func sort(of name: String) -> Account.Kind {
    let clues = context.parser.clues(in: name)
    let sorts: [(clue: Clue, sort: Account.Kind)] = [(.cashName, .cash), (.savingsName, .savings), (.cardName, .card)]
    return sorts.first { clues.has($0.clue) }?.sort ?? .bank
  }

  /// One that the user calls their own is private in a joint group too, and each member has their own purse.
  func isPrivate(_ spoken: SpokenAccount) -> Bool { spoken.isOwn || sort(of: spoken.name) == .cash }

  func standing(_ account: Account) throws -> AccountStanding { try standing(account, on: context.today) }

  func standing(_ account: Account, on day: Day) throws -> AccountStanding {
    let amounts = try context.books.balance(of: account, on: day).filter { $0.minor != 0 }
    let own = amounts.first { $0.currency == account.currency }
    let main = own ?? amounts.first ?? Money(0, account.currency)
    return AccountStanding(account: account, day: day, balance: main, others: amounts.filter { $0 != main })
  }

  /// The joint group that is named or open, if any.
  func jointGroup(_ spoken: SpokenGroup?) throws -> Identifier? {
    try context.roster.joint(context.names.groupInView(spoken))
  }

  static func key(of name: String) -> String {
    let words = name.storedWords
    let telling = words.filter { !nouns.contains($0) }
    return (telling.isEmpty ? words : telling).joined(separator: " ")
  }

  /// "checking account" is "checking", but "joint account" needs its noun.
  private static func title(of spoken: String) -> String {
    let words = spoken.split(separator: " ")
    guard words.count > 1, let last = words.last, nouns.contains(last.folded) else { return spoken }
    guard let end = words.lastIndex(where: { selfStanding.contains($0.folded) }) else { return spoken }
    return words[...end].joined(separator: " ")
  }
}
