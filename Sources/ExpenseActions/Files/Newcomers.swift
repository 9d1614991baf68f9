import ExpenseFormats
import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Finds a place in the books for a file's people, groups and other records, and reads its entries through that.
struct Newcomers {
  private let desk: Desk
  private let file: ImportedFile
  /// From the file's identifiers to the books', for people and groups alike.
  private var places: [Identifier: Identifier] = [:]
  /// Everyone who is, or has been, in a group.
  private var members: [Identifier: Set<Identifier>] = [:]
  /// How a statement's rows are shared in the group that they go into.
  private var sharing: SplitRule?
  private var user = Identifier(high: 0, low: 0)
  /// The one group that the entries go into, if the file has none of its own.
  private(set) var group: Identifier?
  private(set) var added: [Identifier] = []

  init(desk: Desk, file: ImportedFile) {
    self.desk = desk
    self.file = file
  }

  private var books: Books { desk.books }

  mutating func admit(_ intent: FileIntent, earlierGroup: Identifier?, fileName: String) throws {
    user = try desk.user
    try admitPeople(as: try findUser(intent.answers))
    switch intent.group {
    case .known(let name)?, .unknown(let name)?:
      group = try findOrMake(Group(id: books.newID(), name: name.asName))
      for theirs in file.groups { places[theirs.id] = group }
    case nil where file.format == .quickspend:
      for theirs in file.groups { places[theirs.id] = try findOrMake(theirs) }
    case nil where !file.isStatement:
      let name = file.title.flatMap { $0.isEmpty ? nil : $0 } ?? Self.groupName(from: fileName)
      group = try earlierGroup ?? findOrMake(Group(id: books.newID(), name: name))
    case nil: break
    }
    if let group, try desk.roster.group(group)?.isArchived == true { throw Refusal.archived(group) }
    try admitRecords(isWhole: intent.group == nil)
    for membership in try books.all(Membership.self) {
      members[membership.group, default: []].insert(try desk.roster.canonical(membership.person))
    }
    guard let group else { return }
    if file.format != .quickspend { for person in file.people { try enrol(places[person.id] ?? user, in: group) } }
    guard file.isStatement else { return }
    try enrol(user, in: group)
    let roster = try desk.roster
    sharing = SplitRule(
      parts: roster.members(of: group).map { SplitRule.Part($0, .weight(roster.weight(of: $0, in: group), extra: 0)) })
  }

  /// One of the file's entries in the books' own terms.
  mutating func adopt(_ theirs: Entry) throws -> Entry {
    var entry = theirs
    if file.people.isEmpty {
      entry.paid = [Share(user, entry.amount.minor)]
      entry.owed = entry.paid
    } else {
      entry = theirs.renaming { places[$0] ?? $0 }
    }
    entry.author = theirs.author.map { places[$0] ?? $0 }
    let isOwnAffair = entry.kind == .income || (sharing != nil && entry.kind == .transfer)
    entry.group = theirs.group.flatMap { places[$0] } ?? (isOwnAffair ? nil : group)
    guard let group = entry.group else { return entry }
    if let rule = sharing {
      let (shares, oddUnits) = try rule.divide(entry.amount.minor)
      (entry.owed, entry.split) = (shares, rule)
      sharing?.rotation = (rule.rotation + oddUnits) % rule.parts.count
    }
    for share in entry.paid + entry.owed { try enrol(share.person, in: group) }
    return entry
  }

  private mutating func enrol(_ person: Identifier, in group: Identifier) throws {
    if members[group, default: []].insert(person).inserted { try desk.enrol(person, in: group) }
  }

  private func known(_ person: Person) throws -> Identifier? {
    let (roster, name) = (try desk.roster, person.name.folded)
    if roster.person(person.id) != nil { return roster.canonical(person.id) }
    guard !name.isEmpty, !person.isRetired else { return nil }
    return roster.people.first { ([$0.name] + $0.nicknames).contains { $0.folded == name } }?.id
  }

