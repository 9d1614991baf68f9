import ExpenseActions
import ExpenseModel
import ExpenseStore

/// The fields of actions on single entries.
struct EntryJSON {
  let terms: JSONTerms

  func fields(of outcome: EntryOutcome) -> JSON {
    switch outcome {
    case .recorded(let receipt): terms.fields(of: receipt.entry)
    case .edited(let receipt): ["entry": terms.entry(receipt.entry)]
    case .deleted(let entry): ["entry": terms.entry(entry)]
    case .history(let revisions): ["versions": .array(revisions.map(version))]
    }
  }

  private func version(_ revision: Revision) -> JSON {
    [
      "at": .string(Digits.stamp(of: revision, separator: "T")),
      "deleted": .bool(revision.isDeleted),
      "entry": terms.entry(revision.entry),
    ]
  }
}
