import ExpenseStore
import IntentParser
import Platform

/// Backing up and restoring, when asked to.
struct Backups {
  let turn: Turn

  private var shelf: BackupShelf { BackupShelf(surroundings: turn.surroundings) }

  /// The target is a file with a backup's ending, or a folder; with none, the folder beside the books.
  func backUp(to typed: String?) throws -> FileOutcome {
    let target = typed ?? shelf.folder
    let isFile = target.hasSuffix(Backup.fileEnding) && !Files.isFolder(target)
    if isFile, Files.exists(target) { try turn.confirm(.replaceFile, asking: .file(.replace(target))) }
    let path = isFile ? target : shelf.freePath(in: target, named: "books")
    let entries = try turn.books.count(EntryFilter())
    let receipts = shelf.receipts.names.count
    let damaged = try turn.perform(.file(.backUp(to: path, makingFolder: isFile ? nil : target))).count
    return .backedUp(path: path, entries: entries, receipts: receipts - damaged, damaged: damaged)
  }

  func makeDue() throws -> FileOutcome {
    try turn.perform(.file(.makeDueBackups(isUnattended: true)))
    return .backupsCurrent
  }

  func mirror(to typed: String?) throws -> FileOutcome {
    if let folder = typed.flatMap(Files.resolved), folder != shelf.plan.mirror {
      let spreadsheet = shelf.spreadsheet(inMirror: folder)
      if Files.exists(spreadsheet) { try turn.confirm(.replaceFile, asking: .file(.replace(spreadsheet))) }
    }
    return .mirroring(try turn.perform(.file(.mirror(to: typed))).path)
  }

  func list() -> FileOutcome {
    let mirror = shelf.plan.mirror
    let mirrored = mirror.map(shelf.backups) ?? []
    return .backups(shelf.backups(in: shelf.folder) + mirrored, mirror: mirror)
  }

  /// From a folder, it takes the newest.
  func restore(from typed: String) throws -> FileOutcome {
    guard let path = Files.isFolder(typed) ? shelf.backups(in: typed).last : typed else {
      throw Refusal.file(.noBackup(folder: typed))
    }
    try Files.sizeOfPlainFile(path)
    let backup = try Backup(verifying: path) { $0.folded }
    let (present, entryCount) = presentBooks()
    if present != .empty {
      let question = FileQuestion.restore(path: path, entries: backup.entryCount, present: entryCount)
      try turn.confirm(.replaceFile, asking: .file(question))
    }
    let former = try turn.perform(.file(.restore(backup, replacing: present))).path
    return .restored(path: path, entries: backup.entryCount, receipts: backup.receiptCount, former: former)
  }

  private func presentBooks() -> (state: FileAction.PresentBooks, entryCount: Int?) {
    guard !turn.earlier.areBooksDamaged, let entries = try? turn.books.count(EntryFilter()),
      let changes = try? turn.books.lastSequence()
    else { return (.damaged, nil) }
    return (changes == 0 ? .empty : .readable, entries)
  }
}
