import ExpenseModel
import ExpenseStore
import IntentParser

/// Sees a transfer in "Anna paid her rent" and "Ben paid his share of the wifi", where someone else paid that bill.
struct ShareOfBill {
  /// How far back a bill is looked for, and how far ahead a scheduled one.
  private static let daysBack = 92
  private static let daysAhead = 31
  private static let searchLimit = 2000

  let context: TurnContext
  let details: EntryDetails

  /// Nil unless the phrase is of someone's own share, and a bill fits it.
  func asTransfer() throws -> EntryDetails? {
    let roster = try context.roster
    guard isOfOwnShare || mayBeOfOwnShare, details.payers.count <= 1, !details.isAmongSeveral,
      let person = roster.candidates(for: details.payers.first ?? .me).first, let bill = try bill(sharedBy: person)
    else { return nil }
    let share = Money(bill.owed.minor(of: person), bill.amount.currency)
    guard try isOfOwnShare || isToward(bill, share: share, of: person) else { return nil }
    // "Anna paid her phone 30" is a cost of her own, unless it is just what she owes for one.
    if isOfOwnShare, details.kind == nil, details.sharing.beneficiaries.isEmpty, let spoken = details.amount {
      let isPlainly = try bill.schedule != nil || context.amounts.money(spoken, in: share.currency) == share
      guard isPlainly, try context.amounts.money(spoken, in: share.currency).minor < bill.amount.minor else {
        return nil
      }
    }
    var transfer = details
    transfer.kind = .repayment
    transfer.amount = details.amount ?? SpokenAmount(share)
    transfer.receivers = details.receivers.isEmpty ? [roster.spoken(bill.paid[0].person)] : details.receivers
    transfer.sharing = Sharing()
    transfer.group = roster.group(bill.group).map { .known($0.name) }
    transfer.isPersonal = bill.group == nil
    transfer.wording.isPurpose = details.wording.description != nil
    transfer.certainty = .sure
    return transfer
  }

  /// The entry in which "Ben's share of the rent is 300" gives him another share, and that share.
  func restatedShare() throws -> (entry: Entry, share: Sharing.Portion)? {
    guard details.statesShare, details.kind == nil, details.payers.isEmpty, !details.hasVerb,
      details.wording.description != nil, let amount = details.amount,
      case let people = details.sharing.beneficiaries, people.count == 1,
      let person = try context.roster.candidates(for: people[0]).first,
      let entry = try bill(sharedBy: person, includingComing: false)
    else { return nil }
    return (entry, Sharing.Portion(of: people, fixedAt: amount))
  }

  /// "Anna paid 600 rent" says nothing of whose it is.
  private var mayBeOfOwnShare: Bool {
    details.kind == nil && details.hasVerb && details.amount != nil && details.wording.description != nil
      && !details.sharing.isSpoken && details.named.isEmpty && details.payments.isEmpty
  }

  /// Just someone's share of a scheduled bill is that share. Any other part of it is asked about.
  private func isToward(_ bill: Entry, share: Money, of person: Identifier) throws -> Bool {
    guard bill.schedule != nil, bill.group != nil, let spoken = details.amount,
      case let paid = try context.amounts.money(spoken, in: share.currency), paid.minor < bill.amount.minor
    else { return false }
    guard paid != share else { return true }
    guard let isToward = context.answers.decisions[.isTowardBill] else {
      throw Prompt(.isTowardBill(bill, of: person), deciding: .isTowardBill)
    }
    return isToward
  }

  private var isOfOwnShare: Bool {
    var rest = details.sharing
    let owners = rest.owners + rest.beneficiaries
    rest.beneficiaries = []
    let own: SpokenPerson = details.payers.allSatisfy { $0 == .me } ? .me : .pronoun(.other)
    guard !rest.isSpoken, details.named.isEmpty, details.payments.isEmpty, owners.allSatisfy({ $0 == own }) else {
      return false
    }
    // "Ben paid me back for the groceries".
    if details.entryKind == .transfer, details.kind != .loan, details.amount == nil, details.wording.description != nil
    {
      return true
    }
    return details.isShare
      || (details.hasVerb && !owners.isEmpty && details.wording.description != nil && details.kind == nil)
  }

  /// The latest that someone else paid, unless a scheduled one that is still to come is nearer.
  private func bill(sharedBy person: Identifier, includingComing: Bool = true) throws -> Entry? {
    let roster = try context.roster
    let day = try context.days.ofEntry(details.date)
    let group = try context.names.groupID(details.group)
    let payee = details.receivers.first.flatMap { roster.candidates(for: $0).first }
    let words = Words(details.wording.description).essential
    func fits(_ bill: Entry) -> Bool {
      guard bill.kind == .expense, bill.paid.count == 1, case let payer = bill.paid[0].person else { return false }
      let title = Words(bill.description).essential
      return payer != person && payee ?? payer == payer && !roster.isKitty(payer) && !roster.isJoint(bill.group)
        && bill.owed.minor(of: person) > 0 && (words.all.isEmpty || title.mention(words) || words.mention(title))
    }
    var filter = EntryFilter()
    filter.pool = group.map { .group($0) }
    filter.people = [person]
    filter.period.from = day - Self.daysBack
    let recent = try context.books.entries(filter, .newestFirst, limit: Self.searchLimit)
    guard !words.all.isEmpty else { return try onlyOpen(among: recent, for: person, where: fits) }
    guard includingComing else { return recent.first(where: fits) }
    let coming = try context.bills.toPay(of: context.bills.schedules(in: details.group), until: day + Self.daysAhead)
    let expected = try coming.compactMap { bill in
      try bill.day.flatMap { day in try bill.schedule.minor.map { try bill.schedule.entry(on: day, minor: $0) } }
    }
    let found = [recent.first(where: fits), expected.map { $0.renaming(roster.canonical) }.first(where: fits)]
      .compactMap { $0 }
    return found.min { abs($0.day.distance(to: day)) < abs($1.day.distance(to: day)) }
  }

  /// With no bill named, it is the only one since the person last paid anybody.
  private func onlyOpen(among recent: [Entry], for person: Identifier, where fits: (Entry) -> Bool) throws -> Entry? {
    let open = recent.prefix { $0.kind != .transfer || $0.giver != person }.filter(fits)
    let isOnePayee = Set(open.map(\.paid[0].person)).count == 1 && Set(open.map(\.group)).count == 1
    return open.count == 1 || (isOnePayee && details.amount != nil) ? open.first : nil
  }
}
