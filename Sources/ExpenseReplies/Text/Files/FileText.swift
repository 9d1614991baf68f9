import ExpenseActions
import ExpenseFormats
import ExpenseModel
import ExpenseStore
import Grammars

/// What is said, asked and refused about exports, receipts and backups.
struct FileText {
  let voice: Voice

  private static let megabyte = 1 << 20

  func passage(_ outcome: FileOutcome) -> Passage {
    switch outcome {
    case .imported(let summary): return ImportText(voice: voice).passage(summary)
    case .missing(let entries, let all): return StatementText(voice: voice).passage(missing: entries, from: all)
    case .news(let entries, let count, let file):
      return StatementText(voice: voice).passage(news: entries, count: count, file: file)
    case .united(let entry, let gone):
      let described = voice.describe(entry)
      return Passage(
        gone.map { Say.entriesUnited(entry: described, number: $0.number) } ?? Say.entryIsMove(entry: described))
    case .reconciled(let all): return StatementText(voice: voice).passage(reconciled: all)
    case .exported(let summary): return passage(summary)
    case .attached(let path, let entry): return Passage(Say.attached(file: path.fileName, entry: voice.describe(entry)))
    case .detached(let count, let entry): return Passage(Say.detached(count: count, entry: voice.describe(entry)))
    case .receipts(let entry, let paths, let isOpening):
      let head = (isOpening ? Say.receiptsOpened : Say.receiptsOf)(entry.receipts.count, voice.describe(entry))
      return listing(paths, under: Passage(head, elsewhere(entry.receipts.count - paths.count)))
    case .backedUp(let path, let entries, let receipts, let damaged):
      return Passage(
        Say.backedUp(count: entries, receipts: receipts, path: path),
        damaged > 0 ? Say.backupDamagedReceipts(count: damaged) : nil)
    case .backupsCurrent: return Passage(Say.backupsCurrent)
    case .mirroring(let folder, let others):
      return Passage(folder.map(Say.backupsAlways) ?? Say.backupsStopped, others.map(offer))
    case .backups(let backups, let mirror, let owner):
      let head = Passage(mirror.map(Say.backupsAlways), Say.backupsListed(count: backups.count))
      return listing(backups.map { line(for: $0, owner: owner) }, under: head)
    case .restored(let summary): return passage(summary)
    case .checked(let audit, let missing, let wasRebuilt):
      return Passage(
        wasRebuilt ? Say.booksRebuilt : nil,
        Say.booksSound(changes: audit.changeCount, count: audit.entryCount, receipts: audit.receipts.count - missing),
        elsewhere(missing))
    }
  }

  func passage(_ notice: FileNotice) -> Passage {
    switch notice {
    case .backupFailed(let refusal): Passage(Say.backupFailed(cause: RefusalText(voice: voice).sentence(refusal)))
    }
  }

  func sentence(_ refusal: FileRefusal) -> String {
    switch refusal {
    case .noSuchFile(let path): Say.noSuchFile(path: path)
    case .notAFile(let path): Say.notAFile(path: path)
    case .tooLarge(let path, let limit): Say.fileTooLarge(path: path, megabytes: limit / Self.megabyte)
    case .unreadable(let path, let fault): ImportText(voice: voice).sentence(fault, in: path)
    case .noReading(let path, let doubt):
      Say.noReading(file: path.fileName, columns: LayoutText(voice: voice).rivals(doubt))
    case .noStatement(let account): account.map { Say.noStatementOf(account: $0.name) } ?? Say.noStatement
    case .notTheSame(let one, let other): Say.notTheSame(one: voice.describe(one), other: voice.describe(other))
    case .noMove(let entry): Say.noMove(entry: voice.describe(entry))
    case .unknownEnding(let path): Say.unknownEnding(path: path)
    case .notAReceipt(let path): Say.notAReceipt(path: path)
    case .noReceipt(let entry): Say.noReceipt(entry: voice.describe(entry))
    case .noBackup(let folder): Say.noBackupIn(folder: folder)
    case .damagedReceipts(let names): Say.receiptsDamaged(names: voice.list(names))
    case .unsound(let faults):
      Say.booksUnsound(faults: voice.list(faults.map(words).uniqued)) + " "
        + (faults.allSatisfy(\.isRepairable) ? Say.booksRepairable : Say.booksRestorable)
    }
  }

