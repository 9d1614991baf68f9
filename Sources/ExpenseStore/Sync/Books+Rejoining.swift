import ExpenseModel

/// The user, as someone who joined a shared group.
package struct Seat: Sendable {
  package let group: Identifier
  /// What the group calls the member whom they joined as.
  package let name: String
  /// The other members, who they could be instead, by the group's names for them.
  package let others: [(person: Identifier, name: String)]
}

extension Books {
  /// Makes the user another member of a group that they joined. What they said there of themselves goes with them, and
  /// all else stays with the member whom they had joined as. Returns how many entries that changed.
  package func takeSeat(of member: Identifier, named name: String, in group: Identifier) throws -> Int {
    let own = try ownIdentifiers(apartFrom: group)
    let roster = try storedRoster()
    let former = roster.aliases(of: roster.user).subtracting(own)
    guard let vacated = roster.membership(of: roster.user, in: group)?.person, let user = local.user else { return 0 }
    let vacatedName = try memberNames(in: group).first { $0.person == vacated }?.name ?? ""
    let taken = roster.membership(of: member, in: group)?.person ?? member
    let spoken = try recordsSpokenHere(in: group)

    try part(own, named: name, from: former, named: vacatedName)
    try relink(own, to: taken, named: name, leaving: former, to: vacated, in: group)
    try rename(in: group, within: true) { own.contains($0) ? vacated : $0 }
    try rename(in: group, within: false) { former.contains($0) ? user : $0 }
    let count = try swap(vacated, taken, in: spoken)
    try unite(user, with: taken)
    if var membership = try storedRoster().membership(of: storedRoster().canonical(vacated), in: group),
      membership.payTo == roster.person(user)?.payTo
    {
      membership.payTo = nil
      try save(membership)
    }
    try rememberPeople(of: group)
    try stopUndo(at: .joining(group), position: lastSequence())
    return count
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
        person.nicknames = user.nicknames
        person.payTo = user.payTo
      }
      try save(person)
    }
  }

  private func relink(
    _ own: Set<Identifier>, to taken: Identifier, named name: String, leaving former: Set<Identifier>,
    to vacated: Identifier, in group: Identifier
  ) throws {
    for link in try memberLinks(in: group) where own.contains(link.first) != own.contains(link.second) {
      try delete(link)
    }
    for var known in try memberNames(in: group) {
      if former.contains(known.person), known.person != vacated {
        try save(MemberLink(known.person, vacated, in: group))
      }
      guard own.contains(known.person) else { continue }
      known.name = name
      try save(known)
      try save(MemberLink(known.person, taken, in: group))
    }
    try announce(joiningAs: taken, named: name, in: group)
  }

  /// The first release names a person by any of their identifiers, so its records may have the wrong one of the two.
  private func rename(in group: Identifier, within isInside: Bool, by name: (Identifier) -> Identifier) throws {
    let sql = "SELECT number FROM entries WHERE live AND (grp IS ?) = ?"
    for number in try database.rows(sql, [.id(group), .int(isInside ? 1 : 0)], read: { $0.int(0) }) {
      guard let entry = try storedEntry(number), entry.renaming(name) != entry.renaming({ $0 }) else { continue }
      try save(entry.renaming(name))
    }
    for schedule in try all(Schedule.self) where (schedule.scope == group) == isInside {
      if schedule.renaming(name) != schedule { try save(schedule.renaming(name)) }
    }
  }

  /// A split among all the members was right as it was.
  private func swap(_ one: Identifier, _ other: Identifier, in records: [Identifier]) throws -> Int {
    let roster = try storedRoster()
    func swapped(_ id: Identifier) -> Identifier {
      let person = roster.canonical(id)
      if person == roster.canonical(one) { return other }
      return person == roster.canonical(other) ? one : id
    }
    var count = 0
    for id in records {
      if let schedule = try record(Schedule.self, id) { try save(schedule.renaming(swapped)) }
      guard let old = try number(of: id).flatMap(storedEntry), old.id == id else { continue }
      var new = old.renaming(swapped)
      if old.split?.reach == .standing {
        new.owed = old.owed
        new.split = old.split
      }
      if Set(new.effects) != Set(old.effects) { count += 1 }
      try save(new)
    }
    return count
  }

  /// The entries and schedules that this device made in a group, and the bills that those schedules posted.
  private func recordsSpokenHere(in group: Identifier) throws -> [Identifier] {
    let sql = """
      SELECT DISTINCT record FROM changes WHERE scope = ? AND device = ? AND NOT instr(fields, '"origin":"scheduled"')
      AND (kind = '\(Entry.kind)' AND instr(fields, '"origin":') OR kind = '\(Schedule.kind)' AND instr(fields, '"words":'))
      """
    let made = try ownDevices().flatMap { try database.rows(sql, [.id(group), .id($0)]) { $0.id(0) } }
    let schedules = try made.filter { try record(Schedule.self, $0) != nil }
    return try Set(made + schedules.flatMap { try entries(postedBy: $0, since: nil) }).sorted()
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

extension BooksReader {
  /// The shared groups in which the user took a member's place by joining, and did not make it.
  package func seats() throws -> [Seat] {
    let roster = try storedRoster()
    return try sharedFolders().compactMap(\.group).compactMap { group in
      let own = try ownIdentifiers(apartFrom: group)
      let places = roster.memberships(of: roster.user, in: group).map(\.person)
      let names = try memberNames(in: group)
      guard own.isDisjoint(with: places), let seat = names.first(where: { places.contains($0.person) }) else {
        return nil
      }
      let others = roster.comingMembers(of: group).filter { $0 != roster.user }.compactMap { person in
        names.first { roster.canonical($0.person) == person }.map { (person, $0.name) }
      }
      return Seat(group: group, name: seat.name, others: others)
    }
  }

  /// The user's identifiers that owe nothing to one group.
  fileprivate func ownIdentifiers(apartFrom group: Identifier) throws -> Set<Identifier> {
    let roster = try storedRoster()
    let elsewhere = try all(Membership.self).filter { $0.group != group }.map(\.person)
    let linked = try all(MemberName.self).filter { $0.group != group }.map(\.person)
    let here = roster.memberships(of: roster.user, in: group).map(\.person)
    let owners = try sharedFolders().flatMap(\.owners) + [local.user].compactMap { $0 }
    return roster.aliases(of: roster.user).intersection(Set(elsewhere + linked).subtracting(here).union(owners))
  }
}
