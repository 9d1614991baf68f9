import ExpenseActions
import ExpenseModel

/// The fields of imports, exports, receipts and backups.
struct FileJSON {
  let terms: JSONTerms

  func fields(of outcome: FileOutcome) -> JSON {
    switch outcome {
    case .imported(let summary): fields(of: summary)
    case .missing(let entries, let all):
      list(entries, count: entries.count, days: all.flatMap { [$0.days.lowerBound, $0.days.upperBound] })
    case .news(let entries, let count, _): list(entries, count: count, days: [])
    case .united(let entry, let gone): ["entry": terms.entry(entry), "deleted": gone.map(terms.entry) ?? .null]
    case .reconciled(let all):
      [
        "matches": Self.flag(all.contains { $0.agrees == false } ? false : all.compactMap(\.agrees).first),
        "accounts": .array(all.map(fields)),
      ]
    case .exported(let summary):
      file(summary.path, entries: summary.count, receipts: summary.receipts)
        .followed(by: (["text": JSON(summary.text)] as JSON).withoutNulls)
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

  private static func flag(_ isSo: Bool?) -> JSON { isSo.map(JSON.bool) ?? .null }

  private func list(_ entries: [Entry], count: Int, days: [Day]) -> JSON {
    [
      "from": JSON(days.min()), "to": JSON(days.max()), "topic": .null, "count": JSON(count),
      "entries": terms.entries(entries),
    ]
  }

  private func fields(of standing: Reconciliation) -> JSON {
    [
      "name": JSON(standing.account?.name),
      "date": JSON(standing.days.upperBound),
      "balance": JSON(amount: standing.books),
      "statement": JSON(amount: standing.bank),
      "difference": JSON(amount: standing.difference),
      "currency": JSON(currency: standing.bank?.currency ?? standing.account?.currency),
      "matches": Self.flag(standing.agrees),
      "entries": terms.entries(standing.missing),
    ]
  }

  private func file(_ path: String, entries: Int, receipts: Int) -> JSON {
    ["path": .string(path), "entries": JSON(entries), "receipts": JSON(receipts)]
  }

  private func fields(of summary: ImportSummary) -> JSON {
    let leftOut = summary.leftOut.map { JSON($0.number) }
    return [
      "added": JSON(summary.added),
      "skipped": JSON(summary.skipped),
      "matched": JSON(summary.matched),
      "updated": JSON(summary.updated),
      "deleted": JSON(summary.deleted),
      "waiting": .array(summary.waiting.map { JSON($0.number) }),
      "left_out": .array(leftOut),
      "format": .string(summary.format.rawValue),
      "group": terms.group(summary.group),
      "accounts": JSON(strings: summary.accounts.map(\.name)),
      "encoding": JSON(summary.encoding),
      "totals_agree": Self.flag(summary.totalsAgree),
      "money_out": JSON(totals: summary.flow?.out ?? []),
      "money_in": JSON(totals: summary.flow?.incoming ?? []),
    ]
  }
}