  func sentence(_ question: FileQuestion) -> String {
    switch question {
    case .path(let isExport): isExport ? Say.askExportPath : Say.askImportPath
    case .currency(let path): Say.askFileCurrency(file: path.fileName)
    case .dateOrder(let path, let example): Say.askDateOrder(date: example, file: path.fileName)
    case .layout(let path, let doubt, let offer):
      LayoutText(voice: voice).sentence(doubt, offer: offer, file: path.fileName)
    case .whichIsYou(let names): Say.askWhichIsYou(people: voice.either(names))
    case .matches(let offers): StatementText(voice: voice).sentence(offers)
    case .dropVanished(let entries): Say.askDropVanished(count: entries.count, entries: voice.some(entries))
    case .replace(let path): Say.askReplaceFile(path: path)
    case .restore(let path, let entries, let present?, let others):
      Passage(others.map(offer), Say.askRestore(present: present, count: entries, file: path.fileName)).said
    case .restore(let path, let entries, nil, _): Say.askRestoreDamaged(count: entries, file: path.fileName)
    case .restoreOthers(let path, let entries, let present, let owner):
      Passage(
        owner.isEmpty ? Say.backupIsOthers : Say.backupIsOf(name: owner),
        Say.askRestore(present: present, count: entries, file: path.fileName)
      ).said
    case .restoreFound(let backup, let folder): Say.askRestoreFound(folder: folder, count: backup.entryCount)
    }
  }

  /// What a screen shows of a question that has a table.
  func lines(_ question: FileQuestion) -> [Line]? {
    switch question {
    case .layout(let path, let doubt, let offer):
      LayoutText(voice: voice).lines(doubt, offer: offer, file: path.fileName)
    case .matches(let offers): StatementText(voice: voice).lines(offers)
    default: nil
    }
  }

  private func passage(_ summary: RestoreSummary) -> Passage {
    func each(_ folders: [SharedFolder], _ sentence: (String) -> String) -> String? {
      folders.map { sentence($0.path) }.joined(separator: " ").nilIfEmpty
    }
    return Passage(
      Say.restored(count: summary.entries, receipts: summary.receipts, file: summary.path.fileName),
      summary.former.map(Say.restoredKept), each(summary.sharing.kept, Say.restoredStillShared),
      each(summary.sharing.ended, Say.restoredNotShared), summary.former == nil ? summary.others.map(offer) : nil)
  }

  private func offer(_ other: BackupLabel) -> String { Say.backupsOfOthers(count: other.entryCount, path: other.path) }

  private func line(for backup: ShelvedBackup, owner: Identifier?) -> String {
    guard let label = backup.label else { return Say.backupUnreadable(path: backup.path) }
    return (label.owner ?? owner == owner ? Say.backupHolds : Say.backupOfOthers)(backup.path, label.entryCount)
  }

  private func passage(_ summary: ExportSummary) -> Passage {
    let receipts = summary.receiptFolder.map { Say.exportedReceipts(count: summary.receipts, folder: $0) }
    var unconverted: String?
    if summary.unconverted > 0, let home = voice.context.homeCurrency {
      unconverted = Say.exportUnconverted(count: summary.unconverted, currency: home.code)
    }
    let exported = Say.exported(count: summary.count, path: summary.text == nil ? summary.path : Say.standardOutput)
    return Passage(exported, receipts, elsewhere(summary.missingReceipts), unconverted)
  }

  /// Receipts that are on another device.
  private func elsewhere(_ count: Int) -> String? { count > 0 ? Say.receiptsElsewhere(count: count) : nil }

  private func listing(_ paths: [String], under head: Passage) -> Passage {
    Passage(said: head.said, shown: [Line(head.said)] + paths.map { Line("  " + $0) })
  }

  private func words(_ fault: Audit.Fault) -> String {
    switch fault {
    case .file(let message): message
    case .change(let number): Say.faultChange(number: number)
    case .entry(let number): number.map(Say.faultEntry) ?? Say.faultEntries
    case .record: Say.faultRecords
    case .balances: Say.faultBalances
    case .dangling(.person), .dangling(.member): Say.faultPersonGone
    case .dangling(.group): Say.faultGroupGone
    case .dangling(.account): Say.faultAccountGone
    }
  }
}
