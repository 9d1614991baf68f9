import ExpenseModel

/// From one member's place in a group to another's.
private struct Move {
  let group: Identifier
  let vacated: Identifier
  let taken: Identifier
  /// The records that the user made while they sat there.
  let spoken: [Identifier]
}

extension Books {
  /// Makes the user another member of groups that they joined as one person. What they said there of themselves goes
  /// with them, and all else stays with the member whom they had joined as. Returns the entries that changed hands.
  package func takeSeat(of member: Identifier, named name: String, in groups: [Identifier]) throws -> [Entry] {
    let roster = try storedRoster()
    let moves = try groups.compactMap { try move(to: member, in: $0) }
    guard let first = moves.first, let user = local.user else { return [] }
    let own = try ownIdentifiers(apartFrom: groups)
    let former = roster.aliases(of: roster.user).subtracting(own)
    let vacatedName = try memberNames(in: first.group).first { $0.person == first.vacated }?.name ?? ""

    try part(own, named: name, from: former, named: vacatedName)
    for link in try all(MemberLink.self) where !groups.contains(link.group) {
      let ends = [link.first, link.second]
      if ends.contains(where: own.contains), ends.contains(where: former.contains) { try delete(link) }
    }
    var changed: [Entry] = []
    for move in moves {
      try relink(own, named: name, leaving: former, by: move)
      try rename(where: { $0 == move.group }, by: { own.contains($0) ? move.vacated : $0 })
      changed += try swap(by: move)
    }
    try rename(where: { $0.map(groups.contains) != true }, by: { former.contains($0) ? user : $0 })
    for move in moves {
      try unite(user, with: move.taken)
      try announce(joiningAs: move.taken, named: name, in: move.group)
      try withdraw(roster.person(user), fromSeatLeftBy: move)
      try rememberPeople(of: move.group)
    }
    try stopUndo(at: .joining(first.group), position: lastSequence())
    return changed
  }

  private func move(to member: Identifier, in group: Identifier) throws -> Move? {
    let roster = try storedRoster()
    guard let vacated = roster.membership(of: roster.user, in: group)?.person else { return nil }
    let taken = roster.membership(of: member, in: group)?.person ?? member
    return Move(group: group, vacated: vacated, taken: taken, spoken: try recordsSpokenHere(in: group))
  }

  /// Nobody should pay the other member into the user's bank account.
  private func withdraw(_ user: Person?, fromSeatLeftBy move: Move) throws {
    let roster = try storedRoster()
    guard var membership = roster.membership(of: roster.canonical(move.vacated), in: move.group),
      membership.payTo == user?.payTo
    else { return }
    membership.payTo = nil
    try save(membership)
  }

  private func part(_ own: Set<Identifier>, named name: String, from former: Set<Identifier>, named other: String)
    throws
  {
    guard let user = try storedRoster().person(storedRoster().user) else { return }
    for id in own.union(former).sorted() {
      let isOwn = own.contains(id)
      var person = Person(id: id, name: isOwn ? name : other)
      let root = (isOwn ? own : former).min()
      if id != root { person.sameAs = root }
      if isOwn, id == root {
        person.nicknames = user.nicknames.filter { $0 != other }
        person.payTo = user.payTo
      }
      try save(person)
    }
  }

  private func relink(_ own: Set<Identifier>, named name: String, leaving former: Set<Identifier>, by move: Move) throws
  {
    for link in try memberLinks(in: move.group) where own.contains(link.first) != own.contains(link.second) {
      try delete(link)
    }
    for var known in try memberNames(in: move.group) {
      if former.contains(known.person), known.person != move.vacated {
        try save(MemberLink(known.person, move.vacated, in: move.group))
      }
      guard own.contains(known.person) else { continue }
      known.name = name
      try save(known)
      try save(MemberLink(known.person, move.taken, in: move.group))
    }
  }

