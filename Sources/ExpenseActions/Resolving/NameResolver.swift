import ExpenseModel
import ExpenseStore
import IntentParser

/// Says which person or group some words mean.
struct NameResolver {
  let context: TurnContext

  /// The one person meant, who must be known. `others` are the people that "he" or "she" could stand for.
  func person(_ spoken: SpokenPerson, others: [Identifier] = []) throws -> Identifier {
    if let chosen = context.answers.people[spoken] { return chosen }
    let roster = try context.roster
    guard spoken != .kitty else { throw context.speech.notUnderstood }
    let candidates = spoken == .pronoun(.other) ? others : roster.candidates(for: spoken)
    if candidates.count == 1 { return candidates[0] }
    if candidates.isEmpty, case .stranger(let name) = spoken { throw Refusal.unknownPerson(name) }
    let offered = candidates.isEmpty ? roster.people.map(\.id) : candidates
    let options = offered.map { id in Prompt.Option(.person(id)) { $0.answers.people[spoken] = id } }
    throw Prompt(.whoIs(candidates.isEmpty ? likeliest(for: spoken) : candidates), options: options)
  }

  /// The people of the last turns, where "she" could be any of them.
  private func likeliest(for spoken: SpokenPerson) -> [Identifier] {
    let people = context.speech.focus.people
    return spoken == .pronoun(.other) && people.count > 1 ? people : []
  }

  /// The name, if it is one that nobody in the books has.
  func unknownName(_ spoken: SpokenPerson) throws -> String? {
    guard case .stranger(let name) = spoken, context.answers.people[spoken] == nil else { return nil }
    return try context.roster.candidates(for: spoken).isEmpty ? name : nil
  }

  func group(_ spoken: SpokenGroup) throws -> Group {
    guard let group = try context.roster.group(spoken) else { throw Refusal.unknownGroup(spoken.name) }
    return group
  }

  /// The group that was named, if one was.
  func groupID(_ spoken: SpokenGroup?) throws -> Identifier? { try spoken.map { try group($0).id } }

  /// The group that was named, or else the open one.
  func groupInView(_ spoken: SpokenGroup?) throws -> Identifier? {
    try groupID(spoken) ?? context.books.openGroup()
  }

  /// The group in view, or else the only one in use that fits. Where several do, it asks.
  func group(
    _ spoken: SpokenGroup?, preferring fits: (Group) throws -> Bool, meaning: (SpokenGroup) -> Intent
  ) throws -> Group {
    let roster = try context.roster
    let inUse = roster.groups.filter { !$0.isArchived }
    let fitting = try inUse.filter(fits)
    if let inView = roster.group(try groupInView(spoken)), spoken != nil || fitting.isEmpty || fitting.contains(inView)
    {
      return inView
    }
    let offered = fitting.isEmpty ? inUse : fitting
    guard let first = offered.first else { throw Refusal.group(.noGroup) }
    guard offered.count == 1 else { throw Prompt(.group, options: options(for: inUse, meaning: meaning)) }
    return first
  }

  /// Offers some groups. `meaning` says what the request is with the one that is chosen.
  func options(for groups: [Group], meaning: (SpokenGroup) -> Intent) -> [Prompt.Option] {
    groups.map { Prompt.Option(.group($0.id), meaning: meaning(.known($0.name))) }
  }
}

extension SpokenGroup {
  var name: String {
    switch self {
    case .known(let name), .unknown(let name): name
    }
  }
}

extension SpokenPerson {
  static let kitty = SpokenPerson.pronoun(.kitty)

  /// "we" and "everyone", which stand for no one person.
  var isCollective: Bool { self == .pronoun(.us) || self == .pronoun(.everyone) }
}

extension BooksReader {
  func openGroup() throws -> Identifier? {
    guard let group = try roster().group(local.openGroup), !group.isArchived else { return nil }
    return group.id
  }
}
