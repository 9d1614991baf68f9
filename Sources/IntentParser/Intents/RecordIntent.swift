/// One or more new entries, stored together or not at all.
package struct RecordIntent: Sendable, Equatable {
  package var entries: [EntryDetails]
  /// Only the last entry says who paid or shares, and that may have been meant for them all.
  package var endsInSharing = false

  package init(entries: [EntryDetails]) { self.entries = entries }

  init(_ segments: [Segment]) {
    entries = segments.map(EntryDetails.init)
    // With nobody named in their place, "not Tom" leaves him out.
    for index in entries.indices where entries[index].namesNobodyElse {
      entries[index].sharing.excluded += entries[index].retracted.filter { $0 != .me }
    }
    for index in entries.indices {
      entries[index].takeOwnShareAsAmount()
      entries[index].nameOtherSideOfDebt()
      entries[index].takeListAsSharers()
      // What is owed for a present is no present.
      if entries[index].kind == .debt, entries[index].sharing.treat == .gift { entries[index].sharing.treat = nil }
    }
    guard segments.count > 1, let last = segments.last else { return }
    for index in entries.indices.dropFirst() { carry(from: index - 1, leading: segments[0].leadingSlots) }
    if last.trailingSlots.contains(.date), entries.dropLast().allSatisfy({ $0.date == nil }) {
      for index in entries.indices { entries[index].date = entries[entries.count - 1].date }
    }
    // "coffee 3 and lunch 12 on the Visa" was one trip to the till.
    if last.trailingSlots.contains(.account), entries.allSatisfy({ $0.kind == nil }),
      entries.dropLast().allSatisfy({ $0.account == nil })
    {
      for index in entries.indices { entries[index].account = entries[entries.count - 1].account }
    }
    if last.captures.has(.everything) {
      spreadLastSharing()
    } else if !last.trailingSlots.isDisjoint(with: [.companion, .sharer, .group, .payer, .excluded, .retracted]),
      !entries[entries.count - 1].hasVerb || last.trailingSlots.contains(.payer)
    {
      guard entries.allSatisfy({ $0.kind == nil }) else { return }
      endsInSharing = !entries.dropLast().contains(where: \.involvesOthers)
      // Where one person paid for them all, they were one outing.
      let isOneOuting = entries.dropLast().allSatisfy { !$0.sharing.isSpoken && $0.payers == entries[0].payers }
      if !endsInSharing, isOneOuting, entries[entries.count - 1].payers == entries[0].payers { spreadLastSharing() }
    }
  }

  /// Gives every entry the payer, the sharers and the group of the last.
  package mutating func spreadLastSharing() {
    guard let last = entries.last else { return }
    for index in entries.indices.dropLast() {
      if !entries[index].sharing.isSpoken { entries[index].sharing = last.sharing }
      if entries[index].payers.isEmpty { entries[index].payers = last.payers }
      entries[index].group = entries[index].group ?? last.group
    }
    endsInSharing = false
  }

  /// What opens the phrase covers all its entries, and one with no verb of its own continues the one before.
  private mutating func carry(from index: Int, leading: Set<Slot>) {
    let first = entries[0]
    let previous = entries[index]
    var entry = entries[index + 1]
    if leading.contains(.date) { entry.date = entry.date ?? previous.date }
    if leading.contains(.account) { entry.account = entry.account ?? first.account }
    if leading.contains(.group) { entry.group = entry.group ?? first.group }
    if !entry.hasVerb, entry.kind == nil, entry.payers.isEmpty, previous.kind == nil || previous.kind == .income {
      if leading.contains(.payer) { entry.payers = previous.payers }
      entry.kind = previous.kind
      if !leading.isDisjoint(with: [.companion, .sharer]), !entry.sharing.isSpoken { entry.sharing = first.sharing }
    }
    // "Dev paid 40 to me and 22 to Priya".
    if entry.kind == .transfer, entry.payers.isEmpty, !entry.hasVerb, previous.isPaidByOthers,
      !previous.receivers.isEmpty
    {
      entry.payers = previous.payers
    }
    // "sent Ben 10 and Anna 15", "I owe Ben 10 and Anna 15".
    if entry.kind == nil, entry.named.count == 1, let kind = previous.kind, !entry.hasVerb {
      entry.kind = kind
      entry.certainty = .sure
      entry.payers = previous.payers
      entry.receivers = previous.receivers
      entry.sharing = previous.sharing
      if previous.isPaidByOthers {
        entry.payers = entry.named
      } else if kind == .debt {
        entry.sharing.beneficiaries = entry.named
      } else {
        entry.receivers = entry.named
      }
      entry.named = []
    }
    entries[index + 1] = entry
  }
}

extension EntryDetails {
  fileprivate var involvesOthers: Bool { sharing.isSpoken || group != nil || isPaidByOthers }
  fileprivate var isPaidByOthers: Bool { !payers.isEmpty && payers != [.me] }

  /// "Priya bought my ticket, I owe her 18" tells of no more than the user's share, which is then the entry.
  fileprivate mutating func takeOwnShareAsAmount() {
    let people = sharing.companions + sharing.sharers + sharing.owners + sharing.beneficiaries + named
    guard amount == nil, payments.isEmpty, adjustments.isEmpty, isPaidByOthers, group == nil,
      people.allSatisfy({ $0 == .me }), sharing.portions.count == 1, sharing.portions[0].people == [.me],
      case .fixed(let share) = sharing.portions[0].size
    else { return }
    amount = share
    named = []
    sharing = Sharing()
    sharing.beneficiaries = [.me]
  }

  /// In "Ben ate my pasta, so he owes me 4", Ben is named only so that "he" can stand for him.
  fileprivate mutating func nameOtherSideOfDebt() {
    guard kind == .debt, named.count == 1, named != [.me] else { return }
    if payers == [.me], sharing.beneficiaries == [.pronoun(.other)] {
      sharing.beneficiaries = named
    } else if payers == [.pronoun(.other)], sharing.beneficiaries == [.me] {
      payers = named
    } else {
      return
    }
    named = []
  }

  /// Two or more names beside a price, with no other role, are those who share it.
  fileprivate mutating func takeListAsSharers() {
    guard named.count > 1, amount != nil, kind == nil, !sharing.namesPeople, sharing.portions.isEmpty,
      sharing.treat == nil,
      payers.count == 1, named.contains(payers[0])
    else { return }
    sharing.sharers = named
    named = []
  }

  fileprivate var namesNobodyElse: Bool {
    !isPaidByOthers && payments.isEmpty && receivers.isEmpty && named.isEmpty && !sharing.namesPeople
  }
}
