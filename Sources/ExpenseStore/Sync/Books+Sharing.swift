import ExpenseModel
import Platform
import UnicodeText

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

/// A shared group and its present members, as seen by someone who has yet to join.
package struct SharedGroup {
  package struct Member {
    package let name: String
    /// These books already know the member to be the user.
    package let isUser: Bool
  }

  package let group: Group
  package let members: [Member]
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
    if let group { try stopUndo(at: .sharing(group), position: firstSequence(of: group)) }
    try attach(SharedFolder(path: path, group: group))
    return path
  }

  /// The group behind an invitation, or nil for one person's whole books. Nothing of it is kept.
  package func group(offeredBy invitation: Invitation) throws -> SharedGroup? {
    guard let id = invitation.group else { return nil }
    return try attempt(keeping: false) {
      _ = try takeOutlines(of: invitation, writingFiles: false)
      let roster = try storedRoster()
      let members = try namedMembers(of: id)
      guard let group = roster.group(id), !members.isEmpty else { throw SharingFault.incomplete(invitation.path) }
      return SharedGroup(group: group, members: members.map { .init(name: $0.name, isUser: $0.person == roster.user) })
    }
  }

  /// Takes in all but the entries, which the next exchange brings. In a group, the user is the member of this name.
  package func join(_ invitation: Invitation, as name: String?, writingFiles: Bool = true) throws -> SyncReport {
    let exchange = try takeOutlines(of: invitation, writingFiles: writingFiles)
    // Settling who the user is before the entries come spares working out their share of each twice.
    let user = try invitation.group.map { group in
      guard let member = try namedMembers(of: group).first(where: { $0.name == name }) else {
        throw SharingFault.incomplete(invitation.path)
      }
      return member.person
    }
    let isNew = try user.map { try roster().canonical($0) != roster().user } ?? false
    try exchange.adoptPeople(userBeing: user)
    if isNew, let group = invitation.group, let name, let seat = try roster().membership(of: roster().user, in: group) {
      try announce(joiningAs: seat.person, named: name, in: group)
      try exchange.rememberPeople(of: group)
    }
    var state = try SyncState(self)
    state.folders[state.folders.count - 1] = exchange.folder
    try state.save(in: self)
    try stopUndo(at: .joining(invitation.group), position: lastSequence())
    return exchange.report
  }

  /// Attaches the invitation's folder as the last one, and takes in all that it holds but the entries.
  private func takeOutlines(of invitation: Invitation, writingFiles: Bool) throws -> Exchange {
    if invitation.group == nil, local.user == nil {
      update { $0.user = invitation.files[0].header.user }
      cache.forgetRoster()
      try renewDevice()
    }
    try ensureUser()
    let folder = SharedFolder(path: invitation.path, group: invitation.group)
    try attach(folder)
    let exchange = Exchange(self, folder, report: SyncReport(), writesFiles: writingFiles, tellsNews: false)
    // With nothing of its own to give, the device need not read the whole folder to learn what is missing there.
    let anyOwnChange = "SELECT 1 FROM changes WHERE ?1 IS NULL OR scope = ?1 LIMIT 1"
    if try database.int(anyOwnChange, [SQLValue(invitation.group)]) == nil {
      exchange.folder.needsRepair = false
      exchange.folder.sent = try lastSequence()
    }
    for file in invitation.files { _ = try exchange.take(file) }
    try keepUser()
    return exchange
  }

  /// Leaves the books and the folder as they are.
  package func stopSharing(through path: String) throws {
    var state = try SyncState(self)
    state.folders.removeAll { $0.path == path }
    try state.save(in: self)
  }

  /// One for each name, under the identifier that the user's own books know, if they know any.
  private func namedMembers(of group: Identifier) throws -> [(person: Identifier, name: String)] {
    let roster = try roster()
    let links = try memberLinks(in: group)
    let names = try memberNames(in: group)
    let members = try all(Membership.self).filter { $0.group == group && $0.lasts(until: now.day) }
    var taken: Set<String> = []
    return members.sorted { $0.person < $1.person }.compactMap { member in
      let aliases = links.reach(from: member.person)
      guard let name = names.first(where: { aliases.contains($0.person) }), taken.insert(name.name.storedKey).inserted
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
}
