import ExpenseModel

extension BooksReader {
  /// Every live record of a kind other than entries, in identifier order.
  package func all<Kept: Record>(_ type: Kept.Type) throws -> [Kept] {
    if let known = cache.records[Kept.kind] as? [Kept] { return known }
    let records = try database.rows("SELECT id, scope, fields FROM records WHERE kind = ?", [.text(Kept.kind)]) {
      $0.record() as Kept?
    }
    cache.records[Kept.kind] = records
    return records
  }

  package func record<Kept: Record>(_ type: Kept.Type, _ id: Identifier) throws -> Kept? {
    try database.rows("SELECT scope, fields FROM records WHERE kind = ? AND id = ?", [.text(Kept.kind), .id(id)]) {
      row in
      Kept(id: id, scope: row.id(0), fields: row.json(1) ?? .null)
    }.first
  }

  /// Namesakes are told apart in it. That is this device's view, and is never stored or shared.
  package func roster() throws -> Roster {
    if let roster = cache.roster { return roster }
    let roster = try storedRoster().withDistinctNames
    cache.roster = roster
    return roster
  }

  /// With every name as it is stored.
  package func storedRoster() throws -> Roster {
    if let roster = cache.storedRoster { return roster }
    var roster = Roster(
      user: local.user ?? .blank, people: try all(Person.self), groups: try all(Group.self),
      memberships: try all(Membership.self))
    roster.accounts = try all(Account.self).sorted { ($0.position, $0.id) < ($1.position, $1.id) }
    roster.goals = try all(Goal.self).sorted { ($0.position, $0.id) < ($1.position, $1.id) }
    roster.today = now.day
    cache.storedRoster = roster
    return roster
  }

  /// Gives the identifier that a scope's records name a person by; nil if nobody has more than one.
  ///
  /// It is the member's own and not the one that stands for them after a merge, so that parting them moves no money.
  func storedIdentifiers(in scope: Identifier?) throws -> ((Identifier) -> Identifier)? {
    let roster = try storedRoster()
    guard roster.hasMerges else { return nil }
    let memberships = try all(Membership.self)
    return { [local] id in
      let person = roster.canonical(id)
      let own = memberships.filter { roster.canonical($0.person) == person }
      if let member = own.first(where: { $0.group == scope }) { return member.person }
      return (person == roster.user ? local.user : own.first?.person) ?? person
    }
  }

  package func preferences() throws -> Preferences { try all(Preferences.self).first ?? Preferences() }

  /// The currencies that live entries are in.
  package func currenciesInUse() throws -> [Currency] {
    try flushTotals()
    return try database.rows("SELECT code FROM currencies WHERE entries > 0") { Currency($0.text(0)) }
  }

  /// Where the queue for odd cents stands among these people.
  package func rotation(among people: [Identifier]) throws -> Int { try localValue(rotationKey(people))?.int ?? 0 }

  func rotationKey(_ people: [Identifier]) -> String {
    "rotation " + Identifier(naming: people.sorted().map(\.text).joined()).text
  }
}
