import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

/// Backing up and restoring, when asked to.
struct Backups {
  let turn: Turn

  private var shelf: BackupShelf { BackupShelf(surroundings: turn.surroundings) }
  private var owner: Identifier? { turn.earlier.areBooksDamaged ? shelf.plan.owner : turn.books.local.user }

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

  /// Backups of other books in the folder stay as they are. Books with no entries are offered the newest.
  func mirror(to typed: String?, asked intent: FileIntent) throws -> FileOutcome {
    var others: BackupLabel?
    var spreadsheet: String?
    if let folder = typed.flatMap(Files.resolved), folder != shelf.plan.mirror {
      others = shelf.otherBooks(in: folder, than: turn.books.local.user)
      if let others { try offer(others, in: folder, asked: intent) }
      let usual = shelf.usualSpreadsheet(in: folder)
      if others == nil, try !shelf.isFree(usual, for: turn.books) {
        try turn.confirm(.replaceFile, asking: .file(.replace(usual)))
        spreadsheet = usual
      }
    }
    return .mirroring(try turn.perform(.file(.mirror(to: typed, replacing: spreadsheet))).path, others: others)
  }

  private func offer(_ backup: BackupLabel, in folder: String, asked intent: FileIntent) throws {
    guard turn.answers.decisions[.restoresFound] == nil, try turn.books.count(EntryFilter()) == 0 else { return }
    let yes = Prompt.Option(.yes) { request in
      var restore = intent
      restore.action = .restore
      request.intent = .file(restore)
      request.answers.confirm(.restoresFound)
      request.answers.confirm(.replaceFile)
    }
    let no = Prompt.Option(.no, deciding: .restoresFound, false)
    throw Prompt(.file(.restoreFound(backup, in: folder)), options: [yes, no])
  }

  func list() -> FileOutcome {
    let mirror = shelf.plan.mirror
    let mirrored = mirror.map(shelf.backups) ?? []
    return .backups(shelf.backups(in: shelf.folder) + mirrored, mirror: mirror, owner: owner)
  }

  func restore(from typed: String) throws -> [FileOutcome] {
    let (path, others) = try choice(from: typed)
    try Files.sizeOfPlainFile(path)
    let backup = try Backup(verifying: path)
    let (present, entryCount) = presentBooks()
    if let entryCount, let user = turn.books.local.user, !backup.owner.aliases.contains(user) {
      let question = FileQuestion.restoreOthers(
        path: path, entries: backup.entryCount, present: entryCount, owner: backup.owner.name)
      try turn.confirm(.replaceFile, asking: .file(question))
    }
    if present != .empty {
      let question = FileQuestion.restore(path: path, entries: backup.entryCount, present: entryCount, others: others)
      try turn.confirm(.replaceFile, asking: .file(question))
    }
    let effect = try turn.perform(.file(.restore(backup, replacing: present)))
    let restored = FileOutcome.restored(
      RestoreSummary(
        path: path, entries: backup.entryCount, receipts: backup.receiptCount, former: effect.path,
        sharing: effect.sharing ?? RestoredSharing(), others: others))
    guard turn.answers.isConfirmed(.restoresFound) else { return [restored] }
    return [restored, .mirroring(try turn.perform(.file(.mirror(to: typed, replacing: nil))).path, others: nil)]
  }

  /// From a folder, it is the newest, of these books if it has any; with the newest of any other books there.
  private func choice(from typed: String) throws -> (path: String, others: BackupLabel?) {
    guard Files.isFolder(typed) else { return (typed, nil) }
    let all = shelf.backups(in: typed)
    guard let last = all.last else { throw Refusal.file(.noBackup(folder: typed)) }
    // New books that have only been set up must not hide those with the entries.
    let withEntries = Set(all.compactMap(\.label).filter { $0.entryCount > 0 }.map(\.owner))
    let wanted = withEntries.contains(owner) ? [owner] : withEntries
    let newest = all.last { $0.label.map { wanted.contains($0.owner) } == true } ?? last
    return (newest.path, shelf.otherBooks(in: typed, than: newest.label?.owner))
  }

  private func presentBooks() -> (state: FileAction.PresentBooks, entryCount: Int?) {
    guard !turn.earlier.areBooksDamaged, let entries = try? turn.books.count(EntryFilter()),
      let changes = try? turn.books.lastSequence()
    else { return (.damaged, nil) }
    return (changes == 0 ? .empty : .readable, entries)
  }
}
