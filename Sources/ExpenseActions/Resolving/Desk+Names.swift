import ExpenseModel
import ExpenseStore
import IntentParser

extension Person {
  /// Every way to name the person: in full, by first name, and by nickname.
  var spokenNames: [String] { ([name, String(name.prefix { $0 != " " })] + nicknames).filter { !$0.isEmpty } }
}

extension Roster {
  package func knownNames(_ grammar: Grammar) -> KnownNames {
    var seen: Set<String> = []
    return KnownNames(
      people: people.flatMap(\.spokenNames).filter { seen.insert($0.folded).inserted }, groups: groups.map(\.name),
      grammar: grammar)
  }

  /// Everyone who answers to a spoken name.
  func candidates(for spoken: SpokenPerson) -> [Identifier] {
    switch spoken {
    case .known(let name), .like(let name, _), .stranger(let name):
      let folded = name.folded
      return people.filter { $0.spokenNames.contains { $0.folded == folded } }.map(\.id)
    case .pronoun(let pronoun): return pronoun == .me ? [user] : []
    }
  }

  func group(_ spoken: SpokenGroup) -> Group? {
    switch spoken {
    case .known(let name), .unknown(let name): groups.first { $0.name.folded == name.folded }
    }
  }
}

extension Books {
  func openGroup() throws -> Identifier? { try roster().group(local.openGroup).flatMap { $0.isArchived ? nil : $0.id } }
}

extension Desk {
  /// How a name that the books do not know is treated.
  enum Strangers {
    case confirm, add, refuse
  }

  /// The one person meant. `others` are the people that "he" or "she" could stand for.
  func person(_ spoken: SpokenPerson, strangers: Strangers = .confirm, others: [Identifier] = []) throws -> Identifier {
    if let chosen = request.chosenPeople[spoken] { return chosen }
    let (roster, isPronoun) = (try roster, spoken == .pronoun(.other))
    let candidates = isPronoun ? others : roster.candidates(for: spoken)
    if candidates.count == 1 { return candidates[0] }
    if candidates.isEmpty, case .stranger(let name) = spoken { return try addStranger(name, strangers) }
    let offered = candidates.isEmpty ? roster.people.map(\.id) : candidates
    throw Prompt(
      .whoIs(candidates),
      options: offered.map { id in Prompt.Option(.person(id)) { $0.chosenPeople[spoken] = id } })
  }

  func group(_ spoken: SpokenGroup) throws -> Group {
    if let group = try roster.group(spoken) { return group }
    switch spoken {
    case .known(let name), .unknown(let name): throw Refusal.unknownGroup(name)
    }
  }

  /// The group that was named, or else the open one.
  func groupInView(_ spoken: SpokenGroup?) throws -> Identifier? {
    try spoken.map { try group($0).id } ?? books.openGroup()
  }

  func addPerson(named name: String) throws -> Identifier {
    let person = Person(id: books.newID(), name: name.asName)
    try books.save(person)
    return person.id
  }

  private func addStranger(_ name: String, _ policy: Strangers) throws -> Identifier {
    guard policy != .refuse else { throw Refusal.unknownPerson(name) }
    if policy == .confirm {
      let isShop = Prompt.Option(.kind(.expense), entry: 0) { details in
        guard details.receivers == [.stranger(name)] || details.payers == [.stranger(name)] else { return }
        (details.kind, details.payers, details.receivers) = (nil, [], [])
        details.wording.description = details.wording.description ?? name
      }
      try confirm(.newPerson(name.folded), asking: .addPerson(name.asName), or: [isShop])
    }
    return try addPerson(named: name)
  }
}

extension String {
  /// A name that was typed in a hurry gets its capitals; one that has any is left alone.
  var asName: String {
    guard !contains(where: \.isUppercase) else { return self }
    return split(separator: " ").map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined(separator: " ")
  }
}
