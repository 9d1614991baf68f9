import ExpenseModel

/// The user, as someone who joined a shared group.
package struct Seat: Sendable {
  package let group: Identifier
  /// The member whom they joined as, and what the group calls them.
  package let member: Identifier
  package let name: String
  /// The other members, who they could be instead, by the group's names for them.
  package let others: [(person: Identifier, name: String)]
}

extension BooksReader {
  /// The shared groups in which the user took a member's place by joining, and did not make it.
  package func seats() throws -> [Seat] {
    let roster = try storedRoster()
    return try sharedFolders().compactMap(\.group).compactMap { group in
      let own = try ownIdentifiers(apartFrom: [group])
      let places = roster.memberships(of: roster.user, in: group).map(\.person)
      let names = try memberNames(in: group)
      guard own.isDisjoint(with: places), let seat = names.first(where: { places.contains($0.person) }) else {
        return nil
      }
      let others = roster.comingMembers(of: group).filter { $0 != roster.user }.compactMap { person in
        names.first { roster.canonical($0.person) == person }.map { (person, $0.name) }
      }
      return Seat(group: group, member: seat.person, name: seat.name, others: others)
    }
  }

  /// The user's identifiers that owe nothing to some groups.
  func ownIdentifiers(apartFrom groups: [Identifier]) throws -> Set<Identifier> {
    let roster = try storedRoster()
    let elsewhere = try all(Membership.self).filter { !groups.contains($0.group) }.map(\.person)
    let linked = try all(MemberName.self).filter { !groups.contains($0.group) }.map(\.person)
    let here = groups.flatMap { roster.memberships(of: roster.user, in: $0) }.map(\.person)
    let owners = try sharedFolders().flatMap(\.owners) + [local.user].compactMap { $0 }
    return roster.aliases(of: roster.user).intersection(Set(elsewhere + linked).subtracting(here).union(owners))
  }
}
