import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  func addPeople(_ intent: RosterIntent) throws -> [RosterOutcome] {
    let group = try groupInView(intent.group)
    return try intent.people.map { spoken in
      // "add Ana" beside Anna, with no group to put Anna in, can only be someone new.
      var spoken = spoken
      if case .like(_, let typed) = spoken, group == nil { spoken = .stranger(typed) }
      let isKnown = try !roster.candidates(for: spoken).isEmpty
      let person = try person(spoken, strangers: .add)
      let wasThere = try group.map { try roster.members(of: $0).contains(person) } ?? isKnown
      if let group { try enrol(person, in: group) }
      return .added(person, group: group, wasThere: wasThere)
    }
  }

  /// Takes people out of a group, or with no group in view out of everything. Either needs a zero balance.
  func removePeople(_ intent: RosterIntent) throws -> [RosterOutcome] {
    let group = try groupInView(intent.group)
    return try intent.people.map { spoken in
      let id = try person(spoken, strangers: .refuse)
      guard try group != nil || id != user else { throw Refusal.cannotRemoveUser }
      if let group, try !roster.members(of: group).contains(id) { throw Refusal.notMember(id, of: group) }
      let open = try books.plans(in: group).flatMap { pool in
        pool.debts.filter { $0.from == id || $0.to == id }.map {
          Owing(from: $0.from, to: $0.to, amount: Money($0.minor, pool.currency))
        }
      }
      guard open.isEmpty else { throw Refusal.stillOwing(open) }
      for each in try group.map({ [$0] }) ?? roster.groups.map(\.id) {
        for var membership in try roster.memberships(of: id, in: each) {
          membership.hasLeft = true
          try books.save(membership)
        }
      }
      if group == nil { try update(id) { $0.isRetired = true } }
      return .removed(id, group: group)
    }
  }

  func renamePerson(_ intent: RosterIntent) throws -> RosterOutcome {
    let id = try person(intent.people[0], strangers: .refuse)
    let old = try roster.person(id)?.name ?? ""
    try rename(id, to: intent.title ?? old)
    return .renamedPerson(id, from: old)
  }

  func rename(_ id: Identifier, to name: String) throws {
    guard try !roster.people.contains(where: { $0.id != id && $0.name.folded == name.folded }) else {
      throw Refusal.nameTaken(name)
    }
    try update(id) { $0.name = name.asName }
  }

  func nickname(_ intent: RosterIntent) throws -> RosterOutcome {
    guard let spoken = intent.people.first, let nickname = intent.title?.asName else {
      throw Refusal.notUnderstood(request.lines[0])
    }
    let id = try person(spoken, strangers: .refuse)
    guard try roster.candidates(for: .known(nickname)).allSatisfy({ $0 == id }) else {
      throw Refusal.nameTaken(nickname)
    }
    try update(id) { $0.nicknames = ($0.nicknames + [nickname]).uniqued }
    return .nicknamed(id, nickname)
  }

  /// Links the first name to the second, which keeps the first as a nickname. No entry is rewritten.
  func mergePeople(_ intent: RosterIntent) throws -> RosterOutcome {
    let (roster, pair) = (try roster, try intent.people.map { try person($0, strangers: .refuse) }.uniqued)
    guard pair.count == 2 else { throw Refusal.samePerson }
    let (lost, kept) = pair[0] == roster.user ? (pair[1], pair[0]) : (pair[0], pair[1])
    guard let former = roster.person(lost) else { throw Refusal.samePerson }
    try books.unite(kept, with: lost)
    try update(kept) { $0.nicknames = ($0.nicknames + [former.name] + former.nicknames).uniqued }
    return .merged(former.name, into: kept)
  }

  private func update(_ id: Identifier, _ change: (inout Person) -> Void) throws {
    guard var person = try roster.person(id) else { return }
    change(&person)
    try books.save(person)
  }
}
