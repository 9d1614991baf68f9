import ExpenseActions
import ExpenseModel

/// The fields of actions on people and groups.
struct RosterJSON {
  let terms: JSONTerms

  func fields(of outcome: RosterOutcome) -> JSON {
    switch outcome {
    case .created(let id), .opened(let id): group(id)
    case .closed, .mayGather, .mayReshare, .followed: [:]
    case .moved(let move):
      person(move.person, in: move.group).followed(by: ["from": JSON(move.stay.from), "to": JSON(move.stay.to)])
    case .coupled(_, let id), .uncoupled(_, let id): group(id)
    case .settlesIn(let id, _): group(id).followed(by: ["currency": JSON(currency: terms.roster.group(id)?.currency)])
    case .household(let id): group(id)
    case .gathered(let id, let limits, let schedules):
      group(id).followed(by: [
        "limits": JSON(strings: limits.map(\.scriptName)), "schedules": JSON(strings: schedules.map(\.name)),
      ])
    case .renamedGroup(let id, _), .archived(let id), .restored(let id), .weighed(let id), .pooled(let id): group(id)
    case .added(let id, let group, _), .removed(let id, let group): person(id, in: group)
    case .renamedPerson(let id, _), .nicknamed(let id, _), .merged(_, let id), .supported(let id, _):
      person(id, in: nil)
    case .groups: ["groups": .array(terms.roster.groups.map(listed))]
    case .people(let group): ["group": terms.group(group), "people": terms.people(terms.roster.people(in: group))]
    }
  }

  private func group(_ id: Identifier) -> JSON {
    ["group": terms.group(id), "members": terms.people(terms.roster.members(of: id))]
  }

  private func listed(_ listed: Group) -> JSON {
    group(listed.id).followed(by: ["archived": .bool(listed.isArchived), "joint": .bool(listed.isJoint)])
  }

  private func person(_ id: Identifier, in group: Identifier?) -> JSON {
    ["person": terms.person(id), "group": terms.group(group)]
  }
}
