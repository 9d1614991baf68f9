import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  func passage(_ outcome: RosterOutcome) -> Passage {
    let roster = context.roster
    func members(_ group: Identifier) -> String { names(roster.members(of: group)) }
    switch outcome {
    case .created(let group): return Passage(Say.groupCreated(group: groupName(group), people: members(group)))
    case .opened(let group): return Passage(Say.groupOpened(group: groupName(group), people: members(group)))
    case .closed: return Passage(Say.groupClosed)
    case .added(let id, let group, let wasThere):
      let person = properName(id)
      guard let group = group.map(groupName) else {
        return Passage(wasThere ? Say.personKnown(person: person) : Say.personAdded(person: person))
      }
      return Passage(
        wasThere ? Say.personAlreadyIn(person: person, group: group) : Say.personAddedTo(person: person, group: group))
    case .removed(let person, let group):
      return Passage(
        group.map { Say.personRemovedFrom(person: name(person), group: groupName($0)) }
          ?? Say.personRemoved(person: name(person)))
    case .renamedGroup(let group, let old): return Passage(Say.renamed(old: old, new: groupName(group)))
    case .renamedPerson(let person, let old): return Passage(Say.renamed(old: old, new: properName(person)))
    case .nicknamed(let person, let nickname):
      return Passage(Say.nicknamed(person: properName(person), nickname: nickname))
    case .merged(let old, let person): return Passage(Say.merged(old: old, person: properName(person)))
    case .archived(let group): return Passage(Say.groupArchived(group: groupName(group)))
    case .restored(let group): return Passage(Say.groupRestored(group: groupName(group)))
    case .weighed(let group):
      let weights = roster.members(of: group).map { (person: $0, weight: roster.weight(of: $0, in: group)) }
      let shares =
        Set(weights.map(\.weight)).count == 1
        ? Say.evenly : list(weights.map { name($0.person) + " " + number($0.weight) })
      return Passage(Say.standingSplit(group: groupName(group), shares: shares))
    case .pooled(let group):
      return Passage(
        roster.group(group)?.isJoint == true
          ? Say.groupJoint(group: groupName(group)) : Say.groupSeparate(group: groupName(group)))
    case .groups:
      guard !roster.groups.isEmpty else { return Passage(Say.noGroups) }
      var table = Table(.left, .shrinking, .left)
      for group in roster.groups {
        let marks = [
          group.id == context.openGroup ? Say.markOpen : nil, group.isJoint ? Say.markJoint : nil,
          group.isArchived ? Say.markArchived : nil,
        ]
        table.add(
          Line(group.name, .bold), Line(members(group.id)), Line(marks.compactMap { $0 }.joined(separator: ", "), .dim))
      }
      return Passage(said: Say.groupsAre(groups: list(roster.groups.map(\.name))), shown: table.lines(on: screen))
    case .people(let group):
      let people = people(in: group)
      let said =
        group.map { Say.membersAre(group: groupName($0), people: members($0)) } ?? Say.peopleAre(people: names(people))
      return people.count > 8 ? Passage(said: said, shown: people.map { Line(properName($0)) }) : Passage(said)
    }
  }

  func action(_ outcome: RosterOutcome) -> JSON {
    func group(_ type: String, _ id: Identifier) -> JSON {
      ["type": JSON(type), "group": json(group: id), "members": .array(people(in: id).map { JSON(properName($0)) })]
    }
    func person(_ type: String, _ id: Identifier, in group: Identifier? = nil) -> JSON {
      ["type": JSON(type), "person": JSON(properName(id)), "group": json(group: group)]
    }
    return switch outcome {
    case .created(let id): group("group.create", id)
    case .opened(let id): group("group.open", id)
    case .closed: ["type": "group.close"]
    case .renamedGroup(let id, _), .archived(let id), .restored(let id), .weighed(let id), .pooled(let id):
      group("group.edit", id)
    case .added(let id, let group, _): person("person.add", id, in: group)
    case .removed(let id, let group): person("person.remove", id, in: group)
    case .renamedPerson(let id, _), .nicknamed(let id, _), .merged(_, let id): person("person.edit", id)
    case .groups:
      [
        "type": "group.list",
        "groups": .array(
          context.roster.groups.map {
            [
              "group": JSON($0.name), "members": group("", $0.id)["members"], "archived": .bool($0.isArchived),
              "joint": .bool($0.isJoint),
            ]
          }),
      ]
    case .people(let group):
      [
        "type": "person.list", "group": json(group: group),
        "people": .array(people(in: group).map { JSON(properName($0)) }),
      ]
    }
  }

  private func people(in group: Identifier?) -> [Identifier] {
    group.map(context.roster.members) ?? context.roster.inOrder(Set(context.roster.people.map(\.id) + [user]))
  }
}
