import ExpenseActions
import ExpenseModel
import ExpenseStore

/// The fields of actions on single entries.
struct EntryJSON {
  let terms: JSONTerms

  func fields(of outcome: EntryOutcome) -> JSON {
    switch outcome {
    case .recorded(let receipt):
      if let goal = receipt.goal, receipt.entry.isMove {
        ["goals": [HouseholdJSON(terms: terms).goal(goal)], "entry": terms.entry(receipt.entry)]
      } else {
        terms.fields(of: receipt.entry)
      }
    case .summary, .scheduleUntouched: [:]
    case .edited(let receipt), .undeleted(let receipt): ["entry": terms.entry(receipt.entry)]
    case .deleted(let entry), .swept(let entry, _): ["entry": terms.entry(entry)]
    case .history(let revisions): ["versions": .array(revisions.map(version))]
    }
  }

  private func version(_ revision: Revision) -> JSON {
    [
      "at": .string(Digits.stamp(of: revision, separator: "T")),
      "by": terms.person(revision.person),
      "deleted": .bool(revision.isDeleted),
      "entry": terms.entry(revision.entry),
    ]
  }
}