  /// The first release names a person by any of their identifiers, so its records may have the wrong one of the two.
  private func rename(where isWanted: (_ scope: Identifier?) -> Bool, by name: (Identifier) -> Identifier) throws {
    let sql = "SELECT number, grp FROM entries WHERE live"
    for number in try database.rows(sql, read: { isWanted($0.id(1)) ? $0.int(0) : nil }) {
      guard let entry = try storedEntry(number), entry.renaming(name) != entry.renaming({ $0 }) else { continue }
      try save(entry.renaming(name))
    }
    for schedule in try all(Schedule.self) where isWanted(schedule.scope) {
      if schedule.renaming(name) != schedule { try save(schedule.renaming(name)) }
    }
  }

  /// A split among all the members was right as it was.
  private func swap(by move: Move) throws -> [Entry] {
    let roster = try storedRoster()
    func isVacated(_ id: Identifier) -> Bool { roster.canonical(id) == roster.canonical(move.vacated) }
    func swapped(_ id: Identifier) -> Identifier {
      if isVacated(id) { return move.taken }
      return roster.canonical(id) == roster.canonical(move.taken) ? move.vacated : id
    }
    var changed: [Entry] = []
    for id in move.spoken {
      if let schedule = try record(Schedule.self, id), schedule.peopleAsSaid.contains(where: isVacated) {
        try save(schedule.renaming(swapped))
      }
      guard let old = try number(of: id).flatMap(storedEntry), old.id == id, old.peopleAsSaid.contains(where: isVacated)
      else { continue }
      var new = old.renaming(swapped)
      if old.split?.reach == .standing {
        new.owed = old.owed
        new.split = old.split
      }
      if Set(new.effects) != Set(old.effects) { changed.append(new) }
      try save(new)
    }
    return changed
  }

  /// The entries and schedules that this device made in a group, and the bills that those schedules posted. Where
  /// someone else has since said who paid, their word stands.
  private func recordsSpokenHere(in group: Identifier) throws -> [Identifier] {
    let sql = """
      SELECT DISTINCT record FROM changes WHERE scope = ? AND device = ? AND NOT instr(fields, '"origin":"scheduled"')
      AND (kind = '\(Entry.kind)' AND instr(fields, '"origin":') OR kind = '\(Schedule.kind)' AND instr(fields, '"words":'))
      """
    let devices = try ownDevices()
    let made = try devices.flatMap { try database.rows(sql, [.id(group), .id($0)]) { $0.id(0) } }
      .filter { try !hasOtherPayers(in: $0, thanSaidOn: devices) }
    let schedules = try made.filter { try record(Schedule.self, $0) != nil }
    let bills = try schedules.flatMap { try entries(postedBy: $0, since: nil) }
      .filter { try !hasOtherPayers(in: $0, thanSaidOn: devices) }
    return Set(made + bills).sorted()
  }

  /// Whether another device last changed who pays for a record, and not just how much.
  private func hasOtherPayers(in id: Identifier, thanSaidOn devices: [Identifier]) throws -> Bool {
    let history = try changes(of: id).inOrder
    let payers = history.indices.map { index -> Set<Identifier> in
      let fields = history[...index].folded
      let scope = history[index].scope
      if let schedule = Schedule(id: id, scope: scope, fields: fields) { return [schedule.payer] }
      return Set(Entry(id: id, scope: scope, fields: fields)?.paid.map(\.person) ?? [])
    }
    let turn = history.indices.dropFirst().last { payers[$0] != payers[$0 - 1] && !history[$0].isDerived }
    return turn.map { !devices.contains(history[$0].device) } ?? false
  }

  /// Keeps the next exchange from taking any of this for a change of name.
  private func rememberPeople(of group: Identifier) throws {
    var state = try SyncState(self)
    guard let index = state.folders.firstIndex(where: { $0.group == group }) else { return }
    let exchange = Exchange(self, state.folders[index], report: SyncReport(), writesFiles: false, tellsNews: false)
    try exchange.rememberPeople(of: group)
    state.folders[index] = exchange.folder
    try state.save(in: self)
  }
}

extension Entry {
  /// Those who may have been called "I". A file that gives each one's share has named them all.
  fileprivate var peopleAsSaid: [Identifier] {
    if split?.reach == .standing { return paid.map(\.person) }
    return origin == .imported ? [] : (paid + owed).map(\.person)
  }
}

extension Schedule {
  fileprivate var peopleAsSaid: Set<Identifier> { split.reach == .standing ? [payer] : people }
}
