import ExpenseModel
import IntentParser

/// Money moved between someone's own accounts, or toward a goal. It is a transfer from them to themselves.
struct OwnMove {
  let draft: Draft

  private var turn: Turn { draft.turn }
  private var details: EntryDetails { draft.details }

  func entries() throws -> [Entry] {
    guard !details.sharing.isSpoken, details.named.isEmpty, details.receivers.isEmpty, details.parts.isEmpty else {
      throw turn.speech.notUnderstood
    }
    let mover = try draft.payers()[0]
    let day = try turn.days.ofEntry(details.date, index: draft.index)
    let purpose = details.wording.isPurpose ? details.wording.description : nil
    var entry = Entry(
      id: turn.books.newID(), transferOf: Owing(from: mover, to: mover, amount: try amount(on: day)), day: day,
      description: purpose ?? "", group: nil)
    try draft.annotate(&entry)
    let roster = try turn.roster
    entry.group = Self.jointGroup(of: entry, roster: roster)
    guard mover != roster.user, entry.group == nil else { return [entry] }
    // What someone else puts into the user's own account is handed over.
    guard details.account == nil, details.goal == nil,
      try known(details.destination) != nil || details.destination?.isOwn == true
    else { throw turn.speech.notUnderstood }
    var handed = draft
    handed.details.kind = .transfer
    return try handed.transfers()
  }

  /// A move is private, unless it touches an account or a goal of a group's.
  static func jointGroup(of move: Entry, roster: Roster) -> Identifier? {
    move.links.lazy.compactMap { roster.account($0.target)?.scope ?? roster.goal($0.target)?.scope }.first
  }

  /// With no amount, a card is paid off by what is owed on it.
  private func owedOnCard() throws -> Money? {
    guard let card = try known(details.destination), card.sort == .card else { return nil }
    let balance = try turn.accounts.standing(card).balance
    if balance.minor == 0, try turn.books.hasStatedBalance(card) {
      throw Refusal.household(.nothingOwed(card))
    }
    return balance.minor < 0 ? balance.magnitude : nil
  }

  private func amount(on day: Day) throws -> Money {
    guard details.amount != nil else {
      guard let owed = try owedOnCard() else { throw Prompt(.amount(.transfer), index: draft.index) }
      return owed
    }
    var costly = draft
    costly.details.wording.isCostly = true
    return try costly.total(in: currency(on: day), sharedBy: 1).money
  }

  /// Unless one is spoken, that of the account or the goal. Cash comes out in the currency of the place.
  private func currency(on day: Day) throws -> Currency {
    guard details.spokenCurrencies.isEmpty else { return try draft.currency(in: nil, on: day) }
    let destination = try known(details.destination)
    let isCash = details.destination.map { turn.parser.clues(in: $0.name).has(.cashName) } == true
    if isCash, let travel = try turn.currencies.travel(on: day) { return travel }
    let goal = try details.goal.flatMap(turn.goals.find)
    return try known(details.account)?.currency ?? destination?.currency ?? goal?.amount.currency
      ?? turn.currencies.namedOrHome()
  }

  private func known(_ spoken: SpokenAccount?) throws -> Account? {
    try spoken.flatMap { try turn.accounts.find($0, in: turn.accounts.jointGroup(details.group)) }
  }
}
