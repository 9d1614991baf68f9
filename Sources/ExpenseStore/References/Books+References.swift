import ExpenseModel

/// No live record is left without its people, group or account, whatever was undone and whatever came from elsewhere.
extension Books {
  /// Brings back what the changes so far have left missing although it is needed, and says what that was.
  @discardableResult
  package func keepWhatIsNeeded() throws -> [Reference] {
    var kept: [Reference] = []
    while !cache.doubted.isEmpty {
      // A group comes first, since it brings its members with it.
      let doubted = cache.doubted.sorted { $0.isGroup && !$1.isGroup }
      cache.doubted = []
      for reference in doubted where try isGone(reference) && isNeeded(reference) {
        if try bringBack(reference) { kept.append(reference) }
      }
    }
    return kept
  }

  /// The same for all the books.
  func mendReferences() throws {
    cache.doubted.formUnion(try danglingReferences())
    try keepWhatIsNeeded()
  }

  /// The user is needed though nothing names them yet. The file that brings their record may be missing.
  func keepUser() throws {
    guard let user = local.user, try isGone(.person(user)) else { return }
    _ = try bringBack(.person(user))
  }

  func doubtRemoval(of record: RawRecord) {
    switch record.kind {
    case Person.kind: cache.doubted.insert(.person(record.id))
    case Group.kind: cache.doubted.insert(.group(record.id))
    case Account.kind: cache.doubted.insert(.account(record.id))
    case Membership.kind:
      guard let person = record.fields["person"].identifier, let group = record.scope else { return }
      cache.doubted.insert(.member(person, of: group))
    default: break
    }
  }

  /// Says whether anything was written.
  private func bringBack(_ reference: Reference) throws -> Bool {
    let start = try lastSequence()
    switch reference {
    case .person(let id): try bringBack(Person.self, id, scope: nil)
    case .account(let id): if let account = try deleted(Account.self, id) { try save(account) }
    case .group(let id):
      for membership in try membershipsRemoved(with: id) { try save(membership) }
      try bringBack(Group.self, id, scope: id)
    case .member(let person, let group):
      // They keep their balance, and share nothing new.
      guard var membership = try formerMembership(of: person, in: group) else { break }
      membership.stays = []
      try save(membership)
    }
    return try lastSequence() > start
  }

  /// One whose record is still on its way gets a nameless one, which the real one beats.
  private func bringBack<Kept: Record>(_ type: Kept.Type, _ id: Identifier, scope: Identifier?) throws {
    let history = try changes(of: id, kind: Kept.kind, scope: scope)
    if history.folded[Change.deletedField].isTrue {
      return try append(change([Change.deletedField: .null], to: id, kind: Kept.kind, scope: scope), after: history)
    }
    guard !history.contains(where: { $0.sets("name") }) else { return }
    try log(derivedChange(["name": ""], to: id, kind: Kept.kind, scope: scope), among: history)
  }

  /// Those that the undo of a group's making took along.
  private func membershipsRemoved(with group: Identifier) throws -> [Membership] {
    guard let removal = try changes(of: group).last(where: { $0.fields[Change.deletedField].isTrue }) else { return [] }
    let sql = "SELECT DISTINCT record FROM changes WHERE scope = ? AND kind = ? AND device = ? AND clock >> ? = ?"
    let values: [SQLValue] = [
      .id(group), .text(Membership.kind), .id(removal.device), .int(Change.counterBits), .int(removal.milliseconds),
    ]
    return try database.rows(sql, values) { $0.id(0) }.compactMap { try deleted(Membership.self, $0) }
  }
}

extension Reference {
  fileprivate var isGroup: Bool { if case .group = self { true } else { false } }
}
