import ExpenseModel
import ExpenseStore

extension Turn {
  /// Says what an account holds, with all that the books have of that day taken in.
  func state(_ amount: Money, of account: Account, on day: Day) throws {
    var filter = EntryFilter()
    filter.period = Period(day...day)
    filter.accounts = try roster.identifiers(of: account)
    var stated = StatedBalance(id: books.newID(), scope: account.scope, account: account.id, day: day, amount: amount)
    stated.counted = try books.entries(filter, .oldestFirst).map(\.id)
    stated.counted += try books.unseenChanges(to: account).filter { $0.day == day }.map(\.entry)
    stated.position = try books.statedBalances(of: account).count
    try perform(.stateBalance(stated))
  }
}
