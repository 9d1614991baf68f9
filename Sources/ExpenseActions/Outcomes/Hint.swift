import IntentParser

/// Why a phrase was declined as a whole, and what to say instead.
package struct Hint: Sendable {
  package enum Reason: Sendable {
    case notUnderstood(String)
    case unplaced(String)
    case mood(Mood)
    /// A command was only planned or denied.
    case notNow
  }

  /// Each has a rule `about-NAME` in `topics.clues`. Where a phrase touches several, the first is taken.
  package enum Topic: String, CaseIterable, Sendable {
    // What the program lacks.
    case scanning, tax, investing, interest, invoices, banks, paying, ordering, messaging, printing, forecasts
    case privacy, display, tracking, absence
    // What it has, in other words or in part.
    case goals, accounts, sync, backups, receipts, files, reminders, limits, bills, restoring, deleting, rates, tips,
      categories
    case debts, groups, splits, editing, income, refunds, reports, settings

    package var isLacking: Bool { Self.allCases.prefix { $0 != .goals }.contains(self) }
  }

  package let reason: Reason
  package let topic: Topic?
  /// The phrase tells the program to do something.
  package let isOrder: Bool
  /// The phrase's own thing and amount, put so that they would be recorded.
  package let ownWords: String?
}
