import ExpenseModel
import ExpenseStore
import IntentParser

/// Adding, removing and renaming people.
struct PersonChanges {
  let turn: Turn
  let intent: RosterIntent

  private var enrolment: Enrolment { Enrolment(turn: turn) }

  func add() throws -> [RosterOutcome] {
    guard !intent.people.isEmpty else { throw turn.speech.notUnderstood }
    let group = try turn.names.groupInView(intent.group)
    return try intent.people.map { spoken in
      // "add Ana" beside Anna, with no group to put Anna in, can only be someone new.
      var spoken = spoken
      if case .like(_, let typed) = spoken, group == nil { spoken = .stranger(typed) }
      let wasKnown = try !turn.roster.candidates(for: spoken).isEmpty
      let person = try enrolment.person(spoken, strangers: .add)
      guard let group else { return .added(person, group: nil, wasThere: wasKnown) }
      let wasMember = try turn.roster.members(of: group).contains(person)
      try turn.perform(.enrol(person, in: group))
      return .added(person, group: group, wasThere: wasMember)
    }
  }

  /// Takes people out of a group, or with no group in view out of everything. Either needs a zero balance.
  func remove() throws -> [RosterOutcome] {
    guard !intent.people.isEmpty else { throw turn.speech.notUnderstood }
    let group = try turn.names.groupInView(intent.group)
    return try intent.people.map { spoken in
      let person = try turn.names.person(spoken)
      if let group { try remove(person, from: group) } else { try retire(person) }
      return .removed(person, group: group)
    }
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

  private func remove(_ person: Identifier, from group: Identifier) throws {
    guard try turn.roster.members(of: group).contains(person) else { throw Refusal.notMember(person, of: group) }
    try requireNoDebts(of: person, in: group)
    try endMembership(of: person, in: group)
  }

  private func retire(_ person: Identifier) throws {
    guard try person != turn.user else { throw Refusal.cannotRemoveUser }
    try requireNoDebts(of: person, in: nil)
    for group in try turn.roster.groups { try endMembership(of: person, in: group.id) }
    try enrolment.change(person) { $0.isRetired = true }
  }

  private func requireNoDebts(of person: Identifier, in group: Identifier?) throws {
    let open = try turn.books.plans(in: group).flatMap { pool in
      pool.debts.filter { $0.from == person || $0.to == person }.map { Owing($0, in: pool.currency) }
    }
    guard open.isEmpty else { throw Refusal.stillOwing(open) }
  }

  private func endMembership(of person: Identifier, in group: Identifier) throws {
    for var membership in try turn.roster.memberships(of: person, in: group) {
      membership.hasLeft = true
      try turn.perform(.setMembership(membership))
    }
  }
}
