import ExpenseModel
import IntentParser

extension Draft {
  /// The entry with these details changed, and everything else, its way of splitting included, as it was.
  func revised(_ old: Entry) throws -> Entry {
    var new = old
    if details.date != nil { new.day = try desk.entryDay(details.date) }
    if let description = details.wording.description { (new.description, new.category) = (description, nil) }
    if let kind = details.kind, details.entryKind != old.kind, kind != .debt {
      guard old.kind != .transfer, details.entryKind != .transfer else {
        throw Refusal.notUnderstood(desk.request.lines[0])
      }
      new.kind = details.entryKind
    }
    if details.group != nil || details.isPersonal || desk.request.confirmed.contains(.outsideGroup(index)) {
      new.group = try groupInPlay()
    }
    let (draft, swap) = try swappingPeople(in: old)
    new = new.renaming { swap[$0] ?? $0 }
    if old.kind == .transfer {
      try draft.reviseTransfer(&new)
    } else {
      try draft.reviseCost(&new, movedFrom: old.group)
    }
    let isMoved = new.group != old.group
    if try !admit(isMoved ? new.people : new.people.subtracting(old.people), to: new.group) { new.group = nil }
    if try new.people == [desk.user], new.people != old.people { new.group = nil }
    if new.amount != old.amount || new.people != old.people || new.group != old.group { new.plan = [] }
    // The entry's own rate stays as it was.
    if let charged = old.charged {
      new.charged =
        try new.amount.currency == old.amount.currency
        ? Money(units: charged.units * new.amount.units / old.amount.units, charged.currency) : nil
    }
    try annotate(&new)
    return new
  }

  /// "Chloe, not Will" puts one person in another's place.
  private func swappingPeople(in old: Entry) throws -> (draft: Draft, swap: [Identifier: Identifier]) {
    var draft = self
    let (retracted, user) = (try people(details.retracted), try desk.user)
    draft.details.named = []
    let incoming = try people(details.named.isEmpty && !retracted.isEmpty ? details.sharing.companions : details.named)
    guard !incoming.isEmpty else {
      if details.payers.isEmpty, details.receivers.isEmpty, !details.sharing.isSpoken {
        draft.details.sharing.excluded = details.retracted
      }
      return (draft, [:])
    }
    let outgoing = retracted.isEmpty ? Array(old.people.subtracting([user])) : retracted
    guard incoming.count == 1, outgoing.count == 1, old.people.contains(outgoing[0]) else {
      throw Refusal.notUnderstood(desk.request.lines[0])
    }
    draft.details.sharing.companions = []
    draft.details.sharing.isSplit = false
    return (draft, [outgoing[0]: incoming[0]])
  }

  private func reviseTransfer(_ entry: inout Entry) throws {
    entry = entry.transferring(try newTotal(of: entry, heads: 1).money, handedOver: entry.charged)
    let (oldFrom, oldTo) = (entry.paid[0].person, entry.owed[0].person)
    let (from, to) = (
      try people(details.payers).first, try people(details.receivers + details.sharing.beneficiaries).first
    )
    // Naming the other end turns the transfer round.
    entry.paid[0].person = from ?? (to == oldFrom ? oldTo : oldFrom)
    entry.owed[0].person = to ?? (from == oldTo ? oldFrom : oldTo)
    guard entry.paid[0].person != entry.owed[0].person else { throw Refusal.samePerson }
  }

  private func reviseCost(_ entry: inout Entry, movedFrom group: Identifier?) throws {
    let before = entry
    var draft = self
    draft.original = before
    draft.original?.group = group
    let payers = try draft.payers()
    let isResplit =
      details.sharing.isSpoken || (entry.group != group && !desk.request.confirmed.contains(.outsideGroup(index)))
    let sharers = try isResplit ? draft.sharers(paidBy: payers, in: entry.group) : before.owed.people
    let total = try newTotal(of: before, heads: sharers.count)
    entry.amount = total.money
    if total.money != before.amount || !details.payers.isEmpty || !details.payments.isEmpty {
      entry.paid = try draft.paid(total.money, by: payers)
    }
    if isResplit {
      try desk.divide(&entry, by: draft.rule(for: sharers, total: total, in: entry.group))
    } else if total.money != before.amount {
      var rule =
        before.split ?? SplitRule(parts: before.owed.map { .init($0.person, .weight(Ratio($0.minor), extra: 0)) })
      rule.surcharge += total.added
      try entry.divide(by: rule)
    }
  }

  private func newTotal(of entry: Entry, heads: Int) throws -> Desk.Total {
    let currency = try desk.currency(named: details.spokenCurrencies) ?? entry.amount.currency
    var draft = self
    draft.details.wording.isCostly = entry.amount.minor >= 100 * entry.amount.currency.minorPerUnit
    guard details.amount == nil, details.payments.count < 2 else {
      return try draft.total(in: currency, sharedBy: heads)
    }
    let same = try Money(units: entry.amount.units, currency)
    guard same.units == entry.amount.units else { throw Refusal.tooPrecise(entry.amount.decimal, currency) }
    var total = try desk.total(same, adjustedBy: details.adjustments)
    if let earlier = entry.split?.surcharge, earlier > 0, total.added > 0, currency == entry.amount.currency {
      // A second tip may be instead of the first, or on top of it.
      var instead = try desk.total(Money(same.minor - earlier, currency), adjustedBy: details.adjustments)
      instead.added -= earlier
      let key = desk.request.lines[0]
      guard let isOnTop = desk.request.readsAsLarger[key] else {
        let options = [false, true].map { isOnTop in Prompt.Option(.listed) { $0.readsAsLarger[key] = isOnTop } }
        throw Prompt(.whichValue([instead.money, total.money]), options: options)
      }
      if !isOnTop { total = instead }
    }
    _ = try desk.positive(total.money)
    return total
  }
}
