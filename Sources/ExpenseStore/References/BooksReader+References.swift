import ExpenseModel

extension BooksReader {
  /// Whether it is gone. An account or a membership that the log never held is not: the one may be someone else's own,
  /// and the other still on its way.
  func isGone(_ reference: Reference) throws -> Bool {
    switch reference {
    case .person(let id): return try record(Person.self, id) == nil && !storedRoster().isKitty(id)
    case .group(let id): return try record(Group.self, id) == nil
    case .account(let id): return try record(Account.self, id) == nil && deleted(Account.self, id) != nil
    case .member(let person, let group): return try formerMembership(of: person, in: group) != nil
    }
  }

  /// The deleted membership of someone who has no other in the group.
  func formerMembership(of person: Identifier, in group: Identifier) throws -> Membership? {
    let roster = try storedRoster()
    let canonical = roster.canonical(person)
    guard roster.memberships(of: canonical, in: group).isEmpty else { return nil }
    let aliases = roster.aliases(of: canonical).sorted()
    return try aliases.compactMap { try deleted(Membership.self, Membership(group: group, person: $0).id) }.first
  }

  /// A deleted record as it last was.
  func deleted<Kept: Record>(_ type: Kept.Type, _ id: Identifier) throws -> Kept? {
    let history = try changes(of: id).filter { $0.kind == Kept.kind }
    let fields = history.folded
    return fields[Change.deletedField].isTrue ? Kept(id: id, scope: history[0].scope, fields: fields) : nil
  }

  /// Whether any live record has the reference.
  func isNeeded(_ reference: Reference) throws -> Bool {
    switch reference {
    case .person(let id), .group(let id), .account(let id): return try isHeld(reference, byRecordNaming: id)
    case .member(let person, let group):
      let roster = try storedRoster()
      return try roster.aliases(of: roster.canonical(person)).contains {
        try isHeld(.member($0, of: group), byRecordNaming: $0)
      }
    }
  }

  private func isHeld(_ reference: Reference, byRecordNaming id: Identifier) throws -> Bool {
    var isFound = false
    try forEachLiveRecord(naming: id) { record in
      isFound = record.references.contains(reference)
      return !isFound
    }
    return isFound
  }

  /// What live records need and the books lack. It reads them all.
  func danglingReferences() throws -> [Reference] {
    var all: Set<Reference> = []
    try forEachLiveRecord(naming: nil) { record in
      all.formUnion(record.references)
      return true
    }
    return try all.filter(isGone)
  }

  private func forEachLiveRecord(naming id: Identifier?, visit: (RawRecord) -> Bool) throws {
    let sql = """
      SELECT kind, id, scope, fields FROM records WHERE ?1 IS NULL OR scope = ?1 OR instr(fields, ?2)
      UNION ALL SELECT '\(Entry.kind)', id, grp, fields FROM entries
      WHERE live AND (?1 IS NULL OR grp = ?1 OR instr(fields, ?2))
      """
    try database.each(sql, [SQLValue(id), SQLValue(id?.text)]) { row in
      guard let id = row.id(1), let fields = row.json(3) else { return true }
      return visit(RawRecord(kind: row.text(0), id: id, scope: row.id(2), fields: fields))
    }
  }
}
