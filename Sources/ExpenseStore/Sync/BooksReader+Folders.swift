import ExpenseModel

extension BooksReader {
  /// A scan of the log for unsent changes is cut short by moving the mark, once it has this far to go.
  private static let scanLimit = 256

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

  func checkedPath(_ spoken: String, for group: Identifier?) throws -> String {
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

  static func outlines(in path: String) -> [Result<SyncFile, SyncFile.Fault>] {
    let directory = Directory(path: path)
    return (directory.names() ?? []).filter(\.isSyncFileName).sorted().map { name in
      Result { () throws(SyncFile.Fault) in
        guard let bytes = directory.read(name) else { throw directory.unreadFault(name) }
        return try SyncFile(reading: bytes) { $0 != Entry.kind }
      }
    }
  }

  package func sharedFolders() throws -> [SharedFolder] { try SyncState(self).folders }

  /// Whether an exchange has anything to do. It needs no transaction, takes no lock and opens no file of changes.
  package func needsExchange(lookingForNews: Bool) throws -> Bool {
    let state = try SyncState(self)
    guard !state.folders.isEmpty else { return false }
    if lookingForNews, state.fingerprint != fingerprint { return true }
    return try state.folders.contains { folder in
      let hasWork = try hasUnsent(for: folder)
      guard hasWork || lookingForNews else { return false }
      let listing = folder.listing()
      let wasAway = folder.told.contains(Exchange.awayKey)
      guard let files = listing?.filter(\.isSyncFileName) else { return !wasAway }
      let own = Set(folder.own.map(\.name))
      return hasWork || wasAway || files.count != own.count + folder.seen.count + folder.skipped.count
        || !files.allSatisfy {
          folder.seen.contains($0) || own.contains($0) || folder.skipped[$0]?.stamp == folder.directory.stamp($0)
        } || (!folder.receipts.isEmpty && receiptsStamp(of: folder) != folder.receiptsStamp)
    }
  }

  package func syncStatus() throws -> [FolderStatus] {
    try sharedFolders().map { folder in
      let listing = folder.listing()
      var causes: [SyncTrouble.Cause] = listing == nil ? [.away] : []
      for fault in [SyncFile.Fault.damaged, .foreign, .newer, .placeholder] where listing != nil {
        let names = folder.skipped.filter { $0.value.fault == fault }.keys.sorted()
        if !names.isEmpty { causes.append(.files(fault, names)) }
      }
      let unsent = try database.int(
        "SELECT count(*) FROM changes WHERE seq > ?1 AND (?2 IS NULL OR scope = ?2)",
        [.int(folder.sent), SQLValue(folder.group)])
      let devices = Set(folder.seen.compactMap { Identifier(text: String($0.prefix(32))) })
      return FolderStatus(
        folder: folder, otherDevices: devices.count { $0 != local.device }, unsent: unsent ?? 0,
        awaitedReceipts: folder.receipts.count, troubles: causes.map { SyncTrouble(folder: folder.path, cause: $0) })
    }
  }

  /// People and rates are personal, but a change to one may be something that a group should hear of.
  func hasUnsent(for folder: SharedFolder) throws -> Bool {
    let sql = """
      SELECT 1 FROM changes WHERE seq > ?1 AND (?2 IS NULL OR scope = ?2 OR seq > ?1 + \(Self.scanLimit)
      OR kind = '\(Person.kind)' OR kind = '\(RateSeries.kind)') LIMIT 1
      """
    return try folder.needsRepair || database.int(sql, [.int(folder.sent), SQLValue(folder.group)]) != nil
  }

  /// The folder that the books lie in; nil in memory.
  var home: String? { database.folder }

  /// A copy of the books is another file, and a move within one disk is the same file.
  var fingerprint: String { home.flatMap { Directory(path: $0).inode(Self.fileName) } ?? path }
}
