import ExpenseModel
import IntentParser

extension Person {
  /// Every way to name the person: in full, by first name, and by nickname.
  fileprivate var spokenNames: [String] {
    let firstName = String(name.prefix { $0 != " " })
    return ([name, firstName] + nicknames).filter { !$0.isEmpty }
  }
}

extension Roster {
  /// Someone as a phrase would name them.
  func spoken(_ id: Identifier) -> SpokenPerson { id == user ? .me : .known(person(id)?.name ?? "") }

  package func knownNames(_ grammar: Grammar) -> KnownNames {
    var seen: Set<String> = []
    let names = people.flatMap(\.spokenNames).filter { seen.insert($0.folded).inserted }
    return KnownNames(
      people: names, groups: groups.map(\.name), accounts: accounts.map(\.name), goals: goals.flatMap(\.spokenNames),
      grammar: grammar)
  }

  /// Everyone who answers to a spoken name.
  func candidates(for spoken: SpokenPerson) -> [Identifier] {
    switch spoken {
    case .known(let name), .like(let name, _), .stranger(let name):
      var named = everyone.called(name, by: \.spokenNames)
      // The user would say "I", so a name that they only go by in some group is left to whoever really has it.
      let owners = named.called(name) { [$0.name] }.map(\.id)
      if !owners.isEmpty, !owners.contains(user) { named.removeAll { $0.id == user } }
      return (named.isEmpty ? people.filter { $0.relation == name.folded } : named).map(\.id)
    case .pronoun(let pronoun): return pronoun == .me ? [user] : []
    }
  }

  func group(_ spoken: SpokenGroup) -> Group? {
    groups.called(spoken.name) { [$0.name] }.first
  }
}
