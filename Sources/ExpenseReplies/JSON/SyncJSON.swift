import ExpenseActions
import ExpenseModel
import ExpenseStore

/// The fields of actions on shared folders.
struct SyncJSON {
  let terms: JSONTerms
  let troubleText: (SyncTrouble) -> String
  let changeTexts: (Arrival) -> [String]

  func fields(of outcome: SyncOutcome) -> JSON {
    switch outcome {
    case .shared(_, _, let news), .joined(_, _, _, _, let news), .synced(let news):
      ["sent": JSON(news.report.sent), "received": JSON(news.report.received)]
    case .reseated(let group, let name, _, let count):
      ["name": .string(name), "group": terms.group(group), "entries": JSON(count)]
    case .changes(let arrivals, let period, _):
      ["from": JSON(period.from), "to": JSON(period.to), "changes": .array(arrivals.compactMap(change))]
    case .stopped(let folder): ["group": terms.group(folder.group), "path": .string(folder.path)]
    case .status(let statuses): ["folders": .array(statuses.map(folder))]
    }
  }

  private func change(_ arrival: Arrival) -> JSON? {
    let texts = changeTexts(arrival)
    guard !texts.isEmpty else { return nil }
    let people = arrival.authors.compactMap { author -> String? in
      switch author {
      case .unknown: nil
      case .user: terms.roster.scriptName(of: terms.roster.user)
      case .named(let name): name
      }
    }
    return [
      "date": JSON(arrival.day), "by": JSON(strings: people.uniqued), "texts": JSON(strings: texts),
      "balances": .array(arrival.shifts.compactMap(balance)),
    ]
  }

  private func balance(_ shift: Shift) -> JSON? {
    guard case .balance(let group, let before, let after) = shift else { return nil }
    return ["group": terms.group(group), "before": JSON(totals: before), "after": JSON(totals: after)]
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
