/// Something that a record makes no sense without.
///
/// The schedule, limit or goal that an entry names is no such thing. It tells where the entry came from, and may end.
package enum Reference: Hashable, Sendable {
  case person(Identifier)
  case group(Identifier)
  /// A place in a group, present or past.
  case member(Identifier, of: Identifier)
  case account(Identifier)

  fileprivate static func all(people: [Identifier], links: [Link], in group: Identifier?) -> [Reference] {
    let accounts = links.filter { $0.role == .on || $0.role == .into }.map { account($0.target) }
    guard let group else { return people.map(person) + accounts }
    let members = people.filter { $0 != Group.kitty(of: group) }
    return [.group(group)] + members.map(person) + members.map { member($0, of: group) } + accounts
  }
}

extension Entry {
  package var references: [Reference] {
    Reference.all(people: paid.people + owed.people + (split?.parts.map(\.person) ?? []), links: links, in: group)
  }
}

extension Schedule {
  /// One that follows the members needs none of them in particular, and one whose sharer has left passes them over.
  fileprivate var references: [Reference] {
    let splits = ([split] + changes.compactMap(\.split)).filter { $0.reach != .standing }
    let people = [payer] + changes.compactMap(\.payer) + splits.flatMap { $0.parts.map(\.person) }
    return Reference.all(people: people, links: links, in: scope)
  }
}

extension RawRecord {
  package var references: [Reference] {
    let group = scope.map { [Reference.group($0)] } ?? []
    func named(_ keys: String..., as reference: (Identifier) -> Reference) -> [Reference] {
      group + keys.compactMap { fields[$0].identifier }.map(reference)
    }
    return switch kind {
    case Entry.kind: Entry(id: id, scope: scope, fields: fields)?.references ?? []
    case Schedule.kind: Schedule(id: id, scope: scope, fields: fields)?.references ?? []
    case Person.kind: named("same_as", as: Reference.person)
    case Membership.kind: named("person", "successor", "pays_with", as: Reference.person)
    case StatedBalance.kind, OutsideChange.kind: named("account", as: Reference.account)
    case Group.kind: []
    default: group
    }
  }
}
