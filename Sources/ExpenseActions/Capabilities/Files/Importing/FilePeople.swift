import ExpenseFormats
import ExpenseModel
import Grammars
import IntentParser

/// Tells who a file's people are in the books.
struct FilePeople {
  let context: TurnContext
  let file: ImportedFile

  /// The same person in the books, by identifier or else by name.
  func known(_ person: Person) throws -> Identifier? {
    let roster = try context.roster
    if roster.person(person.id) != nil { return roster.canonical(person.id) }
    guard !person.name.isEmpty, !person.isRetired else { return nil }
    return roster.people.called(name(of: person)) { [$0.name] + $0.nicknames }.first?.id
  }

  /// Someone else called "Me" could never be spoken of.
  func name(of person: Person) -> String {
    file.isCalledMe(person.id) && !person.name.isEmpty ? Roster.unnamedPerson : person.name
  }

  /// Which of the file's people is the user, asking only where nothing tells.
  func user() throws -> Identifier? {
    let roster = try context.roster
    let people = file.people.filter { $0.sameAs == nil }
    if let match = try people.first(where: { try known($0) == roster.user }) { return match.id }
    if let owner = file.owner {
      guard let named = people.first(where: { $0.id == owner }), !named.name.isEmpty else { return owner }
      let isUserNameless = roster.person(roster.user)?.name.isEmpty != false
      if isUserNameless || file.isCalledMe(owner), try known(named) == nil { return owner }
    }
    if let name = context.answers.nameInFile { return people.first { $0.name == name }?.id }
    let strangers = try people.filter { try known($0) == nil }.map(\.name)
    // The user is among the people of their own export, perhaps under their whole name.
    let own = roster.person(roster.user)?.name.plainWords ?? []
    let fuller = people.filter { strangers.contains($0.name) && !own.isEmpty && $0.name.plainWords.starts(with: own) }
    if fuller.count == 1 { return fuller[0].id }
    guard !strangers.isEmpty, !context.surroundings.assumesYes else { return nil }
    throw whichIsYou(offering: strangers, among: people.map(\.name))
  }

  private func whichIsYou(offering strangers: [String], among names: [String]) -> Prompt {
    var options = strangers.map { name in Prompt.Option(.listed) { $0.answers.nameInFile = name } }
    options.append(Prompt.Option(.no) { $0.answers.nameInFile = "" })
    return Prompt(.file(.whichIsYou(strangers)), options: options).accepting { request, reading, line in
      if case .record(let intent) = reading.intent, intent.entries.first?.wording.category != nil { return false }
      guard let name = Self.name(among: names, in: line) else { return false }
      request.answers.nameInFile = name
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
}
