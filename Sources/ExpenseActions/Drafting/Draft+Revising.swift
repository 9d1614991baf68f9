import ExpenseModel
import IntentParser

extension Draft {
  /// From this many whole units on, "nine fifty" as an entry's new amount may well be 950.
  private static let costlyUnits = 100

  /// An entry with some details changed, and everything else, its way of splitting included, as it was.
  static func revise(_ old: Entry, by details: EntryDetails, in turn: Turn) throws -> Entry {
    try Draft(turn: turn, details: details, original: old).revised(old)
  }

  private func revised(_ old: Entry) throws -> Entry {
    var new = old
    if details.date != nil { try new.move(to: turn.days.ofEntry(details.date), in: turn.roster) }
    if let description = details.wording.description {
      new.description = description
      new.category = nil
    }
    if let kind = details.kind, kind != .debt, kind.entryKind != old.kind {
      guard old.kind != .transfer, kind.entryKind != .transfer else { throw turn.speech.notUnderstood }
      new.kind = kind.entryKind
    }
    if details.group != nil || details.isPersonal || isKeptOutsideGroup { new.group = try groupInPlay() }
    if let repayer = details.repayer, old.kind == .expense { return try claimed(new, from: repayer) }
    var absorbed = self
    absorbed.details = try Dependants(draft: self).absorbed()
    let (draft, swap) = try absorbed.swappingPeople(in: old)
    new = new.renaming { swap[$0] ?? $0 }
    if old.kind == .transfer {
      try draft.reviseTransfer(&new)
    } else {
      try draft.reviseCost(&new, movedFrom: old.group)
    }
    new = try Dependants(draft: self).borne(new, among: new.people)
    let newcomers = new.group == old.group ? new.people.subtracting(old.people) : new.people
    var placed = self
    placed.original = new
    if try !placed.admit(newcomers, to: new.group) { new.group = nil }
    if new.group != old.group, let kitty = old.group.map(Group.kitty), new.people.contains(kitty) {
      throw Refusal.unplaced(Roster.kittyName)
    }
    if new.people.count == 1, new.people != old.people {
      // "Priya paid", of what Priya owes, is no correction: it would leave an entry of hers alone.
      let isPooled = try new.kind == .income && isJoint(new.group)
      guard try new.people == [turn.user] || details.sharing.isSpoken || isPooled else {
        throw turn.speech.notUnderstood
      }
      if try new.people == [turn.user], !isPooled { new.group = nil }
    }
    if new.amount != old.amount || new.people != old.people || new.group != old.group { new.plan = [] }
    new.charged = try old.charge(for: new.amount)
    try annotate(&new)
    if new.isMove, let joint = try OwnMove.jointGroup(of: new, roster: turn.roster) { new.group = joint }
    return new
  }

  /// "work will pay that back".
  private func claimed(_ entry: Entry, from repayer: String) throws -> Entry {
    var rest = self
    rest.details.repayer = nil
    rest.details.sharing = Sharing()
    var new = try rest.revised(entry)
    new.group = nil
    try new.divide(by: SplitRule(parts: [SplitRule.Part(Reimbursement(turn: turn).repayer(named: repayer))]))
    return new
  }

  /// "Chloe, not Will" puts one person in another's place.
  private func swappingPeople(in old: Entry) throws -> (draft: Draft, swap: [Identifier: Identifier]) {
    var draft = self
    draft.details.named = []
    let retracted = try people(details.retracted)
    let incoming = try people(details.named.isEmpty && !retracted.isEmpty ? details.sharing.companions : details.named)
    guard !incoming.isEmpty else {
      if details.payers.isEmpty, details.receivers.isEmpty, !details.sharing.isSpoken {
        draft.details.sharing.excluded = details.retracted
      }
      return (draft, [:])
    }
    let outgoing = try retracted.isEmpty ? Array(old.people.subtracting([turn.user])) : retracted
    guard incoming.count == 1, outgoing.count == 1, old.people.contains(outgoing[0]) else {
      throw turn.speech.notUnderstood
    }
    draft.details.sharing.companions = []
    draft.details.sharing.isSplit = false
    // "that was Ben, not me", of a cost that they both share, can only be of who paid.
    if old.kind == .expense, old.paid.people == outgoing, old.owed.people.contains(incoming[0]) {
      draft.details.payers = try incoming.map(turn.roster.spoken)
      draft.details.retracted = []
      return (draft, [:])
    }
    return (draft, [outgoing[0]: incoming[0]])
  }

