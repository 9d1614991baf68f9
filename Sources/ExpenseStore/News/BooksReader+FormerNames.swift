import ExpenseModel

extension BooksReader {
  /// The roster, with the people, groups and accounts that some news names although they are gone.
  package func roster(naming arrivals: [Arrival], _ news: [SyncReport.News] = []) throws -> Roster {
    let entries = (news + arrivals.flatMap(\.entries)).flatMap { [$0.before, $0.after] }.compactMap { $0 }
    let pools = arrivals.flatMap(\.shifts).compactMap(\.group)
    let named = entries.flatMap(\.references) + arrivals.flatMap(\.alterations).flatMap(\.alteration.references)
    var people: [Person] = []
    var groups: [Group] = []
    var accounts: [Account] = []
    for reference in Set(named + pools.map(Reference.group)) where try isGone(reference) {
      switch reference {
      case .person(let id): people.append(try deleted(Person.self, id) ?? Person(id: id, name: ""))
      case .group(let id): groups += try [deleted(Group.self, id)].compactMap { $0 }
      case .account(let id): accounts += try [deleted(Account.self, id)].compactMap { $0 }
      case .member: break
      }
    }
    var former = Roster(user: .blank, people: people, groups: groups, memberships: [])
    former.accounts = accounts
    return try roster().remembering(former)
  }
}

extension Alteration {
  fileprivate var references: [Reference] {
    switch self {
    case .membership(let versions): versions.references
    case .schedule(let versions): versions.references
    case .limit(let versions): versions.references
    case .account(let versions): versions.references
    case .statedBalance(let versions): versions.references
    case .outsideChange(let versions): versions.references
    case .goal(let versions): versions.references
    case .person(let versions): versions.references
    case .group(let versions): [.group(versions.latest.id)]
    default: []
    }
  }
}

extension Versions {
  fileprivate var references: [Reference] {
    [before, after].compactMap { $0 }.flatMap {
      RawRecord(kind: Kept.kind, id: $0.id, scope: $0.scope, fields: $0.fields).references
    }
  }
}
