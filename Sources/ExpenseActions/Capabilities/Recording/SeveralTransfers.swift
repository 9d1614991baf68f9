import ExpenseModel
import IntentParser

/// Makes a transfer for each person of "Anna and Ben both paid me 50" and "everyone put 50 in the kitty".
struct SeveralTransfers {
  let turn: Turn

  /// Nil if every transfer in the phrase has one person at each end.
  func spelledOut(_ intent: RecordIntent) throws -> RecordIntent? {
    guard intent.entries.contains(where: \.isAmongSeveral) else { return nil }
    let entries = try intent.entries.enumerated().flatMap { index, details in
      try details.isAmongSeveral ? transfers(for: Draft(turn: turn, details: details, index: index)) : [details]
    }
    return RecordIntent(entries: entries)
  }

  private func transfers(for draft: Draft) throws -> [EntryDetails] {
    let details = draft.details
    let arePayers = details.payers.count > 1 || details.payers.contains(where: \.isCollective)
    let several = arePayers ? details.payers : details.receivers
    let otherEnd = arePayers ? details.receivers : details.payers
    guard otherEnd.count <= 1, !otherEnd.contains(where: \.isCollective) else { throw Refusal.transferAmongSeveral }
    let group = try draft.groupInPlay()
    let people = try people(several, of: draft, in: group, facing: otherEnd.first ?? .me)
    let roster = try turn.roster
    func transfer(of person: Identifier, _ amount: Money?) -> EntryDetails {
      var one = details
      one.each = nil
      one.sharing = Sharing()
      one.amount = amount.map(SpokenAmount.init)
      if arePayers { one.payers = [roster.spoken(person)] } else { one.receivers = [roster.spoken(person)] }
      return one
    }
    guard let spoken = details.amount else {
      guard details.isShare else { throw Prompt(.amount(.transfer), index: draft.index) }
      let shares = people.map { transfer(of: $0, nil) }
      // "everyone paid their share" is not of whoever paid the bill.
      let owed = try shares.compactMap { try ShareOfBill(context: turn, details: $0).asTransfer() }
      return several.contains(where: \.isCollective) && !owed.isEmpty ? owed : shares
    }
    let currency = try draft.currency(in: group, on: turn.days.ofEntry(details.date, index: draft.index))
    let amount = try turn.amounts.money(spoken, in: currency, index: draft.index).positive()
    let shares = try shares(of: amount, among: people, in: draft, isEach: several == [.pronoun(.everyone)])
    return shares.map { transfer(of: $0.person, Money($0.minor, currency)) }
  }

  private func people(
    _ spoken: [SpokenPerson], of draft: Draft, in group: Identifier?, facing other: SpokenPerson
  ) throws -> [Identifier] {
    guard spoken.contains(where: \.isCollective) else {
      // A new name must be known before the phrase starts afresh.
      return try spoken.map { try turn.names.person($0) }.uniqued
    }
    guard let group else { throw Prompt(.counterpart, index: draft.index) }
    let left = try draft.people(draft.details.sharing.excluded + [other])
    let people = try draft.members(of: group).filter { !left.contains($0) }
    guard !people.isEmpty else { throw Refusal.nobodyLeft }
    return people
  }

  /// With no "each", two people may have paid the amount between them. Those who pay as one surely did.
  private func shares(of amount: Money, among people: [Identifier], in draft: Draft, isEach: Bool) throws -> [Share] {
    let each = people.map { Share($0, amount.minor) }
    guard !isEach, draft.details.each == nil, people.count > 1 else { return each }
    let partners = try draft.groupInPlay().map(turn.roster.partners) ?? [:]
    if Set(people.map { partners[$0] ?? $0 }).count == 1 { return [each[0]] }
    let decision = Decision.meansLarger(draft.details.amount?.text ?? "")
    guard let isEach = turn.answers.decisions[decision] else {
      throw Prompt(.isEach(amount), index: draft.index, deciding: decision)
    }
    return try isEach ? each : SplitRule(parts: people.map { SplitRule.Part($0) }).divide(amount.minor).shares
  }
}

extension EntryDetails {
  /// It is a transfer with several people at one end.
  var isAmongSeveral: Bool {
    entryKind == .transfer && kind != .move
      && (payers.count > 1 || receivers.count > 1 || (payers + receivers).contains(where: \.isCollective))
  }
}
