import ExpenseModel

/// What a restore did to the sharing.
package struct RestoredSharing: Sendable {
  /// What these folders hold comes back with the next exchange.
  package var kept: [SharedFolder] = []
  /// The restored books are someone else's, or know nothing of these.
  package var ended: [SharedFolder] = []

  package init() {}
}

/// What restored books take over from those that they replace: where they are shared, and how far their count had got.
package struct Succession {
  private var local = LocalState()
  private var folders: [SharedFolder] = []
  private var devices: [Identifier] = []
  private var age = 0
  /// That of the restored books' newest backup, which what follows must not seem older than.
  package var shelvedAge = 0

  /// For books that cannot be read.
  package init() {}

  package init(from books: BooksReader) throws {
    local = books.local
    folders = try books.sharedFolders()
    devices = try books.ownDevices()
    age = try books.age()
  }

  /// Makes the copy of a backup ready to stand where the `fingerprint` says, inside a writing transaction.
  func apply(to books: Books, fingerprint: String, former: String?) throws -> RestoredSharing {
    let isSameUser = try local.user.map { try books.local.user == nil || isKnown($0, asUserOf: books) } ?? false
    if books.local.user == nil, let user = local.user { try adopt(user, in: books) }
    let sharing = try sharing(in: books, isSameUser: isSameUser)
    if isSameUser {
      let known = Set(try books.ownDevices() + devices).sorted()
      try books.setLocalValue(.array(known.map { JSON($0) }), for: BooksReader.formerDevicesKey)
      books.update { $0.clock = max($0.clock, local.clock) }
    }
    // Under a new identifier, the device reads its own earlier files like anyone's.
    if books.local.device != nil, !sharing.kept.isEmpty { try books.renewDevice() }
    var state = try SyncState(books)
    if !sharing.kept.isEmpty { state.fingerprint = fingerprint }
    state.folders = try sharing.kept.map { try reopened($0, in: books) }
    try state.save(in: books)
    let count = try max(books.age(), shelvedAge, isSameUser ? age : 0) + 1
    try books.setLocalValue(JSON(count - books.lastSequence()), for: BooksReader.lostChangesKey)
    try books.stopUndo(at: .restoring(former: former), position: books.lastSequence())
    return sharing
  }

  private func isKnown(_ user: Identifier, asUserOf books: Books) throws -> Bool {
    try books.storedRoster().canonical(user) == books.storedRoster().user
  }

  private func adopt(_ user: Identifier, in books: Books) throws {
    books.update { $0.user = user }
    books.cache.forgetRoster()
    try books.renewDevice()
    try books.log(books.derivedChange(["name": ""], to: user, kind: Person.kind, scope: nil), among: [])
  }

  /// The same user's present list is the true one. Other books bring their own, and keep a folder of a group they have.
  private func sharing(in books: Books, isSameUser: Bool) throws -> RestoredSharing {
    let groups = try books.storedRoster().groups.map(\.id)
    var sharing = RestoredSharing()
    sharing.kept = folders.filter { isSameUser || $0.group.map(groups.contains) == true }
    sharing.ended = folders.filter { !sharing.kept.contains($0) }
    guard !isSameUser else { return sharing }
    sharing.kept += try books.sharedFolders().filter { own in
      !sharing.kept.contains { $0.group == own.group || $0.path == own.path }
    }
    sharing.ended.removeAll { old in sharing.kept.contains { $0.path == old.path } }
    return sharing
  }

  private func reopened(_ old: SharedFolder, in books: Books) throws -> SharedFolder {
    var folder = SharedFolder(path: old.path, group: old.group)
    folder.format = old.format
    folder.owners = old.owners
    guard let group = folder.group else { return folder }
    let exchange = Exchange(books, folder, report: SyncReport(), writesFiles: false, tellsNews: false)
    try exchange.rememberPeople(of: group)
    return exchange.folder
  }
}
