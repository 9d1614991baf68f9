import ExpenseModel
import ExpenseStore
import Platform

/// Copies the books whole, and puts such a copy back. Each of these ends the transaction that is open.
struct BackupWriter {
  private static let dailyBackupsKept = 5
  private static let dailyPrefix = "daily-"

  private let vault: Vault
  private let shelf: BackupShelf

  init(vault: Vault) {
    self.vault = vault
    shelf = BackupShelf(surroundings: vault.surroundings)
  }

  private var today: Day { vault.surroundings.clock().day }

  /// Returns how many receipts were too damaged to go in.
  func backUp(to path: String) throws -> Int {
    try vault.atRest().backUp(to: path, receipts: shelf.receipts).count
  }

  func markStarted() throws {
    try BackupPlan.update(in: shelf.folder) { plan in
      plan.started = today
      plan.failure = nil
    }
  }

  /// Returns the folder as it is remembered, with links resolved.
  func mirror(to typed: String?) throws -> String? {
    if let typed { try Files.makeFolder(typed) }
    let folder = typed.flatMap(Files.resolved)
    // A folder that cannot be written to is refused before it is remembered.
    if let folder { try makeDue(trying: folder) }
    try BackupPlan.update(in: shelf.folder) { $0.mirror = folder }
    return folder
  }

  func makeDue(trying newMirror: String? = nil) throws {
    // What is copied must be read after the wait for the lock, or it could replace a newer copy.
    let books = try vault.atRest()
    try Files.makeFolder(shelf.folder)
    try Files.locking(shelf.folder.inside(".lock")) {
      // Receipts beside the books are never changed or removed, so only a backup that goes elsewhere needs them.
      try makeDailyBackup(of: books, in: shelf.folder, receipts: nil)
      let plan = shelf.plan
      guard let mirror = newMirror ?? plan.mirror else { return }
      try makeDailyBackup(of: books, in: mirror, receipts: shelf.receipts)
      let spreadsheet = shelf.spreadsheet(inMirror: mirror)
      let newest = try vault.reading { books in
        let newest = try books.newestChange()
        if newest != plan.mirrored || newMirror != nil || !Files.exists(spreadsheet) {
          let writer = ExportWriter(books: books, surroundings: vault.surroundings)
          try writer.write(Export(path: spreadsheet, format: .csv), followingLink: false)
        }
        return newest
      }
      if newest != plan.mirrored { try BackupPlan.update(in: shelf.folder) { $0.mirrored = newest } }
    }
  }

  func makeDueKeepingFailure() throws {
    do { try makeDue() } catch let error as StoreError {
      try? BackupPlan.update(in: shelf.folder) { $0.failure = error }
      throw error
    }
  }

  /// Returns where the books that were there went, unless they were empty.
  func restore(_ backup: Backup, replacing present: FileAction.PresentBooks) throws -> String? {
    let former = try present == .empty ? nil : setBooksAside(areReadable: present == .readable)
    try backup.restore(over: vault.atRest(), receipts: shelf.receipts)
    return former
  }

  private func makeDailyBackup(of books: Books, in folder: String, receipts: ReceiptFolder?) throws {
    let stem = Self.dailyPrefix + today.iso
    let path = folder.inside(stem + Backup.fileEnding)
    guard !Files.exists(path) else { return }
    // The lock is held, so any draft was left by a run that was killed.
    for name in Files.names(in: folder) where name.hasPrefix(Self.dailyPrefix) && name.hasSuffix(".tmp") {
      if name.dropFirst(stem.count).hasPrefix(Backup.fileEnding) { Files.remove(folder.inside(name)) }
    }
    try books.backUp(to: path, receipts: receipts)
    let older = shelf.backups(in: folder).filter { $0 != path && isDaily($0.fileName) }
    for old in older.dropLast(Self.dailyBackupsKept - 1) { Files.remove(old) }
  }

  private func isDaily(_ name: String) -> Bool {
    name.hasPrefix(Self.dailyPrefix) && Day(iso: name.withoutFileEnding.dropFirst(Self.dailyPrefix.count)) != nil
  }

  /// Nothing is lost by a restore: sound books are backed up, and damaged ones moved as they are.
  private func setBooksAside(areReadable: Bool) throws -> String {
    try Files.makeFolder(shelf.folder)
    if areReadable {
      do {
        let path = shelf.freePath(in: shelf.folder, named: "before-restore")
        try vault.atRest().backUp(to: path, receipts: nil)
        return path
      } catch let error as StoreError {
        guard case .damaged = error.cause else { throw error }
      }
    }
    vault.close()
    let source = vault.surroundings.home.inside(Books.fileName)
    let target = shelf.freePath(in: shelf.folder, named: "damaged", ending: ".sqlite")
    for ending in ["", "-wal", "-shm"] where Files.exists(source + ending) {
      try Files.move(source + ending, to: target + ending)
    }
    return target
  }
}
