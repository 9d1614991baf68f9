/// All that the books know by name: people, groups, accounts and goals. Merged people are read as one.
package struct Roster: Sendable {
  /// What scripts call a user who has given no name.
  package static let namelessUser = "me"
  /// What scripts and files call a group's kitty.
  package static let kittyName = "kitty"
  /// What a person and a group are called while the books have no name for them. They differ, so that a phrase can tell.
  package static let unnamedPerson = "Unnamed"
  private static let unnamedGroup = "Untitled"
  /// The longest name of a person or a group that is taken as an answer or from a program.
  package static let nameLimit = 60

  package let user: Identifier
  /// The identifier that is the user's whoever they are merged with or parted from.
  let ownIdentifier: Identifier
  package private(set) var groups: [Group]
  package var accounts: [Account] = []
  package var goals: [Goal] = []
  /// The day whose members are the present ones.
  package var today = Day(number: 0)
  /// Those who go by a letter after their name, since someone else has it too.
  package private(set) var lettered: [Person] = []
  private var byID: [Identifier: Person]
  let memberships: [Membership]
  /// The few that name someone to pay with.
  let couples: [Membership]

  package init(user: Identifier, people: [Person], groups: [Group], memberships: [Membership]) {
    byID = Dictionary(people.map { ($0.id, $0) }) { first, _ in first }
    self.user = Self.follow(user, in: byID)
    ownIdentifier = user
    self.groups = groups
    self.memberships = memberships
    couples = memberships.filter { $0.paysWith != nil }
  }

  /// The people who can be named in a phrase: the user first, then the others as they were added.
  package var people: [Person] { everyone.filter { $0.role != .repayer } }

  /// The same, with those such as Work who only pay money back.
  package var everyone: [Person] {
    inOrder(byID.values.filter { !$0.isRetired && canonical($0.id) == $0.id }.map(\.id)).compactMap { byID[$0] }
  }

  /// Those who were removed, oldest first.
  package var retired: [Person] {
    byID.values.filter { $0.isRetired && canonical($0.id) == $0.id }.sorted { $0.id < $1.id }
  }

  /// The identifier that stands for a person after any merges.
  package func canonical(_ id: Identifier) -> Identifier { Self.follow(id, in: byID) }

  package func person(_ id: Identifier) -> Person? {
    byID[canonical(id)] ?? (isKitty(id) ? Person(id: id, name: Self.kittyName) : nil)
  }

  package func isKitty(_ id: Identifier) -> Bool { groups.contains { $0.kitty == id } }
  package func group(_ id: Identifier?) -> Group? { groups.first { $0.id == id } }
  package func isJoint(_ id: Identifier?) -> Bool { group(id)?.isJoint == true }
  /// The group, if it is a joint one.
  package func joint(_ id: Identifier?) -> Identifier? { isJoint(id) ? id : nil }

  /// What scripts and library users call a person, in any language. The user is "me" until they give a name.
  package func scriptName(of id: Identifier) -> String {
    if let name = person(id)?.name, !name.isEmpty { return name }
    return id == user ? Self.namelessUser : Self.unnamedPerson
  }

  /// Whether two identifiers stand for one person anywhere.
  package var hasMerges: Bool { byID.values.contains { $0.sameAs != nil } }

  /// The same, with no two people and no two groups of one name, and nobody but the user without one.
  package var withDistinctNames: Roster {
    var roster = self
    let isNameless = byID[user]?.name.isEmpty != false
    let people = (everyone + retired).filter { $0.id != user || !isNameless }
    var names = DistinctNames(
      people.map(\.name), unnamed: Self.unnamedPerson, reserving: isNameless ? [Self.namelessUser] : [])
    for var person in people {
      let own = person.name
      person.name = names.next(for: own)
      guard person.name != own else { continue }
      roster.byID[person.id] = person
      if !own.isEmpty, !person.isRetired { roster.lettered.append(person) }
    }
    var titles = DistinctNames(groups.map(\.name), unnamed: Self.unnamedGroup)
    for index in groups.indices { roster.groups[index].name = titles.next(for: groups[index].name) }
    return roster
  }

  /// The same, with whatever an earlier roster had that is now gone, so that its going can be spoken of.
  package func remembering(_ earlier: Roster) -> Roster {
    var roster = self
    roster.byID.merge(earlier.byID) { present, _ in present }
    roster.groups += earlier.groups.filter { group($0.id) == nil }
    roster.accounts += earlier.accounts.filter { account($0.id) == nil }
    roster.goals += earlier.goals.filter { goal($0.id) == nil }
    return roster
  }

  /// Every identifier that has ever stood for a person.
  package func aliases(of person: Identifier) -> Set<Identifier> {
    Set(byID.keys.filter { canonical($0) == person } + [person])
  }

  /// The account that stands for a record and its namesakes.
  package func account(_ id: Identifier?) -> Account? {
    accounts.first { $0.id == id }.flatMap { namesakes(of: $0).first }
  }

  /// The records that count as one account, oldest first.
  package func namesakes(of account: Account) -> [Account] {
    accounts.filter { $0.key == account.key && $0.scope == account.scope }
  }

  package func identifiers(of account: Account) -> [Identifier] { namesakes(of: account).map(\.id) }

  /// One record for each account, without its later namesakes.
  package var distinctAccounts: [Account] { accounts.filter { account($0.id)?.id == $0.id } }

  /// The name of the account or the goal that a link leads to.
  package func name(at link: Link) -> String? { account(link.target)?.name ?? goal(link.target)?.name }

  package func goal(_ id: Identifier?) -> Goal? { goals.first { $0.id == id } }

  package func inOrder(_ people: some Sequence<Identifier>) -> [Identifier] {
    people.sorted { one, other in other != user && (one == user || one < other) }
  }

  private static func follow(_ id: Identifier, in people: [Identifier: Person]) -> Identifier {
    guard people[id]?.sameAs != nil else { return id }
    var path = [id]
    while let next = people[path[path.count - 1]]?.sameAs {
      // Two devices can link two people to each other; both then settle on the lowest.
      if let start = path.firstIndex(of: next) { return path[start...].min() ?? id }
      path.append(next)
    }
    return path[path.count - 1]
  }
}
