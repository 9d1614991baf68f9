import ExpenseModel
import IntentParser

/// Setting, dropping and asking about savings goals.
struct Goals: Capability {
  let turn: Turn

  static func access(for intent: GoalIntent) -> Access { intent.action == .status ? .reads : .changes }

  func run(_ intent: GoalIntent) throws -> Step {
    guard intent.action != .status else { return .done(.goal(try status(intent))) }
    if let leftover = intent.leftover { throw Refusal.unplaced(leftover) }
    let goals = try turn.roster.goals
    guard let name = intent.name ?? (goals.count == 1 ? goals[0].name : nil) else { throw turn.speech.notUnderstood }
    guard intent.action != .set else { return .done(.goal(try set(name, intent))) }
    var goal = try turn.goals.existing(name)
    guard let title = intent.title else {
      try turn.perform(.removeGoal(goal))
      return .done(.goal(.removed(try turn.goals.standing(goal))))
    }
    goal.name = title
    return .done(.goal(try store(goal)))
  }

  private func status(_ intent: GoalIntent) throws -> GoalOutcome {
    let group = try turn.names.groupID(intent.group)
    let goals = try intent.name.map { [try turn.goals.existing($0)] } ?? turn.roster.goals
    return .status(try goals.filter { group == nil || $0.scope == group }.map(turn.goals.standing))
  }

  /// A goal that is said again keeps what was saved, and whatever is not said anew.
  private func set(_ name: String, _ intent: GoalIntent) throws -> GoalOutcome {
    let old = try turn.roster.goals.first { goal in goal.spokenNames.contains { Words($0).match(Words(name)) } }
    guard let amount = try amount(of: intent, keeping: old?.amount) else { throw howMuch(intent) }
    if let old, intent.mayBeContribution, intent.deadline == nil, amount.minor * 2 < old.amount.minor {
      try turn.confirm(.lowersGoal, asking: .lowersGoal(old, to: amount))
    }
    let scope = try intent.isPersonal ? nil : turn.names.groupID(intent.group) ?? turn.accounts.jointGroup(nil)
    var goal = old ?? Goal(id: turn.books.newID(), scope: scope, name: name, amount: amount)
    goal.amount = amount
    if old == nil { goal.position = try turn.roster.goals.count }
    if let spoken = intent.deadline { goal.deadline = try deadline(spoken) }
    return try store(goal)
  }

  /// What has been saved is in the goal's currency, so that stays.
  private func amount(of intent: GoalIntent, keeping old: Money?) throws -> Money? {
    guard let spoken = intent.amount else { return old }
    let currency = try turn.currencies.named(spoken.currencies) ?? old?.currency ?? turn.currencies.namedOrHome()
    try EntryCurrency(turn: turn, index: 0).adoptAsHomeIfNone(currency)
    let amount = try turn.amounts.money(spoken, in: currency, isCostly: true).positive()
    return try turn.currencies.converted(amount, to: old?.currency ?? currency)
  }

  private func howMuch(_ intent: GoalIntent) -> Prompt {
    Prompt(.budget(.limitAmount)).accepting { request, reading, _ in
      guard let details = reading.intent.detailsAsAnswer, details.wording.description == nil, reading.strays.isEmpty
      else { return false }
      var answered = intent
      answered.amount = details.amount
      answered.deadline = details.date ?? intent.deadline
      request.intent = .goal(answered)
      return details.amount != nil
    }
  }

  private func deadline(_ spoken: SpokenDate) throws -> Day {
    let day: Day
    if spoken.month == nil, spoken.day == nil, let year = spoken.year {
      day = Day(year: year, month: 12, clamping: 31)
    } else if spoken.day == nil, let month = spoken.month {
      let isYearAhead = spoken.relation == .future && month == turn.today.month
      day = turn.periods.comingMonth(month, year: spoken.year ?? (isYearAhead ? turn.today.year + 1 : nil)).upperBound
    } else {
      day = try turn.days.day(spoken, .ahead)
    }
    guard day >= turn.today else { throw Refusal.household(.goalInPast(day)) }
    return day
  }

  private func store(_ goal: Goal) throws -> GoalOutcome {
    try turn.perform(.setGoal(goal))
    return .set(try turn.goals.standing(goal))
  }
}
