import ExpenseActions
import ExpenseModel

/// The fields of imports, exports, receipts and backups.
struct FileJSON {
  let terms: JSONTerms

  func fields(of outcome: FileOutcome) -> JSON {
    switch outcome {
    case .imported(let summary): fields(of: summary)
    case .exported(let summary): file(summary.path, entries: summary.count, receipts: summary.receipts)
    case .attached(_, let entry), .detached(_, let entry): ["entry": terms.entry(entry)]
    case .receipts(let entry, let paths, _): ["entry": terms.entry(entry), "paths": JSON(strings: paths)]
    case .backedUp(let path, let entries, let receipts, _): file(path, entries: entries, receipts: receipts)
    case .backupsCurrent: [:]
    case .mirroring(let folder, let others): ["backup_folder": JSON(folder), "other_books": JSON(others?.path)]
    case .backups(let backups, let mirror, _):
      ["paths": JSON(strings: backups.map(\.path)), "backup_folder": JSON(mirror)]
    case .restored(let summary):
      file(summary.path, entries: summary.entries, receipts: summary.receipts)
        .followed(by: ["former": JSON(summary.former), "shared": JSON(strings: summary.sharing.kept.map(\.path))])
    case .checked(let audit, _, _): ["changes": JSON(audit.changeCount), "entries": JSON(audit.entryCount)]
    }
  }

  private func file(_ path: String, entries: Int, receipts: Int) -> JSON {
    ["path": .string(path), "entries": JSON(entries), "receipts": JSON(receipts)]
  }

  private func fields(of summary: ImportSummary) -> JSON {
    let leftOut = summary.leftOut.map { JSON($0.number) }
    let totalsAgree = summary.totalsAgree.map(JSON.bool) ?? .null
    return [
      "added": JSON(summary.added),
      "skipped": JSON(summary.skipped),
      "matched": JSON(summary.matched),
      "left_out": .array(leftOut),
      "format": .string(summary.format.rawValue),
      "group": terms.group(summary.group),
      "totals_agree": totalsAgree,
      "money_out": JSON(totals: summary.flow?.out ?? []),
      "money_in": JSON(totals: summary.flow?.incoming ?? []),
    ]
  }
}
