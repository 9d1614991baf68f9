import ExpenseModel
import ExpenseStore
import IntentParser

/// Gives a refund the group, the split and the account of the purchase that it names.
struct RefundedPurchase {
  /// How far back a purchase is looked for.
  private static let days = 365
  private static let searchLimit = 2000

  let turn: Turn
  let details: EntryDetails

  func passSplit(to refund: inout Entry) throws {
    var sharing = details.sharing
    sharing.isSplit = false
    guard refund.kind == .refund, !sharing.isSpoken, details.group == nil, !details.isPersonal,
      let purchase = try purchase(of: refund)
    else { return }
    // Money goes back the way that it came.
    if refund.links.isEmpty, refund.paid.people == purchase.paid.people, purchase.charged == nil {
      refund.links[.on] = purchase.links[.on]
    }
    if Words(refund.description).essential.match(Words(purchase.description).essential) {
      refund.parts = purchase.parts.scaled(to: refund.amount.minor)
    }
    guard try isShared(purchase), try canTakeEntries(purchase) else { return }
    refund.group = purchase.group
    try refund.divide(by: SplitRule(inProportionTo: purchase.owed))
  }

  /// It asks only where those that fit were shared in different ways.
  private func purchase(of refund: Entry) throws -> Entry? {
    if let chosen = try turn.answers.entry.flatMap(turn.books.entry) { return chosen }
    let found = try purchases(namedBy: refund)
    guard let newest = found.first else { return nil }
    guard found.allSatisfy({ $0.group == newest.group && Set($0.owed.people) == Set(newest.owed.people) }) else {
      throw turn.entries.which(of: found, for: EditIntent.Target())
    }
    return newest
  }

  private func purchases(namedBy refund: Entry) throws -> [Entry] {
    let words = Words(refund.description).essential
    var filter = EntryFilter()
    filter.kinds = [.expense]
    filter.currency = refund.amount.currency
    filter.period = Period((refund.day - Self.days)...refund.day)
    var found: [Entry] = []
    try turn.books.forEachEntry(filter, .newestFirst, limit: Self.searchLimit) { entry in
      let bought = Words(entry.description).essential
      let isNamed =
        words.mention(bought) || bought.mention(words)
        || (entry.group != nil && entry.group == refund.group && bought.all.last.map(words.all.contains) == true)
      if isNamed, entry.amount.minor >= refund.amount.minor { found.append(entry) }
      return true
    }
    return found
  }

  private func isShared(_ purchase: Entry) throws -> Bool { try purchase.owed.people != [turn.user] }

  /// A group that is archived, or that a sharer was removed from, takes no refund unasked.
  private func canTakeEntries(_ purchase: Entry) throws -> Bool {
    guard let group = try turn.roster.group(purchase.group) else { return true }
    let roster = try turn.roster
    let members = roster.members(of: group.id) + roster.members(of: group.id, on: purchase.day)
    return !group.isArchived
      && Set(purchase.owed.people).isSubset(of: members.filter { roster.person($0)?.isRetired == false })
  }
}
