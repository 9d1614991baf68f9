extension Schedule {
  /// What changes from a later day on. What is nil stays as it then is.
  package struct Change: Hashable, Sendable {
    package var from: Day
    package var amount: Money?
    package var payer: Identifier?
    package var split: SplitRule?

    package init(from: Day) { self.from = from }

    var stored: JSON { [JSON(from), amount?.stored ?? .null, JSON(payer), split?.stored ?? .null] }

    init?(stored: JSON) {
      guard let from = stored[0].day else { return nil }
      self.from = from
      amount = Money(stored: stored[1]).flatMap { $0.minor > 0 ? $0 : nil }
      payer = stored[2].identifier
      split = SplitRule(stored: stored[3])
    }
  }

  /// Stands in for an amount that varies, while the sharers are worked out.
  package static let placeholderMinor = 100_000_000

  /// The schedule with the changes up to a day made its own terms.
  package func changed(upTo day: Day) -> Schedule {
    var schedule = self
    for change in changes where change.from <= day {
      schedule.minor = change.amount?.minor ?? schedule.minor
      schedule.currency = change.amount?.currency ?? schedule.currency
      schedule.payer = change.payer ?? schedule.payer
      schedule.split = change.split ?? schedule.split
    }
    schedule.changes.removeAll { $0.from <= day }
    return schedule
  }

  /// The terms of one day's bill, shared by that day's members. Nil if it cannot be posted, since its group is archived,
  /// or its payer or everyone who shares it is gone.
  package func terms(on day: Day, in roster: Roster) -> Schedule? {
    var schedule = changed(upTo: day)
    guard let scope else {
      return schedule.people.allSatisfy { roster.person($0)?.isRetired == false } ? schedule : nil
    }
    guard let group = roster.group(scope), !group.isArchived else { return nil }
    let members = roster.members(of: scope, on: day)
    let present = members + [group.kitty]
    guard present.contains(roster.canonical(schedule.payer)) else { return nil }
    if schedule.split.reach == .standing {
      schedule.split = roster.standingSplit(of: scope, among: members)
    } else {
      schedule.split.parts = Self.parts(schedule.split.parts, among: present, of: scope, in: roster)
    }
    let total = schedule.minor ?? Self.placeholderMinor
    schedule.split = schedule.split.fitted(to: total)
    return (try? schedule.split.divide(total)) == nil ? nil : schedule
  }

  /// The part of someone who has left goes to whoever took their place, if anyone did.
  private static func parts(
    _ named: [SplitRule.Part], among present: [Identifier], of group: Identifier, in roster: Roster
  ) -> [SplitRule.Part] {
    let sharers = named.map { roster.canonical($0.person) }
    return zip(named, sharers).compactMap { part, person in
      guard !present.contains(person) else { return part }
      let line = sequence(first: person) { roster.membership(of: $0, in: group)?.successor.map(roster.canonical) }
      // Two people can take each other's places in turn.
      let successor = line.prefix(roster.allMembers(of: group).count).first(where: present.contains)
      return successor.flatMap { sharers.contains($0) ? nil : SplitRule.Part($0, part.claim) }
    }
  }
}

extension Schedule {
  /// The same schedule with every person read through `name`.
  package func renaming(_ name: (Identifier) -> Identifier) -> Schedule {
    var copy = self
    copy.payer = name(payer)
    copy.split = split.renaming(name)
    for index in changes.indices {
      copy.changes[index].payer = changes[index].payer.map(name)
      copy.changes[index].split = changes[index].split?.renaming(name)
    }
    return copy
  }

  /// Whether two people, or two devices, seem to have set up one bill twice. Two earners' pay is no such thing.
  package func looksLike(_ other: Schedule, on day: Day, in roster: Roster) -> Bool {
    guard id != other.id, scope == other.scope, purpose == other.purpose, Set(words) == Set(other.words),
      let due = days(from: day).first(where: { _ in true }), other.days(from: day).contains(where: { _ in true }),
      recurrence.gap == other.recurrence.gap
    else { return false }
    let isOneAuthor = author.map(roster.canonical) == other.author.map(roster.canonical)
    let isOnePayer = roster.canonical(payer) == roster.canonical(other.payer)
    if isOneAuthor { return isOnePayer && other.recurrence.next(from: due) == due }
    return isOnePayer || (purpose == .expense && split.parts.count > 1)
  }
}
