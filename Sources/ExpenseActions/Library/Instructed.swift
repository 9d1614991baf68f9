import ExpenseModel
import ExpenseStore
import IntentParser

/// Turns instructions into actions, by looking up their names.
struct Instructed {
  /// As long as an imported row may be, and far below what another device would refuse to take in.
  private static let textByteLimit = 64 << 10

  let turn: Turn
  /// Those who have a part in the entry that is being revised.
  var revisedPeople: Set<Identifier> = []

  func carryOut(_ instruction: Instruction) throws -> [Outcome] {
    switch instruction.kind {
    case .record(let booking):
      return try record(entry(from: booking))
    case .recordShared(let booking, let sharers):
      var entry = try entry(from: booking)
      let parts = try sharers.map(person).uniqued.map { SplitRule.Part($0) }
      guard !parts.isEmpty else { throw Refusal.nobodyLeft }
      try entry.divide(afreshBy: SplitRule(parts: parts), in: turn)
      return try record(entry)
    case .revise(let booking):
      return try revise(to: booking)
    case .delete(let number):
      let entry = try entry(numbered: number)
      try turn.perform(.delete([entry]))
      return [.entry(.deleted(entry))]
    case .addPerson(let name):
      let wasKnown = try known(name) != nil
      return [.roster(.added(try personOrNew(name), group: nil, wasThere: wasKnown))]
    case .createGroup(let name, let members):
      let group = try Enrolment(turn: turn).createGroup(named: checked(name))
      for member in members { try turn.perform(.enrol(personOrNew(member), in: group)) }
      return [.roster(.created(group))]
    }
  }

  func person(_ name: String) throws -> Identifier {
    guard let person = try known(name) else { throw Refusal.unknownPerson(name) }
    return person
  }

  func group(_ name: String?) throws -> Identifier? { try turn.names.groupID(name.map(SpokenGroup.known)) }

  private func record(_ entry: Entry) throws -> [Outcome] {
    try check(entry, admitting: entry.people)
    return try ReadBack(context: turn).recorded(turn.perform(.record(entry)).entries)
  }

  /// What a booking does not hold, such as tags and receipts, stays as it is.
  private func revise(to booking: Booking) throws -> [Outcome] {
    let old = try entry(numbered: booking.number)
    let given = try Instructed(turn: turn, revisedPeople: old.people).entry(from: booking)
    var new = old
    new.kind = given.kind
    new.day = given.day
    new.description = given.description
    new.category = booking.category == nil ? nil : given.category
    new.note = given.note
    new.group = given.group
    new.amount = given.amount
    new.paid = given.paid
    new.owed = given.owed
    if new.amount != old.amount { new.charged = try old.charge(for: new.amount) }
    if new.owed != old.owed { new.split = nil }
    if new.paid != old.paid || new.owed != old.owed || new.group != old.group { new.plan = [] }
    guard new != old else { throw Refusal.nothingChanged(old) }
    try check(new, admitting: new.group == old.group ? new.people.subtracting(old.people) : new.people)
    return try ReadBack(context: turn).edited(turn.perform(.revise(old, to: new)).entries)
  }

  private func entry(numbered number: Int) throws -> Entry {
    guard let entry = try turn.books.entry(number) else { throw Refusal.noSuchEntry(String(number)) }
    return entry
  }

  private func entry(from booking: Booking) throws -> Entry {
    let amount = try booking.amount.positive()
    let longestText = max(booking.description.utf8.count, booking.note?.utf8.count ?? 0)
    guard longestText <= Self.textByteLimit else { throw Refusal.textTooLong(bytes: Self.textByteLimit) }
    var entry = Entry(
      id: turn.books.newID(), kind: booking.kind.entryKind, amount: amount,
      paid: try shares(booking.paid, in: amount.currency), owed: try shares(booking.owed, in: amount.currency),
      day: booking.day, description: booking.description, group: try group(booking.group))
    entry.note = booking.note
    if let category = booking.category {
      entry.category = try turn.categories.named(category) ?? CategoryKeeping(turn: turn).add(checked(category))
    } else if entry.kind != .transfer {
      entry.category = try turn.categories.category(for: entry.description)
    }
    return entry
  }

  private func shares(_ given: [Booking.Share], in currency: Currency) throws -> [Share] {
    try given.map { share in
      guard share.amount.currency == currency else {
        throw Refusal.mixedCurrencies([currency.code, share.amount.currency.code])
      }
      guard share.amount.minor >= 0 else { throw Refusal.negativeShare }
      return Share(try person(share.person), share.amount.minor)
    }.merged()
  }

  /// `newcomers` are the people whom the entry brings into its group's pool.
  private func check(_ entry: Entry, admitting newcomers: Set<Identifier>) throws {
    if entry.kind == .transfer {
      guard entry.paid.count <= 1, entry.owed.count <= 1 else { throw Refusal.transferAmongSeveral }
      guard entry.paid.people != entry.owed.people else { throw Refusal.samePerson }
    }
    let roster = try turn.roster
    guard let group = roster.group(entry.group), !newcomers.isEmpty else { return }
    guard !group.isArchived else { throw Refusal.archived(group.id) }
    if let outsider = newcomers.subtracting(roster.members(of: group.id) + roster.members(of: group.id, on: entry.day))
      .min()
    {
      throw Refusal.notMember(outsider, of: group.id)
    }
  }

  /// By the whole name alone, since "Anna" beside "Anna Berg" must not be a guess.
  ///
  /// Someone who has left may share a name with someone present, so the people of the entry being revised come first.
  private func known(_ name: String) throws -> Identifier? {
    let roster = try turn.roster
    let wanted = name.trimmed(of: \.isWhitespace).folded
    guard wanted != Roster.namelessUser else { return roster.user }
    guard !wanted.isEmpty else { return nil }
    let everyone = try turn.books.all(Person.self).map { roster.canonical($0.id) }.uniqued
    for circle in [Array(revisedPeople), roster.people.map(\.id), everyone] {
      let fitting = circle.filter { roster.person($0)?.name.folded == wanted }
      guard fitting.count <= 1 else { throw Refusal.severalPeopleNamed(name) }
      if let person = fitting.first { return person }
    }
    return nil
  }

  private func personOrNew(_ name: String) throws -> Identifier {
    guard let id = try known(name) else {
      let person = Person(id: turn.books.newID(), name: try checked(name))
      try turn.perform(.setPerson(person))
      return person.id
    }
    try Enrolment(turn: turn).change(id) { $0.isRetired = false }
    return id
  }

  private func checked(_ given: String) throws -> String {
    let name = given.trimmed(of: \.isWhitespace)
    guard !name.plainWords.isEmpty, name.unicodeScalars.count <= Roster.nameLimit else {
      throw Refusal.badName(name, limit: Roster.nameLimit)
    }
    return name
  }
}
