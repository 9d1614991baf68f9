import ExpenseModel
import ExpenseStore
import IntentParser

/// Adding, removing and renaming people.
struct PersonChanges {
  let turn: Turn
  let intent: RosterIntent

  private var enrolment: Enrolment { Enrolment(turn: turn) }

  private var days: MoveDays { MoveDays(context: turn, intent: intent) }

  func add() throws -> [RosterOutcome] {
    guard !intent.people.isEmpty else { throw turn.speech.notUnderstood }
    let group = try days.isDated ? groupMeant(with: []) : turn.names.groupInView(intent.group)
    if let group {
      let people = try intent.people.flatMap { spoken in
        try spoken.isCollective ? turn.roster.members(of: group) : [enrolment.person(spoken, strangers: .add)]
      }
      return try MemberChanges(turn: turn, intent: intent, group: group).add(people)
    }
    return try intent.people.map { spoken in
      // "add Ana" beside Anna, with no group to put Anna in, can only be someone new.
      var spoken = spoken
      if case .like(_, let typed) = spoken { spoken = .stranger(typed) }
      let wasKnown = try !turn.roster.candidates(for: spoken).isEmpty
      return .added(try enrolment.person(spoken, strangers: .add), group: nil, wasThere: wasKnown)
    }
  }

  /// Takes people out of a group; or, told to with no group in view, out of everything, which needs a zero balance.
  func remove() throws -> [RosterOutcome] {
    guard !intent.people.isEmpty else { throw turn.speech.notUnderstood }
    let people = try intent.people.map { try turn.names.person($0) }.uniqued
    let roster = try turn.roster
    let isMove =
      days.isDated || (days.hasTense && roster.groups.contains { roster.comingMembers(of: $0.id).contains(people[0]) })
    if let group = try isMove ? groupMeant(with: people) : turn.names.groupInView(intent.group) {
      return try MemberChanges(turn: turn, intent: intent, group: group).remove(people)
    }
    return try people.flatMap(retire)
  }

  func replace() throws -> [RosterOutcome] {
    guard !intent.people.isEmpty, intent.leavers.count == 1 else { throw turn.speech.notUnderstood }
    let leaver = try turn.names.person(intent.leavers[0], others: lastToLeave())
    let changes = MemberChanges(turn: turn, intent: intent, group: try groupMeant(with: [leaver]))
    return try changes.replace(leaver, by: intent.people.map { try enrolment.person($0, strangers: .add) })
  }

  /// Whose room "her room" is: of those with a last day, whoever nobody has yet followed.
  private func lastToLeave() throws -> [Identifier] {
    let roster = try turn.roster
    let groups = try turn.names.groupInView(intent.group).map { [$0] } ?? roster.groups.map(\.id)
    let leavers = groups.flatMap { group in
      roster.allMembers(of: group).compactMap { roster.membership(of: $0, in: group) }
    }
    .filter { $0.successor == nil && $0.stays.last?.to != nil }
    let latest = leavers.compactMap { $0.stays.last?.to }.max()
    return leavers.filter { $0.stays.last?.to == latest }.map { roster.canonical($0.person) }
  }

  /// Nets their debts under the first name, or ends that.
  func couple(_ isCoupling: Bool) throws -> RosterOutcome {
    let people = try intent.people.map { try turn.names.person($0) }.uniqued
    guard people.count > (isCoupling ? 1 : 0) else { throw Refusal.samePerson }
    let group = try groupMeant(with: people)
    let roster = try turn.roster
    if let outsider = people.first(where: { roster.membership(of: $0, in: group) == nil }) {
      throw Refusal.notMember(outsider, of: group)
    }
    // Whoever already paid with one of them goes along.
    let partners = roster.partners(in: group)
    let settlers = people.map { partners[$0] ?? $0 }
    let all = (people + roster.allMembers(of: group).filter { settlers.contains(partners[$0] ?? $0) }).uniqued
    guard isCoupling || all.contains(where: partners.keys.contains) else { throw Refusal.group(.notCouple) }
    for person in all {
      try Moves(turn: turn, group: group).change(person) { $0.paysWith = isCoupling && person != all[0] ? all[0] : nil }
    }
    return isCoupling ? .coupled(all, in: group) : .uncoupled(all, in: group)
  }

  func rename(_ spoken: SpokenPerson) throws -> RosterOutcome {
    let person = try turn.names.person(spoken)
    let old = try turn.roster.person(person)?.name ?? ""
    try enrolment.rename(person, to: intent.title ?? old)
    return .renamedPerson(person, from: old)
  }

  func nickname() throws -> RosterOutcome {
    guard let spoken = intent.people.first, let nickname = intent.title?.asName else { throw turn.speech.notUnderstood }
    let person = try turn.names.person(spoken)
    let holders = try turn.roster.candidates(for: .known(nickname))
    guard holders.allSatisfy({ $0 == person }) else { throw Refusal.nameTaken(nickname) }
    try enrolment.change(person) { $0.nicknames = ($0.nicknames + [nickname]).uniqued }
    return .nicknamed(person, nickname)
  }

  /// Links the first name to the second, which keeps the first as a nickname. No entry is rewritten.
  func merge() throws -> RosterOutcome {
    let roster = try turn.roster
    var pair = try intent.people.map { try turn.names.person($0) }.uniqued
    // The user keeps their name, whichever way round it was said.
    if pair.first == roster.user { pair.reverse() }
    guard pair.count == 2, let lost = roster.person(pair[0]) else { throw Refusal.samePerson }
    let kept = pair[1]
    try turn.perform(.mergePerson(pair[0], into: kept))
    try enrolment.change(kept) { $0.nicknames = ($0.nicknames + [lost.name] + lost.nicknames).uniqued }
    return .merged(lost.name, into: kept)
  }

  private func groupMeant(with people: [Identifier]) throws -> Identifier {
    let roster = try turn.roster
    return try turn.names.group(intent.group) { group in
      people.allSatisfy(roster.allMembers(of: group.id).contains)
    } meaning: { group in
      var chosen = intent
      chosen.group = group
      return .roster(chosen)
    }.id
  }

  private func retire(_ person: Identifier) throws -> [RosterOutcome] {
    guard try person != turn.user else { throw Refusal.cannotRemoveUser }
    let open = try turn.books.plans().flatMap { pool in
      (pool.debts + pool.withinCouples).filter { $0.from == person || $0.to == person }.map {
        Owing($0, in: pool.currency)
      }
    }
    guard open.isEmpty else { throw Refusal.stillOwing(open) }
    let groups = try turn.roster.groups.filter { try turn.roster.comingMembers(of: $0.id).contains(person) }
    let followed = try groups.flatMap {
      try MemberChanges(turn: turn, intent: intent, group: $0.id).remove([person]).suffix(1)
    }
    try enrolment.change(person) { $0.isRetired = true }
    let stopped = try turn.books.all(Schedule.self).filter { schedule in
      try schedule.scope == nil && schedule.people.map(turn.roster.canonical).contains(person)
    }
    var own = Consequences(group: nil)
    own.bills = try stopped.map { Consequences.NextBill(bill: try turn.bills.upcoming($0), isChanged: true) }
    return [.removed(person, group: nil)] + followed + [.followed(own)]
  }
}
