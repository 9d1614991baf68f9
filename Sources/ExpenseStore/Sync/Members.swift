import ExpenseModel
import UnicodeText

/// What a group calls someone. People are personal records, so this is all that a group's folder says of them.
struct MemberName: Record, Equatable {
  static let kind = "member-name"
  let group: Identifier
  let person: Identifier
  var name: String

  var id: Identifier { Identifier(naming: "name " + person.text, within: group) }
  var scope: Identifier? { group }
  var fields: JSON { ["person": JSON(person), "name": JSON(name)] }
}

extension MemberName {
  init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let scope, let person = fields["person"].identifier, let name = fields["name"].string else { return nil }
    self.init(group: scope, person: person, name: name)
    guard self.id == id else { return nil }
  }
}

/// Two identifiers in a group that stand for one person. Each link is a record, so that none can overwrite another.
struct MemberLink: Record, Equatable {
  static let kind = "member-link"
  let group: Identifier
  let first: Identifier
  let second: Identifier
  /// One end is a device's own user, who has joined as the other.
  var isJoin = false

  init(_ one: Identifier, _ other: Identifier, in group: Identifier) {
    self.group = group
    first = min(one, other)
    second = max(one, other)
  }

  var id: Identifier { Identifier(naming: "link " + first.text + second.text, within: group) }
  var scope: Identifier? { group }
  var fields: JSON { ["first": JSON(first), "second": JSON(second), "joined": JSON(flag: isJoin)] }

  init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let scope, let first = fields["first"].identifier, let second = fields["second"].identifier else {
      return nil
    }
    self.init(first, second, in: scope)
    isJoin = fields["joined"].isTrue
    guard self.id == id else { return nil }
  }
}

extension [MemberLink] {
  /// Every identifier that the links lead to from one.
  func reach(from person: Identifier) -> Set<Identifier> {
    var reached: Set = [person]
    while let link = first(where: { reached.contains($0.first) != reached.contains($0.second) }) {
      reached.formUnion([link.first, link.second])
    }
    return reached
  }
}

extension BooksReader {
  /// In the order of the people's identifiers.
  func memberNames(in group: Identifier) throws -> [MemberName] {
    try all(MemberName.self).filter { $0.group == group }.sorted { $0.person < $1.person }
  }

  func memberLinks(in group: Identifier) throws -> [MemberLink] {
    try all(MemberLink.self).filter { $0.group == group }
  }

  /// Everyone who is or was a member, or has had a balance, under the identifiers that the group holds.
  func peopleInvolved(in group: Identifier) throws -> Set<Identifier> {
    try flushTotals()
    let withBalances = try database.rows("SELECT person FROM balances WHERE pool = ?", [.id(group)]) { $0.id(0) }
    let members = try all(Membership.self).filter { $0.group == group }.map(\.person)
    return Set(members + withBalances).subtracting([Group.kitty(of: group)])
  }

  /// Whether any of these identifiers is the user's, or has a part in the books outside a group.
  package func isKnown(_ people: Set<Identifier>, outside group: Identifier) throws -> Bool {
    try isKnown(people, outsideAllOf: [group])
  }

  package func isKnown(_ people: Set<Identifier>, outsideAllOf groups: [Identifier]) throws -> Bool {
    if people.contains(local.user ?? .blank) { return true }
    let inside = groups.indices.map { "?\($0 + 2)" }.joined(separator: ", ")
    // The records include other groups' memberships, and schedules.
    let sql = """
      SELECT 1 FROM records WHERE ifnull(scope, 0) NOT IN (\(inside)) AND kind != '\(Person.kind)' AND instr(fields, ?1)
      UNION ALL SELECT 1 FROM entries WHERE ifnull(grp, 0) NOT IN (\(inside)) AND instr(fields, ?1) LIMIT 1
      """
    return try people.contains { try database.int(sql, [.text($0.text)] + groups.map(SQLValue.id)) != nil }
  }
}

extension Books {
  /// Lets the group know that this device now speaks for a member.
  func announce(joiningAs member: Identifier, named name: String, in group: Identifier) throws {
    guard let user = local.user, user != member, var person = try storedRoster().person(user) else { return }
    // Were the group's name for the user unknown here, saying it would add someone who is then merged with them.
    if !([person.name] + person.nicknames).contains(where: { $0.storedKey == name.storedKey }) {
      person.nicknames.append(name)
      try save(person)
    }
    var link = MemberLink(user, member, in: group)
    link.isJoin = true
    try save(MemberName(group: group, person: user, name: name))
    try save(link)
  }

  /// Makes two people one, under the name of the first. The lowest identifier stands for both, as on every device.
  package func unite(_ kept: Identifier, with other: Identifier) throws {
    let roster = try storedRoster()
    guard let kept = roster.person(kept), let other = roster.person(other), kept.id != other.id else { return }
    var (root, alias) = kept.id < other.id ? (kept, other) : (other, kept)
    root.name = kept.name.isEmpty ? other.name : kept.name
    root.nicknames = kept.nicknames + other.nicknames.filter { !kept.nicknames.contains($0) }
    root.isRetired = kept.isRetired && other.isRetired
    alias.sameAs = root.id
    try save(root)
    try save(alias)
  }
}
