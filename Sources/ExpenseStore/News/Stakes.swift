import ExpenseModel

/// What a change by someone else did to the user's money.
package enum Shift: Sendable, Equatable {
  /// What the user is owed in a group, or outside groups; negative where they owe.
  case balance(Identifier?, before: [Money], after: [Money])
  /// The user's share of a scheduled bill, from the first due day on which it differs. Nil is none.
  case share(of: String, in: Identifier?, from: Day, before: Money?, after: Money?)
  /// Two members count as one person from now on, or as two again. Names alone can do that, as when both take the same.
  case identity(String, String, in: Identifier, areOne: Bool)

  package var group: Identifier? {
    switch self {
    case .balance(let group, _, _), .share(_, let group, _, _, _): group
    case .identity(_, _, let group, _): group
    }
  }

  package var isOfBalance: Bool { if case .balance = self { true } else { false } }

  var stored: JSON {
    switch self {
    case .balance(let group, let before, let after):
      ["group": JSON(group), "before": .array(before.map(\.stored)), "after": .array(after.map(\.stored))]
    case .share(let name, let group, let day, let before, let after):
      [
        "bill": JSON(name), "group": JSON(group), "from": JSON(day), "before": before?.stored ?? .null,
        "after": after?.stored ?? .null,
      ]
    case .identity(let one, let other, let group, let areOne):
      ["people": [JSON(one), JSON(other)], "group": JSON(group), "one": .bool(areOne)]
    }
  }

  init(stored: JSON) {
    if let one = stored["people"][0].string, let other = stored["people"][1].string,
      let group = stored["group"].identifier
    {
      self = .identity(one, other, in: group, areOne: stored["one"].isTrue)
    } else if let name = stored["bill"].string, let day = stored["from"].day {
      self = .share(
        of: name, in: stored["group"].identifier, from: day, before: Money(stored: stored["before"]),
        after: Money(stored: stored["after"]))
    } else {
      let before = stored["before"].elements.compactMap(Money.init(stored:))
      let after = stored["after"].elements.compactMap(Money.init(stored:))
      self = .balance(stored["group"].identifier, before: before, after: after)
    }
  }
}

/// The user's money at one moment: what they are owed, and what is scheduled. Comparing two finds every shift,
/// whatever kind of change caused it.
struct Stakes: Sendable {
  let roster: Roster
  /// The position in the log.
  let position: Int
  private let balances: [Identifier?: [Money]]
  private let schedules: [Schedule]
  private let memberships: [Membership]

  init(_ books: BooksReader) throws {
    roster = try books.roster()
    position = try books.lastSequence()
    schedules = try books.all(Schedule.self)
    memberships = try books.all(Membership.self)
    let user = roster.user
    balances = Dictionary(grouping: try books.plans(), by: \.group).mapValues { $0.nets(of: user) }
  }

  func shifts(since old: Stakes) -> [Shift] {
    let pools = Set(balances.keys).union(old.balances.keys).sorted { $0 ?? .blank < $1 ?? .blank }
    let moved = pools.compactMap { pool -> Shift? in
      let before = old.balances[pool, default: []]
      let after = balances[pool, default: []]
      return before == after ? nil : .balance(pool, before: before, after: after)
    }
    let bills = Set((old.schedules + schedules).map(\.id)).sorted()
    let identities = old.people(whoAreOneIn: self, areOne: true) + people(whoAreOneIn: old, areOne: false)
    return identities + moved + bills.compactMap { shift(of: $0, since: old) }
  }

  /// Members who are two here, each beside the first who is the same person in the other stakes.
  private func people(whoAreOneIn other: Stakes, areOne: Bool) -> [Shift] {
    var first: [[Identifier]: Identifier] = [:]
    var shifts: [Shift] = []
    for membership in memberships {
      let person = roster.canonical(membership.person)
      let place = [membership.group, other.roster.canonical(membership.person)]
      let earlier = first[place] ?? person
      first[place] = earlier
      let shift = Shift.identity(
        roster.scriptName(of: earlier), roster.scriptName(of: person), in: membership.group, areOne: areOne)
      if earlier != person, !shifts.contains(shift) { shifts.append(shift) }
    }
    return shifts
  }

  private func shift(of id: Identifier, since old: Stakes) -> Shift? {
    let before = old.schedules.first { $0.id == id }
    let after = schedules.first { $0.id == id }
    for start in Set(old.turningPoints(of: before) + turningPoints(of: after)).sorted() {
      let was = old.share(of: before, from: start)
      let now = share(of: after, from: start)
      guard was?.amount != now?.amount, let day = (now ?? was)?.day, let bill = after ?? before else { continue }
      return .share(of: bill.name, in: bill.scope, from: day, before: was?.amount, after: now?.amount)
    }
    return nil
  }

  /// Today, and each later day from which the terms or the members are others.
  private func turningPoints(of schedule: Schedule?) -> [Day] {
    guard let schedule else { return [] }
    let stays = memberships.filter { $0.group == schedule.scope }.flatMap(\.stays)
    let ends = (stays.map(\.to) + [schedule.until]).compactMap { $0.map { $0 + 1 } }
    let days = schedule.changes.map(\.from) + stays.compactMap(\.from) + ends
    return [roster.today] + days.filter { $0 > roster.today }
  }

  /// Of the first bill from a day on.
  private func share(of schedule: Schedule?, from start: Day) -> (day: Day, amount: Money)? {
    guard let schedule, schedule.purpose == .expense, let day = schedule.days(from: start).first(where: { _ in true }),
      let terms = schedule.terms(on: day, in: roster), let whole = terms.amount,
      let shares = try? terms.renaming(roster.canonical).split.divide(whole.minor).shares
    else { return nil }
    let own = shares.minor(of: roster.user)
    return own == 0 ? nil : (day, Money(own, whole.currency))
  }
}
