import ExpenseModel
import UnicodeText

/// Brings this device's people in line with what a folder says of them.
///
/// A group's folder may change only that group, so it never renames someone who is known here from outside the group,
/// and never joins or parts two such people. Namesakes go by `storedKey`, so that every release joins the same ones.
extension Exchange {
  /// `member` is who the user has just said that they are.
  func adoptPeople(userBeing member: Identifier? = nil) throws {
    havePeopleChanged = false
    guard let group = folder.group else { return try uniteOwnPeople() }
    let names = try books.memberNames(in: group)
    let involved = try books.peopleInvolved(in: group)
    var newcomers: [MemberName] = []
    for name in names {
      // Someone whose entries came ahead of their name has been nameless so far.
      var person = try books.record(Person.self, name.person) ?? Person(id: name.person, name: "")
      guard person.name.isEmpty, person.sameAs == nil, !name.name.isEmpty else { continue }
      guard try involved.contains(name.person) || books.deleted(Person.self, name.person) == nil else { continue }
      person.name = name.name.withoutControls
      try books.save(person)
      newcomers.append(name)
      strangers.insert(name.person)
    }
    if let member { try books.unite(books.storedRoster().user, with: member) }
    try partUnlinked(in: group)
    for link in try books.memberLinks(in: group) {
      let isUnited = try unite(link.first, link.second, in: group)
      tellOnce(Self.linkKey + link.id.text, isUnited ? nil : .twoPeople(link.first, link.second))
    }
    for namesakes in Dictionary(grouping: names.filter { !$0.name.isEmpty }, by: { $0.name.storedKey }).values {
      for other in namesakes.dropFirst() { try unite(namesakes[0].person, other.person, in: group) }
    }
    for newcomer in newcomers { try recognise(newcomer, among: names) }
    try takeNames(names, in: group)
    try rememberPeople(of: group)
  }

  /// Says whether the two are now one.
  @discardableResult
  private func unite(_ one: Identifier, _ other: Identifier, in group: Identifier) throws -> Bool {
    let roster = try books.storedRoster()
    let ends = [one, other].map(roster.canonical)
    guard ends[0] != ends[1] else { return true }
    // An entry may have come ahead of a stranger's name and been moved out of the group, which makes them no friend.
    let isKnown = try ends.map { try books.isKnown(roster.aliases(of: $0).subtracting(strangers), outside: group) }
    guard !isKnown[0] || !isKnown[1] else { return false }
    if isKnown[1] {
      try books.unite(other, with: one)
    } else {
      try books.unite(one, with: other)
    }
    return true
  }

  /// A newcomer is the person of that name whom the user already knows, unless that person is another member.
  private func recognise(_ newcomer: MemberName, among names: [MemberName]) throws {
    let roster = try books.storedRoster()
    let members = Set(names.map { roster.canonical($0.person) } + [roster.user])
    let name = newcomer.name.storedKey
    guard !name.isEmpty,
      let known = roster.people.first(where: { !members.contains($0.id) && $0.name.storedKey == name })
    else { return }
    guard try unite(known.id, newcomer.person, in: newcomer.group), tellsNews else { return }
    if try books.isKnown([known.id], outside: newcomer.group) { tell(.takenForKnown(known.id, in: newcomer.group)) }
  }

  /// Follows someone else's undo of a merge, or their putting right of a join.
  private func partUnlinked(in group: Identifier) throws {
    let present = try books.memberLinks(in: group)
    // A link that is new may be what someone was parted for.
    let links = present.filter { folder.links.contains($0.id) }
    for id in folder.links.subtracting(present.map(\.id)) {
      let fields = try books.changes(of: id, kind: MemberLink.kind, scope: group).folded
      guard let link = MemberLink(id: id, scope: group, fields: fields) else { continue }
      let one = links.reach(from: link.first)
      let other = links.reach(from: link.second)
      guard one != other, try !books.isKnown(one, outside: group) || !books.isKnown(other, outside: group) else {
        continue
      }
      for var person in try books.all(Person.self) {
        guard let next = person.sameAs,
          (one.contains(person.id) && other.contains(next)) || (other.contains(person.id) && one.contains(next))
        else { continue }
        person.sameAs = nil
        try books.save(person)
      }
    }
  }

  private func takeNames(_ names: [MemberName], in group: Identifier) throws {
    let roster = try books.storedRoster()
    var done: Set<Identifier> = []
    for name in names {
      guard var person = roster.person(name.person), done.insert(person.id).inserted,
        person.name != name.name.withoutControls, try !books.isKnown(roster.aliases(of: person.id), outside: group)
      else { continue }
      person.name = name.name.withoutControls
      try books.save(person)
    }
  }

  /// Between one person's own devices every user is the same user, and one name is one person.
  private func uniteOwnPeople() throws {
    for owner in folder.owners.sorted() { try books.unite(books.storedRoster().user, with: owner) }
    let roster = try books.storedRoster()
    let others = roster.people.filter { $0.id != roster.user && !$0.name.isEmpty }
    for namesakes in Dictionary(grouping: others, by: { $0.name.storedKey }).values {
      for other in namesakes.dropFirst() { try books.unite(namesakes[0].id, with: other.id) }
    }
  }
}

extension String {
  fileprivate var withoutControls: String {
    String(UnicodeScalarView(unicodeScalars.filter { $0.properties.generalCategory != .control }))
  }
}
