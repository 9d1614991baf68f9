import ExpenseActions
import ExpenseModel
import ExpenseStore

/// The fields of actions on shared folders.
struct SyncJSON {
  let terms: JSONTerms
  let troubleText: (SyncTrouble) -> String

  func fields(of outcome: SyncOutcome) -> JSON {
    switch outcome {
    case .shared(_, _, let news), .joined(_, _, _, _, let news), .synced(let news):
      ["sent": JSON(news.report.sent), "received": JSON(news.report.received)]
    case .stopped(let folder): ["group": terms.group(folder.group), "path": .string(folder.path)]
    case .status(let statuses): ["folders": .array(statuses.map(folder))]
    }
  }

  private func folder(_ status: FolderStatus) -> JSON {
    [
      "group": terms.group(status.folder.group),
      "path": .string(status.folder.path),
      "reachable": .bool(!status.isAway),
      "devices": JSON(status.otherDevices),
      "unsent": JSON(status.unsent),
      "troubles": JSON(strings: status.troubles.map(troubleText)),
    ]
  }
}
