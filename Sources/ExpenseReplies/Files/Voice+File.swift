import ExpenseActions
import ExpenseFormats
import ExpenseModel
import ExpenseStore
import Grammars

extension Voice {
  func passage(_ outcome: FileOutcome) -> Passage {
    switch outcome {
    case .imported(let summary): return passage(summary)
    case .exported(let summary):
      let code = summary.unconverted > 0 ? context.homeCurrency?.code : nil
      return Passage(
        Say.exported(count: summary.count, path: summary.path),
        summary.receiptFolder.map { Say.exportedReceipts(count: summary.receipts, folder: $0) },
        elsewhere(summary.missingReceipts), code.map { Say.exportUnconverted(count: summary.unconverted, currency: $0) }
      )
    case .attached(let path, let entry): return Passage(Say.attached(file: path.fileName, entry: describe(entry)))
    case .detached(let count, let entry): return Passage(Say.detached(count: count, entry: describe(entry)))
    case .receipts(let entry, let paths, let isOpening):
      let head = (isOpening ? Say.receiptsOpened : Say.receiptsOf)(entry.receipts.count, describe(entry))
      return listing(paths, under: Passage(head, elsewhere(entry.receipts.count - paths.count)))
    case .backedUp(let path, let entries, let receipts, let damaged):
      return Passage(
        Say.backedUp(count: entries, receipts: receipts, path: path),
        damaged > 0 ? Say.backupDamagedReceipts(count: damaged) : nil)
    case .backupsCurrent: return Passage(Say.backupsCurrent)
    case .mirroring(let folder): return Passage(folder.map(Say.backupsAlways) ?? Say.backupsStopped)
    case .backups(let paths, let mirror):
      return listing(paths, under: Passage(mirror.map(Say.backupsAlways), Say.backupsListed(count: paths.count)))
    case .restored(let path, let entries, let receipts, let former):
      return Passage(
        Say.restored(count: entries, receipts: receipts, file: path.fileName), former.map(Say.restoredKept))
    case .checked(let audit, let missing, let wasRebuilt):
      return Passage(
        wasRebuilt ? Say.booksRebuilt : nil,
        Say.booksSound(changes: audit.changeCount, count: audit.entryCount, receipts: audit.receipts.count - missing),
        elsewhere(missing))
    }
  }

  func action(_ outcome: FileOutcome) -> JSON? {
    switch outcome {
    case .imported(let summary): action(summary)
    case .exported(let summary):
      [
        "type": "export", "path": JSON(summary.path), "entries": JSON(summary.count),
        "receipts": JSON(summary.receipts),
      ]
    case .attached(_, let entry): ["type": "receipt.add", "entry": json(entry)]
    case .detached(_, let entry): ["type": "receipt.remove", "entry": json(entry)]
    case .receipts(let entry, let paths, _):
      ["type": "receipt.list", "entry": json(entry), "paths": .array(paths.map(JSON.string))]
    case .backedUp(let path, let entries, let receipts, _):
      ["type": "backup", "path": JSON(path), "entries": JSON(entries), "receipts": JSON(receipts)]
    case .backupsCurrent: ["type": "backup.status"]
    case .mirroring(let folder): ["type": "setting", "backup_folder": JSON(folder)]
    case .backups(let paths, let mirror):
      ["type": "backup.list", "paths": .array(paths.map(JSON.string)), "backup_folder": JSON(mirror)]
    case .restored(let path, let entries, let receipts, let former):
      [
        "type": "restore", "path": JSON(path), "entries": JSON(entries), "receipts": JSON(receipts),
        "former": JSON(former),
      ]
    case .checked(let audit, _, let wasRebuilt):
      [
        "type": wasRebuilt ? "books.repair" : "books.status", "changes": JSON(audit.changeCount),
        "entries": JSON(audit.entryCount),
      ]
    }
  }

  func passage(_ notice: FileNotice) -> Passage {
    switch notice {
    case .backupFailed(let refusal): Passage(Say.backupFailed(cause: sentence(refusal)))
    }
  }

  func sentence(_ refusal: FileRefusal) -> String {
    switch refusal {
    case .noSuchFile(let path): Say.noSuchFile(path: path)
    case .notAFile(let path): Say.notAFile(path: path)
    case .tooLarge(let path, let limit): Say.fileTooLarge(path: path, megabytes: limit >> 20)
    case .unreadable(let path, let fault): sentence(fault, in: path)
    case .unknownEnding(let path): Say.unknownEnding(path: path)
    case .notAReceipt(let path): Say.notAReceipt(path: path)
    case .noReceipt(let entry): Say.noReceipt(entry: describe(entry))
    case .noBackup(let folder): Say.noBackupIn(folder: folder)
    case .damagedReceipts(let names): Say.receiptsDamaged(names: list(names))
    case .unsound(let faults):
      Say.booksUnsound(faults: list(faults.map(words))) + " "
        + (faults.allSatisfy(\.isRepairable) ? Say.booksRepairable : Say.booksRestorable)
    }
  }

  func sentence(_ question: FileQuestion) -> String {
    switch question {
    case .path(let isExport): isExport ? Say.askExportPath : Say.askImportPath
    case .currency(let path): Say.askFileCurrency(file: path.fileName)
    case .dateOrder(let path, let example): Say.askDateOrder(date: example, file: path.fileName)
    case .sign(let path): Say.askSign(file: path.fileName)
    case .whichIsYou(let names): Say.askWhichIsYou(people: either(names))
    case .matches(let pairs):
      Say.askMatches(
        count: pairs.count,
        pairs: (pairs.prefix(8).map { Say.matchedPair(row: excerpt($0.row), entry: describe($0.entry)) }
          + (pairs.count > 8 ? [Say.andMore(count: pairs.count - 8)] : [])).joined(separator: "; "))
    case .replace(let path): Say.askReplaceFile(path: path)
    case .restore(let path, let entries, let present):
      present.map { Say.askRestore(present: $0, count: entries, file: path.fileName) }
        ?? Say.askRestoreDamaged(count: entries, file: path.fileName)
    }
  }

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
    }
  }
}
