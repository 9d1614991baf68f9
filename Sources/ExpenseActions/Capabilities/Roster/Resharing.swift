import ExpenseModel
import ExpenseStore

/// Puts right the entries that were made before a move was known. That is offered, and never done unasked: a hotel
/// that was entered late may well be the leaver's too.
struct Resharing {
  let turn: Turn
  let group: Identifier

  func offer() throws -> [RosterOutcome] {
    let stale = try staleEntries().map(\.old)
    return stale.isEmpty ? [] : [.mayReshare(group, count: stale.count, totals: stale.map(\.amount).totals())]
  }

  func reshare() throws -> [Outcome] {
    let stale = try staleEntries()
    guard !stale.isEmpty else { throw Refusal.group(.nothingToReshare(group)) }
    let stored = try turn.perform(.reviseAll(stale.map(\.old), to: stale.map(\.new))).entries
    guard stored.count > 1 else { return try ReadBack(context: turn).edited(stored) }
    return stored.map { .entry(.swept($0, isDeleted: false)) } + [.entry(.summary(Sweep(stored, isDeletion: false)))]
  }

  /// Those that name no sharers, and are not shared by the members of their days.
  private func staleEntries() throws -> [(old: Entry, new: Entry)] {
    let roster = try turn.roster
    var filter = EntryFilter()
    filter.pool = .group(group)
    filter.kinds = [.expense, .refund]
    var stale: [(old: Entry, new: Entry)] = []
    try turn.books.forEachEntry(filter, .oldestFirst) { entry in
      let members = roster.members(of: group, on: entry.day)
      var new = entry
      if !members.isEmpty,
        try new.reshare(from: membersWhenMade(entry, now: members, in: roster), to: members, in: roster)
      {
        stale.append((entry, new))
      }
      return true
    }
    return stale
  }

  /// Where an entry left people out, someone who has joined since cannot be told from them.
  private func membersWhenMade(_ entry: Entry, now members: [Identifier], in roster: Roster) -> [Identifier] {
    let sharers = entry.split?.parts.map(\.person) ?? []
    let founders = members.filter { roster.membership(of: $0, in: group)?.stays.first?.from == nil }
    return (sharers + (entry.split?.reach == .members ? members : founders)).uniqued
  }
}
