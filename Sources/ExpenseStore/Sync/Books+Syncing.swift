import ExpenseModel

/// How things stand with one shared folder.
package struct FolderStatus: Sendable {
  package let folder: SharedFolder
  package let otherDevices: Int
  /// Changes that the folder has yet to be given.
  package let unsent: Int
  package let awaitedReceipts: Int
  package let troubles: [SyncTrouble]

  package var isAway: Bool { troubles.contains { $0.cause == .away } }
}

extension Books {
  /// A scan of the log for unsent changes is cut short by moving the mark, once it has this far to go.
  private static let scanLimit = 256
  private static let formerDevicesKey = "former devices"

  package func sharedFolders() throws -> [SharedFolder] { try SyncState(self).folders }

  /// Whether an exchange has anything to do. It needs no transaction, takes no lock and opens no file of changes.
  package func needsExchange(lookingForNews: Bool) throws -> Bool {
    let state = try SyncState(self)
    guard !state.folders.isEmpty else { return false }
    if lookingForNews, state.fingerprint != fingerprint { return true }
    return try state.folders.contains { folder in
      let hasWork = try hasUnsent(for: folder)
      guard hasWork || lookingForNews else { return false }
      let (listing, wasAway) = (folder.listing(), folder.told.contains(Exchange.awayKey))
      guard let files = listing?.filter(\.isSyncFileName) else { return !wasAway }
      let own = Set(folder.own.map(\.name))
      return hasWork || wasAway || files.count != own.count + folder.seen.count + folder.skipped.count
        || !files.allSatisfy {
          folder.seen.contains($0) || own.contains($0) || folder.skipped[$0]?.stamp == folder.directory.stamp($0)
        } || (!folder.receipts.isEmpty && receiptsStamp(of: folder) != folder.receiptsStamp)
    }
  }

  /// Sends to and receives from every shared folder, inside a writing transaction.
  package func exchange(thoroughly: Bool = false, writingFiles: Bool = true, adding report: SyncReport = SyncReport())
    throws -> SyncReport
  {
    var (state, report) = (try SyncState(self), report)
    guard let first = state.folders.first else { return report }
    if state.fingerprint != fingerprint {
      try renewDevice()
      state.fingerprint = fingerprint
      report.troubles.append(SyncTrouble(folder: first.path, cause: .copiedBooks))
    }
    // The second round hands on what a later folder brought.
    for round in 0..<min(2, state.folders.count) {
      for (index, folder) in state.folders.enumerated() where try round == 0 || hasUnsent(for: folder) {
        let exchange = Exchange(self, folder, report: report, writesFiles: writingFiles)
        try exchange.run(thoroughly: thoroughly && round == 0)
        (state.folders[index], report) = (exchange.folder, exchange.report)
      }
    }
    try state.save(in: self)
    return report
  }

  package func syncStatus() throws -> [FolderStatus] {
    try sharedFolders().map { folder in
      let listing = folder.listing()
      var causes: [SyncTrouble.Cause] = listing == nil ? [.away] : []
      for fault in [SyncFile.Fault.damaged, .foreign, .newer] where listing != nil {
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
  private func hasUnsent(for folder: SharedFolder) throws -> Bool {
    let sql = """
      SELECT 1 FROM changes WHERE seq > ?1 AND (?2 IS NULL OR scope = ?2 OR seq > ?1 + \(Self.scanLimit)
      OR kind = '\(Person.kind)' OR kind = '\(RateSeries.kind)') LIMIT 1
      """
    return try folder.needsRepair || database.int(sql, [.int(folder.sent), SQLValue(folder.group)]) != nil
  }

  /// The folder that the books lie in; nil in memory.
  var home: String? { path.lastIndex(of: "/").map { String(path[..<$0]) } }

  /// A copy of the books is another file, and a move within one disk is the same file.
  var fingerprint: String { home.flatMap { Directory(path: $0).inode(Self.fileName) } ?? path }

  /// Every identifier that these books have written under.
  func ownDevices() throws -> [Identifier] {
    (try localValue(Self.formerDevicesKey)?.elements.compactMap(\.identifier) ?? []) + [local.device].compactMap { $0 }
  }

  func renewDevice() throws {
    try setLocalValue(.array(ownDevices().map { JSON($0) }), for: Self.formerDevicesKey)
    _ = nextClock()
    let device = newID()
    update { $0.device = device }
  }
}
