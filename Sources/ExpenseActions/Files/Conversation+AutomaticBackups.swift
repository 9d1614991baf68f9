import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser
import Platform

/// What automatic backups are to do and have done. It is a file of its own, so that a restore leaves it alone.
struct BackupPlan {
  /// The folder of "always back up to".
  var mirror: String?
  /// The day that a backup was last set going.
  var started: Day?
  /// The newest change that the mirror's spreadsheet holds.
  var mirrored: Identifier?
  /// Why the last run in the background failed, until the user has been told.
  var failure: StoreError?
  private let folder: String

  init(in folder: String) {
    self.folder = folder
    let stored = (try? JSON(parsing: Files.read(folder + "/plan.json"))) ?? .null
    (mirror, started, mirrored) = (stored["mirror"].string, stored["started"].day, stored["mirrored"].identifier)
    failure = stored["failure"][0].string.map {
      StoreError(path: $0, cause: .system(stored["failure"][1].string ?? ""))
    }
  }

  static func update(in folder: String, _ change: (inout BackupPlan) -> Void) throws {
    try Files.makeFolder(folder)
    try Files.locking(folder + "/.plan.lock") {
      var plan = BackupPlan(in: folder)
      change(&plan)
      try Files.write(Array(plan.stored.text.utf8), to: folder + "/plan.json", durably: plan.mirror != nil)
    }
  }

  private var stored: JSON {
    var stored: JSON = ["mirror": JSON(mirror), "started": JSON(started), "mirrored": JSON(mirrored)]
    switch failure?.cause {
    case .system(let message)?, .damaged(let message)?: stored["failure"] = [JSON(failure?.path), JSON(message)]
    default: break
    }
    return stored
  }
}

extension Conversation {
  private static let dailyBackupsKept = 5
  /// Books larger than this are backed up by another process, so that no turn waits for the copy.
  private static let foregroundByteLimit = 256 << 10

  /// Runs after each turn that changed the books, outside any transaction.
  func backUpIfDue() {
    let (plan, today) = (BackupPlan(in: backupFolder), surroundings.clock().day)
    guard plan.started != today || plan.mirror != nil || plan.failure != nil else { return }
    do {
      if let failure = plan.failure { notices.append(.file(.backupFailed(.store(failure)))) }
      if plan.started != today || plan.failure != nil {
        try BackupPlan.update(in: backupFolder) { ($0.started, $0.failure) = (today, nil) }
      }
      let copiesReceipts = plan.mirror != nil && plan.started != today && !receiptFolder.names.isEmpty
      if try copiesReceipts || books().byteCount() > Self.foregroundByteLimit, let program = surroundings.ownProgram {
        let gently = surroundings.program(named: "nice").map { [$0] } ?? []
        if surroundings.launch(gently + [program, "--back-up-if-due"]) { return }
      }
      try makeDueBackups(trying: nil)
    } catch {
      if plan.failure == nil { notices.append(.file(.backupFailed(Refusal(error)))) }
    }
  }

  /// Nobody may be listening, so a failure is kept for the next turn to tell.
  func catchUpBackups() throws {
    do { try makeDueBackups(trying: nil) } catch let error as StoreError {
      try? BackupPlan.update(in: backupFolder) { $0.failure = error }
      throw error
    }
  }

  func setMirror(_ intent: FileIntent, storing: Bool) throws -> FileOutcome {
    var folder = intent.action == .always ? try surroundings.path(of: intent) : nil
    guard storing else { return .mirroring(folder) }
    if let typed = folder {
      try Files.makeFolder(typed)
      folder = Files.resolved(typed)
      if let folder, folder != BackupPlan(in: backupFolder).mirror, Files.exists(spreadsheet(in: folder)) {
        try intent.confirmReplacing(asking: .replace(spreadsheet(in: folder)))
      }
    }
    // A folder that cannot be written to is refused before it is remembered.
    if let folder { try makeDueBackups(trying: folder) }
    try BackupPlan.update(in: backupFolder) { $0.mirror = folder }
    return .mirroring(folder)
  }

  private func spreadsheet(in folder: String) -> String { folder.inside("quickspend.csv") }

  private func makeDueBackups(trying newMirror: String?) throws {
    try Files.makeFolder(backupFolder)
    try Files.locking(backupFolder + "/.lock") {
      // Receipts beside the books are never changed or removed, so only a backup that goes elsewhere needs them.
      try makeDailyBackup(in: backupFolder, receipts: nil)
      let plan = BackupPlan(in: backupFolder)
      guard let mirror = newMirror ?? plan.mirror else { return }
      try makeDailyBackup(in: mirror, receipts: receiptFolder)
      let newest = try reading { books in
        let newest = try books.newestChange()
        if newest != plan.mirrored || newMirror != nil || !Files.exists(spreadsheet(in: mirror)) {
          try desk(books).writeSpreadsheet(to: spreadsheet(in: mirror))
        }
        return newest
      }
      if newest != plan.mirrored { try BackupPlan.update(in: backupFolder) { $0.mirrored = newest } }
    }
  }

  private func makeDailyBackup(in folder: String, receipts: ReceiptFolder?) throws {
    let path = folder.inside("daily-" + surroundings.clock().day.iso + Backup.fileEnding)
    guard !Files.exists(path) else { return }
    // The lock is held, so any draft was left by a run that was killed.
    for name in Files.names(in: folder) where name.hasPrefix("daily-") && name.hasSuffix(".tmp") {
      if name.dropFirst("daily-2000-01-01".count).hasPrefix(Backup.fileEnding) { Files.remove(folder.inside(name)) }
    }
    try books().backUp(to: path, receipts: receipts)
    let older = backups(in: folder).filter {
      $0 != path && Day(iso: $0.fileName.withoutFileEnding.dropFirst(6)) != nil && $0.fileName.hasPrefix("daily-")
    }
    for old in older.dropLast(Self.dailyBackupsKept - 1) { Files.remove(old) }
  }
}
