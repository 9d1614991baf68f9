import ExpenseFormats
import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Finds a place in the books for a file's people, groups and other records, and reads its entries through that.
struct Newcomers {
  private static let wordsInGroupName = 4

  private let turn: Turn
  private let file: ImportedFile
  private let user: Identifier
  /// From the file's identifiers to the books', for people and groups alike.
  private var places: [Identifier: Identifier] = [:]
  /// Everyone who is, or has been, in a group.
  private var members: [Identifier: Set<Identifier>] = [:]
  /// By the file's identifier for each, and the group of the entry that is on it.
  private var accounts: [[Identifier?]: Account] = [:]
  /// The one group that the entries go into, if the file has none of its own.
  private(set) var group: Identifier?
  private(set) var added: [Identifier] = []

  init(turn: Turn, file: ImportedFile) throws {
    self.turn = turn
    self.file = file
    user = try turn.user
  }

  /// `earlierGroup` is where an earlier import put other rows of the same file.
  mutating func admit(into named: SpokenGroup?, earlierGroup: Identifier?, fileName: String) throws {
    try admitPeople()
    try admitGroups(into: named, earlierGroup: earlierGroup, fileName: fileName)
    for theirs in file.groups { places[theirs.kitty] = places[theirs.id].map(Group.kitty) }
    try admitRecords(onlyRates: named != nil)
    let roster = try turn.roster
    for membership in try turn.books.all(Membership.self) {
      members[membership.group, default: []].insert(roster.canonical(membership.person))
    }
    guard let group else { return }
    if file.format != .quickspend {
      for person in file.people { try enrol(places[person.id] ?? user, in: group) }
    }
  }

  /// For a file with nothing new, which adds nobody. False if the books no longer know one of its people by name.
  mutating func recogniseEveryone(in known: Identifier) throws -> Bool {
    let people = FilePeople(context: turn, file: file)
    for person in file.people { places[person.id] = try people.known(person) }
    group = known
    members[known] = Set(places.values)
    return file.groups.isEmpty && Set(places.values).count == file.people.count
  }

  /// The group of this name, which is made if need be.
  static func group(named: SpokenGroup, in turn: Turn) throws -> Identifier {
    if let known = try turn.roster.group(.known(named.name.asName)) { return known.id }
    let group = Group(id: turn.books.newID(), name: named.name.asName)
    try turn.perform(.setGroup(group))
    return group.id
  }

  /// One of the file's entries in the books' own terms.
  mutating func adopt(_ theirs: Entry) throws -> Entry {
    var entry = theirs.renaming { places[$0] ?? $0 }
    entry.author = theirs.author.map { places[$0] ?? $0 }
    entry.group = theirs.group.flatMap { places[$0] } ?? (entry.kind == .income ? nil : group)
    if !file.accountNames.isEmpty { entry.links = try entry.links.compactMap { try link(like: $0, in: entry) } }
    guard let group = entry.group else { return entry }
    for share in entry.paid + entry.owed { try enrol(share.person, in: group) }
    return entry
  }

  /// A spreadsheet knows accounts only by name.
  private mutating func link(like theirs: Link, in entry: Entry) throws -> Link? {
    let links = AccountLinks(turn: turn, details: EntryDetails())
    guard let name = file.accountNames[theirs.target] else { return nil }
    let key = [theirs.target, entry.group]
    if accounts[key] == nil {
      let payer = entry.people.contains(user) ? user : entry.paid[0].person
      accounts[key] = try links.account(named: name, of: payer, in: entry.group, keptIn: theirs.currency)
    }
    return try accounts[key].map { try links.link(theirs.role, to: $0) }
  }

  private mutating func enrol(_ person: Identifier, in group: Identifier) throws {
    guard person != Group.kitty(of: group) else { return }
    if members[group, default: []].insert(person).inserted { try turn.perform(.enrol(person, in: group)) }
  }

  private mutating func admitPeople() throws {
    let people = FilePeople(context: turn, file: file)
    let own = try people.user()
    if let named = file.people.first(where: { $0.id == own }), !named.name.isEmpty, !file.isCalledMe(named.id),
      try people.known(named) == nil
    {
      try takeName(of: named)
    }
    // Two of the file's people are never taken for one, however alike their names.
    var taken: Set<Identifier> = own == nil ? [] : [user]
    for person in file.people where person.id != own && person.sameAs == nil {
      let known = try people.known(person).flatMap { taken.contains($0) ? nil : $0 }
      let id = try known ?? add(person)
      places[person.id] = id
      taken.insert(id)
    }
    if let own { places[own] = user }
    let theirs = Roster(user: user, people: file.people, groups: [], memberships: [])
    for person in file.people where person.sameAs != nil {
      places[person.id] = places[theirs.canonical(person.id)] ?? user
    }
  }

