import ExpenseModel
import ExpenseStore

/// Changes who is in a group and on what terms, and has its schedules follow.
struct Moves {
  let turn: Turn
  let group: Identifier

  /// Whether anything has happened in it yet. Until then, people are only being gathered.
  var hasBegun: Bool {
    get throws {
      var filter = EntryFilter()
      filter.pool = .group(group)
      return try !turn.books.entries(filter, .lastMadeFirst, limit: 1).isEmpty
    }
  }

  /// Takes in someone whom an entry of that day names.
  func admit(_ person: Identifier, on day: Day) throws {
    let first = try hasBegun ? min(day, turn.today) : nil
    _ = try following(from: turn.today) { try join(person, on: first) }
  }

  /// With no day, they have always been there.
  func join(_ person: Identifier, on first: Day?) throws {
    let roster = try turn.roster
    var membership = roster.membershipOrNew(of: person, in: group)
    if !roster.comingMembers(of: group).contains(person) { membership.weight = usualWeight(in: roster) }
    membership.join(on: first)
    try turn.perform(.setMembership(membership))
  }

  func change(_ person: Identifier, _ change: (inout Membership) -> Void) throws {
    for var membership in try turn.roster.memberships(of: person, in: group) {
      change(&membership)
      try turn.perform(.setMembership(membership))
    }
  }

  /// Makes a change that holds from a day on.
  func following(from first: Day, _ change: () throws -> Void) throws -> Consequences {
    let before = try turn.roster
    let schedules = try turn.books.all(Schedule.self).filter { $0.scope == group }
    try change()
    var consequences = Consequences(group: group)
    for schedule in schedules { consequences.bills += try follow(schedule, from: first, after: before) }
    return consequences
  }

  /// Beside weights such as 50, 25 and 25, a weight of one would be next to nothing.
  private func usualWeight(in roster: Roster) -> Ratio {
    let weights = roster.members(of: group).map { roster.weight(of: $0, in: group) }.filter(\.isPositive)
    let ordered = weights.sorted { (try? $0 - $1)?.isNegative == true }
    return ordered.isEmpty ? .one : ordered[(ordered.count - 1) / 2]
  }

  private func follow(_ stored: Schedule, from first: Day, after before: Roster) throws -> [Consequences.NextBill] {
    var schedule = stored
    schedule.split.reach = stored.split.reach(among: before.members(of: group), of: group, in: before)
    let day = try turn.bills.nextOpenDay(of: schedule, from: max(first, turn.today))
    let old = day.flatMap { schedule.terms(on: $0, in: before) }
    // The first release posts by the stored split, so that is kept to today's members.
    if schedule.changes.isEmpty, let present = try schedule.terms(on: turn.today, in: turn.roster),
      schedule.split.reach == .standing || schedule.from <= turn.today
    {
      schedule.split = present.split
    }
    try turn.perform(.setSchedule(schedule))
    guard day != nil, schedule.purpose != .income else { return [] }
    let bill = try turn.bills.bill(schedule, on: day)
    let isChanged = bill.isBlocked ? old != nil : old?.split.parts != bill.schedule.split.parts
    return [Consequences.NextBill(bill: bill, isChanged: isChanged)]
  }
}
