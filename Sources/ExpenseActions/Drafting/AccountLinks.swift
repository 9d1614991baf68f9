import ExpenseModel
import ExpenseStore
import IntentParser

/// Ties an entry to the accounts and the goal that its phrase names. An account is made when it is first named.
struct AccountLinks {
  let turn: Turn
  let details: EntryDetails

  func apply(to entry: inout Entry) throws {
    guard details.namesAccount || details.goal != nil || !entry.links.isEmpty else { return }
    if entry.kind == .transfer {
      try linkEnds(of: &entry)
    } else {
      try linkCost(&entry)
    }
    if let name = details.goal { try link(&entry, to: turn.goals.existing(name)) }
    // A private account has no part in what someone else paid.
    let idle = entry.links.filter { entry.change(through: $0).minor == 0 }
    if !idle.isEmpty { entry.links.removeAll(where: idle.contains) }
    try convert(&entry)
  }

  /// The account that some words mean, which may be new. Nil for words too vague to go by, such as "my card".
  private func account(_ spoken: SpokenAccount, of payer: Identifier, in group: Identifier?) throws -> Account? {
    let joint = try turn.roster.joint(group)
    let isUsers = try payer == turn.user
    let isVague = turn.parser.clues(in: spoken.name).has(.vagueName)
    let candidates = try turn.accounts.candidates(for: spoken.name)
    if isVague, details.kind != .move, candidates.count != 1 { return nil }
    let shared = candidates.first { $0.scope == joint && joint != nil }
    if let known = try isUsers ? turn.accounts.find(spoken, in: joint) : shared {
      guard !known.isClosed else { throw Refusal.household(.accountClosed(known)) }
      return known
    }
    guard isUsers || joint != nil else { return nil }
    let scope = isUsers && turn.accounts.isPrivate(spoken) ? nil : joint
    let account = try turn.accounts.new(named: spoken.name, in: scope, currency: turn.currencies.namedOrHome(homeless))
    try turn.perform(.setAccount(account))
    return account
  }

  /// The account that a file names. It may be closed, since its entries are old ones.
  func account(named name: String, of payer: Identifier, in group: Identifier?, keptIn currency: Currency) throws
    -> Account?
  {
    let key = AccountResolver.key(of: name)
    let joint = try turn.roster.joint(group)
    if let known = try turn.accounts.all().first(where: { $0.key == key }) { return known }
    guard try payer == turn.user || joint != nil else { return nil }
    let account = try turn.accounts.new(named: name, in: joint, currency: turn.currencies.home ?? currency)
    try turn.perform(.setAccount(account))
    return account
  }

  /// Books with no home currency keep a new account in the one that was spoken.
  private var homeless: [SpokenCurrency] {
    get throws { try turn.currencies.home == nil ? details.spokenCurrencies : [] }
  }

  private func linkCost(_ entry: inout Entry) throws {
    let isNew = entry.number == 0
    if let destination = details.destination, entry.kind == .expense, isNew { throw Refusal.unplaced(destination.name) }
    guard let spoken = details.account ?? details.destination else { return }
    // In "José owes 1100 on his Amex", nothing is owed to the user.
    guard details.kind != .debt || !details.payers.isEmpty else { throw turn.speech.notUnderstood }
    let payer = try entry.paid.people.contains(turn.user) ? turn.user : entry.paid[0].person
    entry.links[.on] = try account(spoken, of: payer, in: groupInView(entry)).map { try link(.on, to: $0) }
  }

  /// Money that the user is handed goes into whichever account is named.
  private func linkEnds(of entry: inout Entry) throws {
    let isIncoming = try !entry.isMove && entry.receiver == turn.user
    let group = try groupInView(entry)
    if let spoken = details.account, !isIncoming {
      entry.links[.on] = try account(spoken, of: entry.giver, in: group).map { try link(.on, to: $0) }
    }
    if let spoken = details.destination ?? (isIncoming ? details.account : nil) {
      entry.links[.into] = try account(spoken, of: entry.receiver, in: group).map { try link(.into, to: $0) }
    }
    guard let from = entry.links[.on], from.target == entry.links[.into]?.target else { return }
    throw Refusal.household(.sameAccount)
  }

  private func link(_ entry: inout Entry, to goal: Goal) throws {
    let role: Link.Role = details.drawsOnGoal ? .outOfGoal : .towardGoal
    guard entry.isMove || (entry.kind == .expense && role == .outOfGoal) else { throw Refusal.unplaced(goal.name) }
    entry.links[role] = Link(role, to: goal.id, holder: nil, currency: goal.amount.currency)
    let worth = try turn.currencies.converted(entry.amount, to: goal.amount.currency)
    if worth.currency != entry.amount.currency { entry.charged = worth }
    let standing = try turn.goals.standing(goal)
    guard role == .towardGoal || worth.minor <= standing.saved.minor else {
      throw Refusal.household(.notEnoughSaved(standing))
    }
  }

  func link(_ role: Link.Role, to account: Account) throws -> Link {
    Link(role, to: account.id, holder: try account.scope == nil ? turn.user : nil, currency: account.currency)
  }

  /// Someone's own cost is kept outside the open group, whose card may still have paid for it.
  private func groupInView(_ entry: Entry) throws -> Identifier? {
    try entry.group ?? (details.isPersonal ? nil : turn.names.groupInView(details.group))
  }

  /// Gives a foreign entry its worth in its account's currency. A purse holds each currency as it is.
  private func convert(_ entry: inout Entry) throws {
    for link in entry.links where entry.change(through: link).currency != link.currency {
      guard entry.charged == nil, let account = try turn.roster.account(link.target), account.sort != .cash else {
        continue
      }
      if let worth = try turn.books.rates().convert(entry.amount, to: link.currency, on: entry.day)?.money {
        entry.charged = try worth.positive()
      } else if try turn.books.hasStatedBalance(account) {
        throw Prompt.rate(from: entry.amount.currency, to: link.currency, asking: .accountRate(entry.amount, account))
      }
    }
  }
}
