import ExpenseModel

package indirect enum AccountOutcome: Sendable {
  /// `before` is what the books had, where they had a balance to go by.
  case stated(AccountStanding, before: Money?)
  case status([AccountStanding])
  case renamed(AccountStanding, from: String)
  case closed(AccountStanding)
  case reopened(AccountStanding)
}

/// What an account holds at the end of a day. A debt is negative.
package struct AccountStanding: Sendable {
  package let account: Account
  package let day: Day
  package let balance: Money
  /// What it holds in other currencies, which no rate converted.
  package let others: [Money]
}
