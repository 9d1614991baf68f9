import ExpenseModel
import Platform

/// Why a folder cannot be shared through or joined.
package enum SharingFault: Error, Sendable {
  case missing(String)
  case empty(String)
  case unreadable(String, SyncFile.Fault)
  /// The folder holds other books than those to be shared, or those of several groups.
  case holdsOtherBooks(String)
  /// The folder lies inside or around another shared folder, so a carrier would mix the two.
  case overlaps(String, with: String)
  case holdsHome(String)
  /// The files that describe the group have not arrived.
  case incomplete(String)
}

/// What a folder offers to a device that wants to join it.
package struct Invitation: Sendable {
  package let path: String
  /// Nil for one person's whole books.
  package let group: Identifier?
  /// Its files, without their entries.
  let files: [SyncFile]
}

extension Books {
  /// Starts sharing a group, or with none everything, in place of any folder that it was shared through before.
  /// The next exchange fills the folder.
  package func share(_ group: Identifier?, through spoken: String, writingFiles: Bool = true) throws -> String {
    let path = try checkedPath(spoken, for: group)
    let files = Self.outlines(in: path).compactMap { try? $0.get() }
    guard files.allSatisfy({ $0.header.group == group }) else { throw SharingFault.holdsOtherBooks(path) }
    if writingFiles {
      try Files.makeFolder(path)
      let directory = Directory(path: path)
      try directory.write([], as: ".probe", durably: false)
      directory.remove(".probe")
    }
    // Others are about to rely on the group, so undo must not take it from under them.
    if let group { try sealTurns(through: group) }
    try attach(SharedFolder(path: path, group: group))
    return path
  }

  /// Looks at what a folder holds, and changes nothing.
  package func invitation(at spoken: String) throws -> Invitation {
    let path = Directory(path: spoken).resolvedPath
    guard Directory(path: path).names() != nil else { throw SharingFault.missing(path) }
    let outlines = Self.outlines(in: path)
    let files = outlines.compactMap { try? $0.get() }
    if files.isEmpty, case .failure(let fault)? = outlines.first { throw SharingFault.unreadable(path, fault) }
    guard !files.isEmpty else { throw SharingFault.empty(path) }
    // A file that claims to hold everything must never turn a group's folder into one that gets everything.
    let groups = Set(files.compactMap(\.header.group))
    guard groups.count <= 1 else { throw SharingFault.holdsOtherBooks(path) }
    return Invitation(
      path: try checkedPath(path, for: groups.first), group: groups.first,
      files: files.filter { $0.header.group == groups.first })
  }

  /// Takes in all but the entries, which the next exchange brings. For a group, `choose` is given its present members
  /// and says which of them the user is.
  package func join(
    _ invitation: Invitation, writingFiles: Bool = true,
    choose: (Group, [(person: Identifier, name: String)]) throws -> Identifier
  ) throws -> SyncReport {
    if invitation.group == nil, local.user == nil {
      update { $0.user = invitation.files[0].header.user }
      (cache.roster, cache.userAliases) = (nil, nil)
      try renewDevice()
    }
    try ensureUser()
    try attach(SharedFolder(path: invitation.path, group: invitation.group))
    var state = try SyncState(self)
    let index = state.folders.count - 1
    let exchange = Exchange(self, state.folders[index], report: SyncReport(), writesFiles: writingFiles)
    // With nothing of its own to give, the device need not read the whole folder to learn what is missing there.
    if try database.int("SELECT 1 FROM changes WHERE ?1 IS NULL OR scope = ?1 LIMIT 1", [SQLValue(invitation.group)])
      == nil
    {
      (exchange.folder.needsRepair, exchange.folder.sent) = (false, try lastSequence())
    }
    for file in invitation.files { _ = try exchange.take(file) }
    // Settling who the user is before the entries come spares working out their share of each twice.
    try exchange.adoptPeople(
      userBeing: invitation.group.map { id in
        let members = try namedMembers(of: id)
        guard let group = try roster().group(id), !members.isEmpty else {
          throw SharingFault.incomplete(invitation.path)
        }
        return try choose(group, members)
      })
    state.folders[index] = exchange.folder
    try state.save(in: self)
    return exchange.report
  }

  /// Leaves the books and the folder as they are.
  package func stopSharing(through path: String) throws {
    var state = try SyncState(self)
    state.folders.removeAll { $0.path == path }
    try state.save(in: self)
  }

  /// One for each name, under the identifier that the user's own books know, if they know any.
  private func namedMembers(of group: Identifier) throws -> [(person: Identifier, name: String)] {
    let (roster, links) = (try roster(), try memberLinks(in: group))
    let (members, names) = (
      try all(Membership.self).filter { $0.group == group && !$0.hasLeft }, try memberNames(in: group)
    )
    var taken: Set<String> = []
    return members.sorted { $0.person < $1.person }.compactMap { member in
      let aliases = links.reach(from: member.person)
      guard let name = names.first(where: { aliases.contains($0.person) }), taken.insert(fold(name.name)).inserted
      else {
        return nil
      }
      return (aliases.contains { roster.canonical($0) == roster.user } ? roster.user : name.person, name.name)
    }
  }

  private func attach(_ folder: SharedFolder) throws {
    var state = try SyncState(self)
    if state.folders.isEmpty, state.fingerprint != fingerprint {
      // These books may have been copied while nothing was shared.
      try renewDevice()
      state.fingerprint = fingerprint
    }
    state.folders = state.folders.filter { $0.group != folder.group } + [folder]
    try state.save(in: self)
  }

  private func checkedPath(_ spoken: String, for group: Identifier?) throws -> String {
    func contains(_ outer: String, _ inner: String) -> Bool { outer == "/" || (inner + "/").hasPrefix(outer + "/") }
    let path = Directory(path: spoken).resolvedPath
    if let home, contains(path, Directory(path: home).resolvedPath) { throw SharingFault.holdsHome(path) }
    for other in try sharedFolders() where other.group != group {
      if other.path == path { throw SharingFault.holdsOtherBooks(path) }
      if contains(path, other.path) || contains(other.path, path) {
        throw SharingFault.overlaps(path, with: other.path)
      }
    }
    return path
  }

  private static func outlines(in path: String) -> [Result<SyncFile, SyncFile.Fault>] {
    let directory = Directory(path: path)
    return (directory.names() ?? []).filter(\.isSyncFileName).sorted().map { name in
      Result { () throws(SyncFile.Fault) in try SyncFile(reading: directory.read(name) ?? []) { $0 != Entry.kind } }
    }
  }
}
