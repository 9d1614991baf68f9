import ExpenseActions
import ExpenseModel
import Grammars

/// What is said of people and groups.
struct RosterText {
  let voice: Voice

  func passage(_ outcome: RosterOutcome) -> Passage {
    switch outcome {
    case .created(let group): Passage(Say.groupCreated(group: voice.groupName(group), people: members(group)))
    case .opened(let group): Passage(Say.groupOpened(group: voice.groupName(group), people: members(group)))
    case .closed: Passage(Say.groupClosed)
    case .added(let person, let group, let wasThere):
      Passage(added(voice.properName(person), to: group, wasThere: wasThere))
    case .removed(let person, let group?):
      Passage(Say.personRemovedFrom(person: voice.name(person), group: voice.groupName(group)))
    case .removed(let person, nil): Passage(Say.personRemoved(person: voice.name(person)))
    case .renamedGroup(let group, let old): Passage(Say.renamed(old: old, new: voice.groupName(group)))
    case .renamedPerson(let person, let old): Passage(Say.renamed(old: old, new: voice.properName(person)))
    case .nicknamed(let person, let nickname):
      Passage(Say.nicknamed(person: voice.properName(person), nickname: nickname))
    case .merged(let old, let person): Passage(Say.merged(old: old, person: voice.properName(person)))
    case .archived(let group): Passage(Say.groupArchived(group: voice.groupName(group)))
    case .restored(let group): Passage(Say.groupRestored(group: voice.groupName(group)))
    case .weighed(let group): Passage(Say.standingSplit(group: voice.groupName(group), shares: weights(in: group)))
    case .pooled(let group): Passage(pooling(of: group))
    case .mayGather(let group, let limits, let schedules):
      Passage(Say.mayGather(plans: plans(limits: limits, schedules: schedules), group: voice.groupName(group)))
    case .gathered(let group, let limits, let schedules):
      Passage(
        Say.gathered(names: plans(limits: limits.count, schedules: schedules.count), group: voice.groupName(group)))
    case .household(let group): Passage(Say.householdSet(group: voice.groupName(group), people: members(group)))
    case .supported(let person, _): Passage(Say.supported(person: voice.properName(person)))
    case .moved(let move): MoveText(voice: voice).passage(move)
    case .followed(let consequences): MoveText(voice: voice).passage(consequences)
    case .mayReshare(let group, let count, let totals):
      Passage(Say.mayReshare(count: count, total: voice.plain(totals), group: voice.groupName(group)))
    case .coupled(let people, let group):
      Passage(
        Say.coupled(
          people: voice.names(people).sentenceCased, group: voice.groupName(group), first: voice.name(people[0])))
    case .uncoupled(let people, let group):
      Passage(Say.uncoupled(people: voice.names(people).sentenceCased, group: voice.groupName(group)))
    case .settlesIn(let group, _): Passage(currency(of: group))
    case .groups: groups()
    case .people(let group): people(in: group)
    }
  }

  private func members(_ group: Identifier) -> String {
    voice.list(voice.roster.comingMembers(of: group).map { MoveText(voice: voice).member($0, of: group) })
  }

  private func currency(of group: Identifier) -> String {
    let name = voice.groupName(group)
    return voice.roster.group(group)?.currency.map { Say.settlesIn(group: name, code: $0.code) }
      ?? Say.settlesApart(group: name)
  }

  private func plans(limits: Int, schedules: Int) -> String {
    let counts = [(limits, Say.countedLimits), (schedules, Say.countedSchedules)]
    return voice.list(counts.filter { count, _ in count > 0 }.map { count, template in template(count) })
  }

  private func added(_ person: String, to group: Identifier?, wasThere: Bool) -> String {
    guard let group = group.map(voice.groupName) else {
      return wasThere ? Say.personKnown(person: person) : Say.personAdded(person: person)
    }
    return wasThere
      ? Say.personAlreadyIn(person: person, group: group) : Say.personAddedTo(person: person, group: group)
  }

  private func weights(in group: Identifier) -> String {
    let members = voice.roster.comingMembers(of: group)
    let weights = members.map { voice.roster.weight(of: $0, in: group) }
    guard Set(weights).count != 1 else { return Say.evenly }
    return voice.list(zip(members, weights).map { person, weight in "\(voice.name(person)) \(Digits.decimal(weight))" })
  }

  private func pooling(of group: Identifier) -> String {
    let isJoint = voice.roster.isJoint(group)
    return isJoint ? Say.groupJoint(group: voice.groupName(group)) : Say.groupSeparate(group: voice.groupName(group))
  }

  private func groups() -> Passage {
    let groups = voice.roster.groups
    guard !groups.isEmpty else { return Passage(Say.noGroups) }
    var table = Table(.left, .shrinking, .left)
    for group in groups {
      var marks: [String] = []
      if group.id == voice.context.openGroup { marks.append(Say.markOpen) }
      if group.isJoint { marks.append(Say.markJoint) }
      if group.isArchived { marks.append(Say.markArchived) }
      table.add(Line(group.name, .bold), Line(members(group.id)), Line(marks.joined(separator: ", "), .dim))
    }
    return Passage(said: Say.groupsAre(groups: voice.list(groups.map(\.name))), shown: table.lines(on: voice.screen))
  }

  private func people(in group: Identifier?) -> Passage {
    let people = voice.roster.people(in: group)
    let listed = group.map(members) ?? voice.names(people)
    let said = group.map { Say.membersAre(group: voice.groupName($0), people: listed) } ?? Say.peopleAre(people: listed)
    guard people.count > Voice.longestList else { return Passage(said) }
    return Passage(said: said, shown: people.map { Line(voice.properName($0)) })
  }
}
