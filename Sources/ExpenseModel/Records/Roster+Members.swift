/// Who is in a group, on which days and on what terms.
extension Roster {
  /// A group's present members, the user first and then as they were named.
  package func members(of group: Identifier) -> [Identifier] { members(of: group, on: today) }

  package func members(of group: Identifier, on day: Day) -> [Identifier] { people(of: group) { $0.covers(day) } }

  /// In a large group, the first member who is left out ends the search.
  package func areMembers(_ people: [Identifier], allOf group: Identifier, on day: Day) -> Bool {
    let named = Set(people)
    return memberships.allSatisfy { $0.group != group || !$0.covers(day) || named.contains(canonical($0.person)) }
      && members(of: group, on: day).count == named.count
  }

  /// The present members, and those who are yet to join.
  package func comingMembers(of group: Identifier) -> [Identifier] { people(of: group) { $0.lasts(until: today) } }

  /// Everyone who has ever had a place in the group.
  package func allMembers(of group: Identifier) -> [Identifier] { people(of: group) { _ in true } }

  /// Usually one record, and one more for each name that was merged into the person.
  package func memberships(of person: Identifier, in group: Identifier) -> [Membership] {
    memberships.filter { $0.group == group && canonical($0.person) == person }
  }

  /// Of a person's records in a group, the one that still holds, if any does.
  package func membership(of person: Identifier, in group: Identifier) -> Membership? {
    let all = memberships(of: person, in: group)
    return all.first { $0.lasts(until: today) } ?? all.first
  }

  /// Someone's record in a group, which is a new one, last in its order, if they have none.
  package func membershipOrNew(of person: Identifier, in group: Identifier) -> Membership {
    if let known = membership(of: person, in: group) { return known }
    var new = Membership(group: group, person: person == user ? ownIdentifier : person)
    new.position = memberships.count { $0.group == group }
    return new
  }

  /// Whether a group's members depend on the day.
  package func hasMoves(_ group: Identifier) -> Bool {
    memberships.contains { $0.group == group && !$0.stays.isEmpty && $0.stays != [.always] }
  }

  /// On how many of these days someone was a member.
  package func days(of person: Identifier, in group: Identifier, during days: ClosedRange<Day>) -> Int {
    let records = memberships(of: person, in: group)
    return days.count { day in records.contains { $0.covers(day) } }
  }

  package func weight(of person: Identifier, in group: Identifier) -> Ratio {
    membership(of: person, in: group)?.weight ?? .one
  }

  /// How a group shares an entry that does not say.
  package func standingSplit(of group: Identifier, among people: [Identifier]) -> SplitRule {
    var rule = SplitRule(parts: people.map { SplitRule.Part($0, .weight(weight(of: $0, in: group), extra: 0)) })
    rule.reach = .standing
    return rule
  }

  /// For each member who pays as one with another, that other, under whose name both settle.
  package func partners(in group: Identifier) -> [Identifier: Identifier] {
    var partners: [Identifier: Identifier] = [:]
    for membership in couples where membership.group == group {
      if let first = membership.paysWith { partners[canonical(membership.person)] = canonical(first) }
    }
    // Two devices can each put the other name first, which makes no couple.
    return partners.filter { partners[$0.value] == nil }
  }

  /// Where someone wants to be paid: as the user was told, or else as they told a group.
  package func payTo(_ id: Identifier) -> String? {
    person(id)?.payTo ?? memberships.first { $0.payTo != nil && id != user && canonical($0.person) == id }?.payTo
  }

  /// Each member's place in the order in which they were named, which is the same on every device.
  package func positions(in group: Identifier, where fits: (Membership) -> Bool = { _ in true }) -> [Identifier: Int] {
    let own = memberships.filter { $0.group == group && fits($0) }
    return Dictionary(own.map { (canonical($0.person), $0.position) }, uniquingKeysWith: min)
  }

  private func people(of group: Identifier, where fits: (Membership) -> Bool) -> [Identifier] {
    var positions = positions(in: group, where: fits)
    if positions[user] != nil { positions[user] = -1 }
    return positions.sorted { ($0.value, $0.key) < ($1.value, $1.key) }.map(\.key)
  }
}
