import ExpenseModel
import ExpenseStore
import IntentParser

/// Moves the user's own limits and schedules into a group. A record never changes its scope, so each is made anew.
struct Gathering {
  let turn: Turn
  let group: Identifier

  func offer() throws -> [RosterOutcome] {
    let limits = try ownLimits().count
    let schedules = try ownSchedules().count
    return limits + schedules == 0 ? [] : [.mayGather(into: group, limits: limits, schedules: schedules)]
  }

  func gather(_ intent: RosterIntent) throws -> RosterOutcome {
    var limits = try intent.options.contains(.limits) ? ownLimits() : []
    var schedules = try intent.options.contains(.schedules) ? ownSchedules() : []
    if let name = intent.name {
      limits = try turn.limits.named(name, among: limits)
      schedules = Words(name).pick(from: schedules) { Words(folded: $0.words) }
    }
    guard !limits.isEmpty || !schedules.isEmpty else { throw Refusal.household(.nothingToGather(into: group)) }
    return .gathered(into: group, limits: try limits.map(move), schedules: try schedules.map(move))
  }

  private func ownLimits() throws -> [Limit] { try turn.limits.all().filter { $0.scope == nil } }

  /// One that involves someone outside the group stays where it is.
  private func ownSchedules() throws -> [Schedule] {
    let roster = try turn.roster
    return try turn.books.all(Schedule.self).filter { schedule in
      schedule.scope == nil && Set(schedule.people.map(roster.canonical)).isSubset(of: roster.members(of: group))
    }
  }

  /// What was spent outside the group so far stays spent, and what is in it now counts whole.
  private func move(_ old: Limit) throws -> Limit {
    let id = Identifier(naming: "limit " + old.name.ruleWords, within: group)
    guard var limit = Limit(id: id, scope: group, fields: old.fields) else { return old }
    let outside = try turn.limits.spentOutside(group, against: old)
    if outside != 0 { limit.moves.append(Limit.Move(id: turn.books.newID(), day: turn.today, minor: -outside)) }
    try turn.perform(.removeLimit(old))
    try turn.perform(.setLimit(limit))
    return limit
  }

  /// It starts with the first bill that has no entry yet.
  private func move(_ old: Schedule) throws -> Schedule {
    guard var schedule = Schedule(id: turn.books.newID(), scope: group, fields: old.fields) else { return old }
    let earliestOpen = old.postsItself ? turn.today : turn.today - BillResolver.daysOverdue
    let start = earliestOpen.adding(months: -1)
    for day in old.days(from: start).prefix(while: { $0 <= turn.today }) {
      if try !turn.bills.isOpen(old, on: day) { schedule.close(day) }
    }
    schedule.from = max(old.from, start)
    if old.purpose == .expense, old.split.parts.count == 1 {
      schedule.split = try turn.roster.standingSplit(of: group, among: turn.roster.members(of: group))
    }
    try turn.perform(.removeSchedule(old))
    try turn.perform(.setSchedule(schedule))
    try Posting(turn: turn).refreshAgenda()
    return schedule
  }
}
