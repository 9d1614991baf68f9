import ExpenseModel
import ExpenseStore
import IntentParser

extension Draft {
  /// Money handed from one person to another.
  func transfers() throws -> [Entry] {
    let user = try desk.user
    let (payers, receivers) = (try people(details.payers), try people(details.receivers))
    guard !(payers + receivers).allSatisfy({ $0 == user }) else { throw Prompt(.counterpart, index: index) }
    guard payers.count <= 1, receivers.count <= 1 else { throw Prompt(.counterpart, index: index) }
    let (from, to) = (payers.first ?? user, receivers.first ?? user)
    guard from != to else { throw Refusal.samePerson }
    if details.sharing.treat != nil { return [try recast(as: to == user ? .income : .expense).cost()] }
    let sharing = details.sharing
    guard sharing.portions.isEmpty, sharing.companions.isEmpty, sharing.sharers.isEmpty, !sharing.isSplit,
      details.each == nil,
      try people(details.named + sharing.beneficiaries).allSatisfy({ $0 == from || $0 == to })
    else { throw Refusal.notUnderstood(desk.request.lines[0]) }

    var group = try groupInPlay()
    if try !admit([from, to], to: group) { group = nil }
    try confirmIfStale(group)
    let day = try desk.entryDay(details.date, index: index)
    let currency = try desk.currency(of: details, in: group, on: day, index: index)
    let amount = try total(in: currency, sharedBy: 1).money
    var entry = Entry(
      id: desk.books.newID(), kind: .transfer, amount: amount, paid: [Share(from, amount.minor)],
      owed: [Share(to, amount.minor)], day: day,
      description: details.wording.isPurpose ? details.wording.description ?? "" : "", group: group)
    try annotate(&entry)
    // "20 dollars, charged as 18 euros" pays off a debt in euros.
    if let charged = entry.charged { entry = entry.transferring(charged, handedOver: amount) }
    if details.kind != .loan, entry.charged == nil { entry = try desk.payingForeignDebt(entry, index: index) }
    if details.kind == .transfer, details.wording.isPurpose { try requireDebt(coveredBy: entry) }
    return try details.kind == .loan ? [entry] : desk.route(entry)
  }

  /// "paid Anna 20 for the pizza" is a repayment only if that much is owed.
  private func requireDebt(coveredBy entry: Entry) throws {
    let (from, to) = (entry.paid[0].person, entry.owed[0].person)
    let owed = try desk.books.plans(in: entry.group).filter { $0.currency == entry.amount.currency }.flatMap(\.debts)
      .owed(by: from, to: to)
    guard owed < entry.amount.minor else { return }
    let isIncoming = try to == desk.user
    let asCost = recast(as: isIncoming ? .income : .expense).details
    let options: [Prompt.Option] = [
      .init(.kind(isIncoming ? .income : .expense), entry: index) { $0 = asCost },
      .init(.kind(.loan), entry: index) { $0.kind = .loan },
      .init(.kind(.repayment), entry: index) { $0.kind = .repayment },
    ]
    throw Prompt(.costOrLoan(isIncoming: isIncoming), index: index, options: options)
  }

  /// The same money as the giver's own cost, or as the user's income.
  private func recast(as kind: EntryDetails.Kind) -> Draft {
    var draft = self
    (draft.details.kind, draft.details.receivers) = (kind, [])
    if kind == .income { draft.details.payers = [] }
    return draft
  }
}

extension Entry {
  /// The same transfer for another amount.
  func transferring(_ money: Money, handedOver: Money? = nil) -> Entry {
    var copy = self
    (copy.amount, copy.charged) = (money, handedOver)
    (copy.paid[0].minor, copy.owed[0].minor) = (money.minor, money.minor)
    return copy
  }
}

extension Desk {
  /// Sends a repayment where the debt is: oldest pool first, and any rest outside groups.
  func route(_ payment: Entry) throws -> [Entry] {
    let (from, to, currency) = (payment.paid[0].person, payment.owed[0].person, payment.amount.currency)
    var pools = try books.plans(in: payment.group).filter {
      $0.currency == currency && $0.debts.owed(by: from, to: to) > 0
    }
    if payment.group != nil {
      var entry = payment
      entry.plan = pools.first?.debts ?? []
      return [entry]
    }
    if pools.count > 1 {
      let aged = try pools.map { pool in
        let oldest = try trail(of: pool, debtor: from, creditor: to).lines.first?.entry
        return (pool: pool, since: (oldest?.day ?? today, oldest?.number ?? .max))
      }
      pools = aged.sorted { $0.since < $1.since }.map(\.pool)
    }
    var left = payment.amount.minor
    var parts: [(pool: PoolPlan?, minor: Int)] = []
    for pool in pools where left > 0 {
      parts.append((pool, min(left, pool.debts.owed(by: from, to: to))))
      left -= parts[parts.count - 1].minor
    }
    if let outside = parts.firstIndex(where: { $0.pool?.group == nil }) {
      parts[outside].minor += left
    } else if left > 0 {
      parts.append((nil, left))
    }
    var handedOver = payment.charged
    return try parts.enumerated().map { place, part in
      var charged = handedOver
      if let whole = payment.charged, place < parts.count - 1 {
        charged?.minor = try (Ratio(whole.minor) * Ratio(part.minor, over: payment.amount.minor)).rounded()
        handedOver?.minor -= charged?.minor ?? 0
      }
      var entry = payment.transferring(Money(part.minor, currency), handedOver: charged)
      (entry.id, entry.group) = (books.newID(), part.pool?.group)
      entry.plan = entry.group == nil ? [] : part.pool?.debts ?? []
      return entry
    }
  }
}
