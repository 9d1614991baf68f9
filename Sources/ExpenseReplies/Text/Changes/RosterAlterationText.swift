import ExpenseModel
import ExpenseStore
import Grammars

/// What was done to people, groups and memberships. What goes with another alteration is left out.
struct RosterAlterationText {
  private let voice: Voice
  private var memberships: [Versions<Membership>] = []
  /// Those that were made or removed, whose members go without saying.
  private var wholeGroups: Set<Identifier> = []
  /// Those whose names changed in a merge, or in its undoing.
  private var mergedPeople: Set<Identifier> = []
  private var hasMerge = false

  init(voice: Voice, among alterations: [Alteration]) {
    self.voice = voice
    for alteration in alterations {
      switch alteration {
      case .membership(let versions): memberships.append(versions)
      case .group(let versions) where versions.before == nil || versions.after == nil:
        wholeGroups.insert(versions.latest.id)
      case .person(let versions) where versions.before?.sameAs != versions.after?.sameAs:
        mergedPeople.formUnion([versions.before?.sameAs, versions.after?.sameAs].compactMap { $0 })
      case .merged: hasMerge = true
      default: break
      }
    }
  }

  /// Whether members or weights changed in a group, which its schedules then follow.
  func hasMoves(in group: Identifier?) -> Bool { memberships.contains { $0.latest.group == group } }

  /// One clause for each group's new weights.
  var splits: [String] {
    let changed = memberships.filter { $0.before != nil && $0.after != nil && $0.before?.weight != $0.after?.weight }
    return changed.map(\.latest.group).uniqued.map { group in
      let weights = changed.map(\.latest).filter { $0.group == group }.map { name($0.person) + " " + $0.weight.text }
      return Say.didSplit(group: voice.groupName(group), weights: voice.list(weights))
    }
  }

  func clauses(_ versions: Versions<Person>) -> [String] {
    let person = versions.latest
    let shown = person.name.isEmpty ? name(person.id) : person.name
    let isToldByGroup = memberships.contains { $0.latest.person == person.id }
    guard let new = versions.after else { return isToldByGroup ? [] : [Say.didForgetPerson(name: shown)] }
    guard let old = versions.before else { return isToldByGroup ? [] : [Say.didAddPerson(name: shown)] }
    if old.sameAs != new.sameAs, let other = new.sameAs ?? old.sameAs {
      return [
        new.sameAs == nil ? Say.didPart(first: name(new.id), second: name(other)) : Say.didMergeInto(name: name(other))
      ]
    }
    guard !mergedPeople.contains(new.id) else { return [] }
    if old.name != new.name {
      if new.name.isEmpty { return [Say.didForgetName(name: old.name)] }
      return [old.name.isEmpty ? Say.didSetName(name: new.name) : Say.didRename(old: old.name, new: new.name)]
    }
    if old.isRetired != new.isRetired { return [(new.isRetired ? Say.didRemovePerson : Say.didBringBack)(shown)] }
    return [old.payTo == new.payTo ? Say.didChangeDetails(name: shown) : clause(paying: new.id, through: new.payTo)]
  }

  func clauses(_ versions: Versions<Group>) -> [String] {
    let title = voice.groupName(versions.latest.id)
    guard let new = versions.after else { return [Say.didRemoveGroup(group: title)] }
    guard let old = versions.before, !old.name.isEmpty else { return [Say.didMakeGroup(group: title)] }
    var clauses: [String] = []
    if old.name != new.name { clauses.append(Say.didRename(old: old.name, new: new.name)) }
    if old.isArchived != new.isArchived { clauses.append((new.isArchived ? Say.didArchive : Say.didReopen)(title)) }
    if old.isJoint != new.isJoint { clauses.append((new.isJoint ? Say.didPool : Say.didUnpool)(title)) }
    if old.currency != new.currency {
      clauses.append(
        new.currency.map { Say.didSettleIn(group: title, code: $0.code) } ?? Say.didSettleApart(group: title))
    }
    for (pair, ratio) in new.rates.sorted(by: { $0.key.text < $1.key.text }) where old.rates[pair] != ratio {
      let rate = RateText(voice: voice).words(Rate(from: pair.first, to: pair.second, ratio: ratio, day: voice.today))
      clauses.append(Say.didFixRate(group: title, rate: rate))
    }
    if old.rates.keys.contains(where: { new.rates[$0] == nil }) { clauses.append(Say.didUnfixRate(group: title)) }
    return clauses
  }

  func clauses(_ versions: Versions<Membership>) -> [String] {
    let membership = versions.latest
    guard !wholeGroups.contains(membership.group) else { return [] }
    // Someone who came and was merged at once would be told of under the other's name.
    let places = voice.roster.memberships(of: voice.roster.canonical(membership.person), in: membership.group)
    guard !hasMerge || versions.before != nil || places.count == 1 else { return [] }
    let person = name(membership.person)
    var clauses: [String] = []
    if versions.before?.stays ?? [] != versions.after?.stays ?? [] { clauses.append(move(of: versions)) }
    guard let new = versions.after else { return clauses }
    let old = versions.before
    if let successor = new.successor, successor != old?.successor {
      clauses.append(Say.didReplace(person: person, successor: name(successor)))
    }
    if old?.paysWith != new.paysWith, let partner = new.paysWith ?? old?.paysWith {
      clauses.append((new.paysWith == nil ? Say.didUncouple : Say.didCouple)(name(partner), person))
    }
    if old?.payTo != new.payTo { clauses.append(clause(paying: new.person, through: new.payTo)) }
    return clauses
  }

  private func move(of versions: Versions<Membership>) -> String {
    let person = name(versions.latest.person)
    let group = voice.groupName(versions.latest.group)
    guard let stay = versions.after?.stays.last else { return Say.didTakeOut(person: person, group: group) }
    if let last = stay.to { return Say.didEndStay(person: person, group: group, day: voice.date(last)) }
    let start = stay.from.map { " " + Say.didFrom(day: voice.date($0)) } ?? ""
    return (versions.before == nil ? Say.didEnrol : Say.didKeepIn)(person, group) + start
  }

  private func clause(paying person: Identifier, through link: String?) -> String {
    link.map { Say.didSetPayTo(person: name(person), link: voice.excerpt($0)) }
      ?? Say.didRemovePayTo(person: name(person))
  }

  private func name(_ person: Identifier) -> String { voice.name(voice.roster.canonical(person)) }
}
