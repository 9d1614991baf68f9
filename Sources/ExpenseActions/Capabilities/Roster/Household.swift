import ExpenseModel
import Grammars
import IntentParser

/// Sets up a couple's shared money in one go, and those whom they pay for.
struct Household {
  let turn: Turn
  let intent: RosterIntent

  private var enrolment: Enrolment { Enrolment(turn: turn) }

  func setUp() throws -> [RosterOutcome] {
    if let name = intent.ownName { try enrolment.rename(turn.user, to: name) }
    let user = try turn.user
    let partners = try intent.people.map { try enrolment.person($0, strangers: .add) }.uniqued.filter { $0 != user }
    let known = try turn.roster.groups.map(\.id)
    var group = try groupMeant(with: partners)
    for partner in partners { try turn.perform(.enrol(partner, in: group.id)) }
    if let relation = intent.name, partners.count == 1 {
      try enrolment.change(partners[0]) { $0.relation = relation.folded }
    }
    group.isJoint = true
    try turn.perform(.setGroup(group))
    try turn.perform(.remember(.openGroup(group.id)))
    return try [known.contains(group.id) ? .pooled(group.id) : .household(group.id)] + addDependants()
      + Gathering(turn: turn, group: group.id).offer()
  }

  /// Someone who still owes cannot become one, since their debt would be left with nobody to pay it.
  func addDependants() throws -> [RosterOutcome] {
    try intent.sharing.beneficiaries.map { spoken in
      let isNew = try turn.names.unknownName(spoken) != nil
      let person = try enrolment.person(spoken, strangers: .add)
      guard try person != turn.user else { throw Refusal.samePerson }
      let open = try turn.debts.owings(in: nil).filter { $0.from == person || $0.to == person }
      guard open.isEmpty else { throw Refusal.stillOwing(open) }
      try enrolment.change(person) { $0.role = .dependant }
      return .supported(person, isNew: isNew)
    }
  }

  /// The group that is named; with no partner named the open one; and else Home, if it has nobody else in it.
  private func groupMeant(with partners: [Identifier]) throws -> Group {
    if intent.group != nil || partners.isEmpty { return try GroupChanges(turn: turn, intent: intent).groupMeant() }
    let roster = try turn.roster
    let name = intent.title ?? Say.householdGroup
    guard let existing = roster.group(.known(name)) else {
      return Group(id: try enrolment.createGroup(named: name), name: name.asName)
    }
    guard Set(roster.members(of: existing.id)).isSubset(of: partners + [roster.user]) else {
      throw Refusal.nameTaken(existing.name)
    }
    return existing
  }
}
