import ExpenseModel

/// How the books stand beside one statement.
package struct Reconciliation: Sendable {
  package let fileName: String
  package let account: Account?
  package let days: ClosedRange<Day>
  /// What the account held at the end, by the statement and by the books. Either may not know.
  package let bank: Money?
  package var books: Money?
  /// The entries of those days that the statement does not have.
  package var missing: [Entry] = []
  /// Entries on the account that the bank has not seen, if they come to just the difference.
  package var explaining: [Entry] = []

  package var agrees: Bool? { bank.flatMap { bank in books.map { $0 == bank } } }
  /// How much more the books have.
  package var difference: Money? { bank.flatMap { bank in books.map { Money($0.minor - bank.minor, bank.currency) } } }
}

/// A balance that the books had, and the bank's that took its place.
package struct BalanceCorrection: Sendable {
  package let account: Account
  package let day: Day
  package let books: Money
  package let bank: Money
}