  private func reviseTransfer(_ entry: inout Entry) throws {
    entry = entry.transferring(try newTotal(of: entry, heads: 1).money, handedOver: entry.charged)
    guard !entry.isMove || !(details.payers + details.receivers).isEmpty else { return }
    let old = entry
    let giver = try people(details.payers).first
    let receiver = try people(details.receivers + details.sharing.beneficiaries).first
    // Naming the other end turns the transfer round.
    entry.paid[0].person = giver ?? (receiver == old.giver ? old.receiver : old.giver)
    entry.owed[0].person = receiver ?? (giver == old.receiver ? old.giver : old.receiver)
    guard entry.giver != entry.receiver else { throw Refusal.samePerson }
  }

  private func reviseCost(_ entry: inout Entry, movedFrom group: Identifier?) throws {
    let before = entry
    var draft = self
    draft.original = before
    draft.original?.group = group
    let payers = try draft.payers()
    let isSplitAfresh = details.sharing.isSpoken || (entry.group != group && !isKeptOutsideGroup)
    let sharers = try isSplitAfresh ? draft.sharers(paidBy: payers, in: entry.group) : before.owed.people
    let total = try newTotal(of: before, heads: sharers.count)
    entry.amount = total.money
    if total.money != before.amount || !details.payers.isEmpty || !details.payments.isEmpty {
      entry.paid = try draft.paid(total.money, by: payers)
    }
    if entry.kind == .income, before.paid == before.owed, try isJoint(entry.group), !details.sharing.isSpoken {
      entry.owed = entry.paid
    } else if isSplitAfresh {
      try entry.divide(afreshBy: draft.rule(for: sharers, total: total, in: before.group), in: turn)
    } else if total.money != before.amount {
      var rule = before.split ?? SplitRule(inProportionTo: before.owed)
      rule.surcharge += total.added
      try entry.divide(by: rule)
    }
  }

  private func newTotal(of entry: Entry, heads: Int) throws -> Total {
    let old = entry.amount
    let currency = try turn.currencies.named(details.spokenCurrencies) ?? old.currency
    guard details.amount == nil, details.payments.count < 2 else {
      var draft = self
      draft.details.wording.isCostly = old.minor >= Self.costlyUnits * old.currency.minorPerUnit
      return try draft.total(in: currency, sharedBy: heads)
    }
    let same = try Money(units: old.units, currency)
    guard same.units == old.units else { throw Refusal.tooPrecise(old.decimal, currency) }
    var total = try turn.amounts.total(same, adjustedBy: details.adjustments)
    if let earlierTip = entry.split?.surcharge, earlierTip > 0, total.added > 0, currency == old.currency {
      // A second tip may be instead of the first, or on top of it.
      var instead = try turn.amounts.total(Money(same.minor - earlierTip, currency), adjustedBy: details.adjustments)
      instead.added -= earlierTip
      guard let isOnTop = turn.answers.decisions[.addsToEarlierTip] else {
        throw Prompt(.whichValue([instead.money, total.money]), secondMeans: .addsToEarlierTip)
      }
      if !isOnTop { total = instead }
    }
    total.money = try total.money.positive()
    return total
  }
}

extension Entry {
  /// What another amount comes to at this entry's own rate, if it has one.
  func charge(for other: Money) throws -> Money? {
    guard let charged, other.currency == amount.currency else { return nil }
    return try Money(units: charged.units * other.units / amount.units, charged.currency)
  }
}
