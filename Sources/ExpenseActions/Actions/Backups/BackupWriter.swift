import ExpenseModel
import ExpenseStore
import Platform

/// Copies the books whole, and puts such a copy back. Each of these ends the transaction that is open.
struct BackupWriter {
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

  /// Returns the folder as it is remembered, with links resolved. `spreadsheet` is one that may be written over.
  func mirror(to typed: String?, replacing spreadsheet: String?) throws -> String? {
    if let typed { try Files.makeFolder(typed) }
    let folder = typed.flatMap(Files.resolved)
    // A folder that cannot be written to is refused before it is remembered.
    if let folder { try makeDue(trying: folder, replacing: spreadsheet) }
    try BackupPlan.update(in: shelf.folder) { $0.mirror = folder }
    return folder
  }

  func makeDue(trying newMirror: String? = nil, replacing spreadsheet: String? = nil) throws {
    // What is copied must be read after the wait for the lock, or it could replace a newer copy.
    let books = try vault.atRest()
    try Files.makeFolder(shelf.folder)
    try Files.locking(shelf.folder.inside(".lock")) {
      let old = shelf.plan
      var plan = old
      plan.owner = try vault.reading(\.local.user)
      // A spreadsheet that was chosen for other books is theirs. Books that were empty have only just got their owner.
      if let former = old.owner, former != plan.owner { plan.spreadsheet = nil }
      let dailies = DailyBackups(books: books, shelf: shelf, today: today, owner: plan.owner)
      let known = plan.owner == old.owner ? old.dailies : []
      // Receipts beside the books are never changed or removed, so only a backup that goes elsewhere needs them.
      plan.dailies = [try dailies.makeIfDue(in: shelf.folder, known: known, receipts: nil)]
      defer { try? record(plan, over: old) }
      guard let mirror = newMirror ?? plan.mirror else { return }
      plan.dailies.append(try dailies.makeIfDue(in: mirror, known: known, receipts: shelf.receipts))
      if newMirror != nil {
        plan.spreadsheet = spreadsheet
        plan.stamp = shelf.stamp(of: spreadsheet)
        plan.mirrored = nil
      }
      try refreshSpreadsheet(in: mirror, of: &plan)
    }
  }

  private func refreshSpreadsheet(in mirror: String, of plan: inout BackupPlan) throws {
    try vault.reading { books in
      let chosen = plan.spreadsheet.flatMap { $0 == mirror.inside($0.fileName) ? $0 : nil }
      let isAsLeft = shelf.stamp(of: chosen) == plan.stamp
      let kept = try chosen.flatMap { try isAsLeft || shelf.isFree($0, for: books) ? $0 : nil }
      let path = try kept ?? shelf.spreadsheet(in: mirror, for: books)
      let newest = try books.newestChange()
      if newest != plan.mirrored || path != shelf.plan.spreadsheet || !Files.exists(path) {
        let writer = ExportWriter(books: books, surroundings: vault.surroundings)
        try writer.write(Export(path: path, format: .csv), followingLink: false)
      }
      plan.spreadsheet = path
      plan.stamp = shelf.stamp(of: path)
      plan.mirrored = newest
    }
  }

  private func record(_ done: BackupPlan, over old: BackupPlan) throws {
    guard done != old else { return }
    try BackupPlan.update(in: shelf.folder) { plan in
      plan.owner = done.owner
      plan.dailies = done.dailies
      plan.spreadsheet = done.spreadsheet
      plan.stamp = done.stamp
      plan.mirrored = done.mirrored
    }
  }

  /// Also returns where the books that were there went, unless they were empty.
  func restore(
    _ backup: Backup, replacing present: FileAction.PresentBooks
  ) throws -> (former: String?, sharing: RestoredSharing) {
    if let obstacle = try? vault.atRest().obstacle { throw obstacle }
    var succession = (try? vault.reading(Succession.init)) ?? Succession()
    let folders = [backup.path.parentFolder, shelf.folder, shelf.plan.mirror].compactMap { $0 }
    succession.shelvedAge = shelf.age(ofBooksOf: backup.owner.aliases, in: folders)
    let former = try present == .empty ? nil : setBooksAside(areReadable: present == .readable)
    let sharing = try backup.restore(
      over: vault.atRest(), succeeding: succession, former: former, at: vault.surroundings.clock(),
      receipts: shelf.receipts)
    return (former, sharing)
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
