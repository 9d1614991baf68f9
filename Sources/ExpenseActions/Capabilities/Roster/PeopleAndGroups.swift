import ExpenseModel
import IntentParser

/// Who is in the books, and in which groups.
struct PeopleAndGroups: Capability {
  let turn: Turn

  static func access(for intent: RosterIntent) -> Access {
    switch intent.action {
    case .groups, .people: .reads
    case .create, .open, .close, .add, .remove, .rename, .nickname, .merge: .changes
    case .archive, .restore, .weigh, .join, .separate, .household, .support, .gather: .changes
    case .replace, .couple, .uncouple, .currency, .reshare: .changes
    }
  }

  func run(_ intent: RosterIntent) throws -> Step {
    if let leftover = intent.leftover, !intent.bearsLeftover { throw Refusal.unplaced(leftover) }
    if let day = intent.date ?? intent.start ?? intent.until, !intent.bearsDays { throw Refusal.unplaced(day.text) }
    guard intent.action != .reshare else {
      return .done(try Resharing(turn: turn, group: GroupChanges(turn: turn, intent: intent).groupMeant().id).reshare())
    }
    return .done(try outcomes(of: intent).map(Outcome.roster))
  }

  private func outcomes(of intent: RosterIntent) throws -> [RosterOutcome] {
    let groups = GroupChanges(turn: turn, intent: intent)
    let people = PersonChanges(turn: turn, intent: intent)
    switch intent.action {
    case .create: return [try groups.create()]
    case .open: return [try groups.open()]
    case .close: return [try groups.close()]
    case .archive: return [.archived(try groups.change { $0.isArchived = true })]
    case .restore: return [.restored(try groups.change { $0.isArchived = false })]
    case .join:
      let group = try groups.change { $0.isJoint = true }
      return try [.pooled(group)] + Gathering(turn: turn, group: group).offer()
    case .household: return try Household(turn: turn, intent: intent).setUp()
    case .support: return try Household(turn: turn, intent: intent).addDependants()
    case .gather: return [try Gathering(turn: turn, group: groups.groupMeant().id).gather(intent)]
    case .separate: return [.pooled(try groups.change { $0.isJoint = false })]
    case .weigh: return try groups.setStandingSplit()
    case .currency: return [try groups.setCurrency()]
    case .replace: return try people.replace()
    case .couple, .uncouple: return [try people.couple(intent.action == .couple)]
    case .rename: return [try intent.people.first.map(people.rename) ?? groups.rename()]
    case .add: return try people.add()
    case .remove: return try people.remove()
    case .nickname: return [try people.nickname()]
    case .merge: return [try people.merge()]
    case .reshare: return try Resharing(turn: turn, group: groups.groupMeant().id).offer()
    case .groups: return [.groups]
    case .people: return [.people(group: try turn.names.groupInView(intent.group))]
    }
  }
}

extension RosterIntent {
  fileprivate var bearsDays: Bool { [.add, .remove, .replace].contains(action) }

  /// Words left over change nothing in these, or are the name of a new group.
  fileprivate var bearsLeftover: Bool {
    [.groups, .people, .open, .close].contains(action) || (action == .create && title == nil)
  }
}