  /// Which of the file's people is the user, asking only where nothing tells.
  private func findUser(_ answers: FileIntent.Answers) throws -> Identifier? {
    let people = file.people.filter { $0.sameAs == nil }
    if let match = try people.first(where: { try known($0) == user }) { return match.id }
    let isNameless = try desk.roster.person(user)?.name.isEmpty != false
    if let owner = file.owner {
      guard let named = people.first(where: { $0.id == owner }), !named.name.isEmpty else { return owner }
      if isNameless, try known(named) == nil { return owner }
    }
    if let name = answers.ownName { return people.first { $0.name == name }?.id }
    let names = try people.filter { try known($0) == nil }.map(\.name)
    guard !names.isEmpty, !desk.surroundings.assumesYes else { return nil }
    let options = names.map { name in Prompt.Option(.listed, file: { $0.ownName = name }) }
    throw Prompt(.file(.whichIsYou(names)), options: options + [Prompt.Option(.no, file: { $0.ownName = "" })])
      .accepting { request, reading, line in
        if case .record(let intent) = reading.intent, intent.entries.first?.wording.category != nil { return false }
        guard let name = Self.name(among: people.map(\.name), in: line) else { return false }
        request.changeFile { $0.answers.ownName = name }
        return true
      }
  }

  /// The one name that an answer holds, in full or by its first word; empty if it says that none is the user's.
  private static func name(among names: [String], in line: String) -> String? {
    let words = line.plainWords
    if words.contains(where: Say.wordsForNobody.plainWords.contains) { return "" }
    let full = names.filter { !$0.plainWords.isEmpty && words.contains($0.plainWords) }
    let found = full.isEmpty ? names.filter { $0.plainWords.first.map(words.contains) == true } : full
    return found.count == 1 ? found[0] : found.first { $0.plainWords == words }
  }

  private mutating func admitPeople(as own: Identifier?) throws {
    // Two of the file's people are never taken for one, however alike their names.
    var taken = Set([own == nil ? nil : user].compactMap { $0 })
    for person in file.people where person.id != own && person.sameAs == nil {
      if let id = try known(person), taken.insert(id).inserted {
        places[person.id] = id
        continue
      }
      var fresh = Person(id: try newID(for: person.id), name: person.name)
      (fresh.nicknames, fresh.isRetired) = (person.nicknames, person.isRetired)
      try books.save(fresh)
      places[person.id] = fresh.id
      taken.insert(fresh.id)
      added.append(fresh.id)
    }
    if let own { places[own] = user }
    let theirs = Roster(user: user, people: file.people, groups: [], memberships: [])
    for person in file.people where person.sameAs != nil {
      places[person.id] = places[theirs.canonical(person.id)] ?? user
    }
    guard let named = file.people.first(where: { $0.id == own }), !named.name.isEmpty, try known(named) == nil,
      var me = try desk.roster.person(user)
    else { return }
    if me.name.isEmpty { me.name = named.name } else { me.nicknames.append(named.name) }
    me.nicknames = (me.nicknames + named.nicknames).uniqued
    try books.save(me)
  }

  private func findOrMake(_ theirs: Group) throws -> Identifier {
    if let ours = try desk.roster.group(theirs.id) ?? desk.roster.group(.known(theirs.name)) { return ours.id }
    var group = Group(id: try newID(for: theirs.id), name: theirs.name)
    (group.isArchived, group.isJoint) = (theirs.isArchived, theirs.isJoint)
    try books.save(group)
    return group.id
  }

  /// A JSON export's identifiers are kept where they are free, since its other records may be named after them.
  private func newID(for theirs: Identifier) throws -> Identifier {
    try !file.records.isEmpty && books.fate(of: theirs) == .new ? theirs : books.newID()
  }

  /// What the books already hold stays as it is.
  private func admitRecords(isWhole: Bool) throws {
    for var record in file.records where isWhole || record.kind == RateSeries.kind {
      (record.scope, record.fields) = (record.scope.map { places[$0] ?? $0 }, translated(record.fields))
      if record.kind == Membership.kind, let group = record.scope, let person = record.fields["person"].identifier {
        record.id = Membership(group: group, person: person).id
      }
      guard try !books.adopt(record), record.kind == RateSeries.kind,
        var ours = try books.record(RateSeries.self, record.id),
        let theirs = RateSeries(id: record.id, scope: record.scope, fields: record.fields)
      else { continue }
      ours.rates.merge(theirs.rates) { kept, _ in kept }
      try books.save(ours)
    }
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
    let name = words.prefix { !$0.contains(where: \.isNumber) }.prefix(4).joined(separator: " ")
    // A group called "Expenses" would be heard in every phrase that has the word.
    return name.plainWords.allSatisfy(Say.wordsThatNameNoGroup.plainWords.contains) ? Say.importedGroup : name.asName
  }
}
