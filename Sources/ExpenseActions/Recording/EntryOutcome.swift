import ExpenseModel
import ExpenseStore

package enum EntryOutcome: Sendable {
  case recorded(Receipt)
  case edited(Receipt)
  case deleted(Entry)
  case history([Revision])
}

/// An entry that was just stored, and where it leaves the user.
package struct Receipt: Sendable {
  package let entry: Entry
  /// What is now owed to or by the user, in the entry's currency: in its group, or else with the people in it.
  package let standing: [Owing]
  package let budget: BudgetNote
  /// A later part of the same payment says where things stand.
  package var isPartial = false
}

extension Outcome {
  /// Whether this is a new entry whose reply has no money in any other currency.
  func isRecorded(whollyIn currency: Currency?) -> Bool {
    guard case .entry(.recorded(let receipt)) = self else { return false }
    return receipt.entry.amount.currency == currency && receipt.entry.charged == nil
      && receipt.budget.limits.allSatisfy { $0.left.currency == currency && $0.uncounted.isEmpty }
  }
}

extension Desk {
  func receipts(for entries: [Entry]) throws -> [Outcome] {
    try entries.enumerated().map { index, entry in
      var receipt = try receipt(for: entry)
      receipt.isPartial = entry.kind == .transfer && entries.dropFirst(index + 1).first?.people == entry.people
      return .entry(.recorded(receipt))
    }
  }

  func receipt(for entry: Entry) throws -> Receipt {
    let (user, people) = (try user, entry.people)
    guard people != [user] else { return Receipt(entry: entry, standing: [], budget: try budgetNote(for: entry)) }
    let parties = entry.kind == .transfer ? people : [user]
    let standing = try owings(
      in: entry.kind == .transfer ? books.openGroup().flatMap { $0 == entry.group ? $0 : nil } : entry.group,
      currency: entry.kind == .transfer ? nil : entry.amount.currency
    ).filter { owing in
      let pair: Set = [owing.from, owing.to]
      return pair.isSuperset(of: parties)
        && (entry.group != nil || pair.isSubset(of: people))
    }
    return Receipt(entry: entry, standing: standing, budget: try budgetNote(for: entry))
  }
}
