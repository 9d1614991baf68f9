import ExpenseModel
import Grammars
import IntentParser

/// Children and others whom the user pays for. They are named in entries, and never owe.
struct Dependants {
  let draft: Draft

  private var turn: Turn { draft.turn }

  /// Whoever bears a person's share.
  func bearer(of person: Identifier) throws -> Identifier {
    try turn.roster.person(person)?.role == .dependant ? turn.user : person
  }

  /// The entry with the part of any dependant among some people passed to the user.
  func borne(_ entry: Entry, among people: some Sequence<Identifier>) throws -> Entry {
    let bearers = try Dictionary(uniqueKeysWithValues: Set(people).map { ($0, try bearer(of: $0)) })
    return entry.renaming { bearers[$0] ?? $0 }
  }

  /// "shoes for Liam" as the family's own cost, with his name kept in its description.
  func absorbed() throws -> EntryDetails {
    var details = draft.details
    // "bought Liam a coat".
    if try details.named.count == 1 && isDependant(details.named[0]) {
      details.sharing.beneficiaries += details.named
      details.named = []
    }
    let spoken = details.sharing.beneficiaries
    guard !spoken.isEmpty, details.sharing.treat == nil else { return details }
    let people = try spoken.filter { !$0.isCollective }.map(person)
    let roster = try turn.roster
    guard !people.isEmpty, people.allSatisfy({ roster.person($0)?.role == .dependant }) else { return details }
    guard details.kind != .debt else { throw Refusal.household(.dependantOwes(people[0])) }

    let isShared = try turn.accounts.jointGroup(details.group) != nil || details.sharing.isSplit
    details.sharing.beneficiaries = isShared ? [] : [.me]
    let unnamed = people.compactMap { roster.person($0)?.name }.filter { name in
      !Words(details.wording.description).mention(Words(name))
    }
    if let thing = details.wording.description, let first = unnamed.first {
      let names = unnamed.dropFirst().reduce(first) { Say.bothOf(first: $0, last: $1) }
      details.wording.description = Say.thingForPerson(thing: thing, person: names)
    }
    return details
  }

  private func isDependant(_ spoken: SpokenPerson) throws -> Bool {
    let roster = try turn.roster
    return roster.candidates(for: spoken).map { roster.person($0)?.role } == [.dependant]
  }

  private func person(_ spoken: SpokenPerson) throws -> Identifier {
    guard try turn.names.unknownName(spoken) != nil, draft.details.kind != .debt, !turn.knewNobody else {
      return try draft.people([spoken], isSharing: true)[0]
    }
    return try Enrolment(turn: turn).person(spoken, strangers: .offerDependant)
  }
}