  private func takeName(of named: Person) throws {
    try Enrolment(turn: turn).change(user) { me in
      if me.name.isEmpty { me.name = named.name } else { me.nicknames.append(named.name) }
      me.nicknames = (me.nicknames + named.nicknames).uniqued
    }
  }

  private mutating func add(_ theirs: Person) throws -> Identifier {
    var person = Person(id: try newID(for: theirs.id), name: FilePeople(context: turn, file: file).name(of: theirs))
    person.nicknames = theirs.nicknames
    person.isRetired = theirs.isRetired
    person.role = theirs.role
    person.relation = theirs.relation
    person.payTo = theirs.payTo
    try turn.perform(.setPerson(person))
    added.append(person.id)
    return person.id
  }

  private mutating func admitGroups(into named: SpokenGroup?, earlierGroup: Identifier?, fileName: String) throws {
    if let named {
      group = try Self.group(named: named, in: turn)
      for theirs in file.groups { places[theirs.id] = group }
    } else if file.format == .quickspend || !file.groups.isEmpty {
      for theirs in file.groups { places[theirs.id] = try findOrMake(theirs) }
    } else {
      let name = file.title.flatMap { $0.isEmpty ? nil : $0 } ?? Self.groupName(from: fileName)
      group = try earlierGroup ?? findOrMake(Group(id: turn.books.newID(), name: name))
    }
    if let group, try turn.roster.group(group)?.isArchived == true { throw Refusal.archived(group) }
  }

  private func findOrMake(_ theirs: Group) throws -> Identifier {
    let roster = try turn.roster
    // Two of the file's groups are never taken for one.
    let namesake = roster.group(.known(theirs.name)).flatMap { places.values.contains($0.id) ? nil : $0 }
    if let ours = roster.group(theirs.id) ?? namesake { return ours.id }
    var group = Group(id: try newID(for: theirs.id), name: theirs.name)
    group.isArchived = theirs.isArchived
    group.isJoint = theirs.isJoint
    group.currency = theirs.currency
    group.rates = theirs.rates
    try turn.perform(.setGroup(group))
    return group.id
  }

  /// A JSON export's identifiers are kept where they are free, since its other records may be named after them.
  private func newID(for theirs: Identifier) throws -> Identifier {
    try !file.records.isEmpty && turn.books.fate(of: theirs) == .new ? theirs : turn.books.newID()
  }

  private func admitRecords(onlyRates: Bool) throws {
    var memberships: [Membership] = []
    for var record in file.records where !onlyRates || record.kind == RateSeries.kind {
      record.scope = record.scope.map { places[$0] ?? $0 }
      record.fields = translated(record.fields)
      if record.kind == Membership.kind, let group = record.scope, let person = record.fields["person"].identifier {
        record.id = Membership(group: group, person: person).id
        memberships += [Membership(id: record.id, scope: group, fields: record.fields)].compactMap { $0 }
      } else {
        try turn.perform(.importRecord(record))
      }
    }
    for id in memberships.map(\.id).uniqued { try admit(memberships.filter { $0.id == id }) }
  }

  /// People who were merged come as one, with the days of them all and the terms of the place that still holds.
  private func admit(_ places: [Membership]) throws {
    var whole = places.first { $0.lasts(until: turn.today) } ?? places[0]
    for other in places { whole.addStays(of: other) }
    whole.position = places.map(\.position).min() ?? 0
    let record = RawRecord(kind: Membership.kind, id: whole.id, scope: whole.group, fields: whole.fields.withoutNulls)
    try turn.perform(.importRecord(record))
  }

  private func translated(_ value: JSON) -> JSON {
    switch value {
    case .array(let values): .array(values.map(translated))
    case .object(let members): .object(members.map { JSON.Member($0.key, translated($0.value)) })
    default: value.identifier.flatMap { places[$0] }.map { JSON($0) } ?? value
    }
  }

  /// "japan-trip_2026-03-01_export.csv" is Japan Trip.
  private static func groupName(from fileName: String) -> String {
    let words = fileName.withoutFileEnding.split { !$0.isLetter && !$0.isNumber }
    let name = words.prefix { !$0.contains(where: \.isNumber) }.prefix(wordsInGroupName).joined(separator: " ")
    // A group called "Expenses" would be heard in every phrase that has the word.
    return name.plainWords.allSatisfy(Say.wordsThatNameNoGroup.plainWords.contains) ? Say.importedGroup : name.asName
  }
}
