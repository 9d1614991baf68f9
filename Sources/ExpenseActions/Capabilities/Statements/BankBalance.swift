import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// An account's balance in the books, as its bank would count it.
struct BankBalance {
  let turn: Turn
  let account: Account

  /// At the end of a day, with each matched entry counted from the day that the bank has for it.
  func amount(on day: Day) throws -> Money {
    let held = try turn.books.balance(of: account, on: day).first { $0.currency == account.currency }
    return Money(try (held?.minor ?? 0) + timing(on: day), account.currency)
  }

  private func timing(on day: Day) throws -> Int {
    let roster = try turn.roster
    var sum = 0
    for row in try turn.books.all(MatchedRow.self) {
      guard row.isFromBank, let booked = row.day, abs(booked.number - day.number) <= RowMatcher.longestDelay,
        let entry = try turn.books.entry(row.entry), (booked <= day) != (entry.day <= day),
        let link = entry.links[row.role], roster.account(link.target)?.id == account.id,
        case let change = entry.change(through: link), change.currency == account.currency
      else { continue }
      sum += booked <= day ? change.minor : -change.minor
    }
    return sum
  }

  /// Takes the bank's word for what the account held before a statement, and on any day in it of which the user gave a
  /// balance. Returns the last balance of the books' own that this put right.
  func follow(_ statement: Statement) throws -> BalanceCorrection? {
    guard let opening = statement.opening, opening.currency == account.currency, let days = statement.days else {
      return nil
    }
    let eve = days.lowerBound - 1
    // After an earlier statement, what the books have besides is still waiting for the bank.
    let carriesOn = try turn.books.statements(of: account).contains { earlier in
      guard let before = earlier.days, earlier.closing != nil, before.lowerBound <= days.lowerBound else {
        return false
      }
      return earlier.closing == opening || before.upperBound > days.lowerBound
    }
    let stated = try turn.books.statedBalances(of: account).map(\.day)
    var correction: BalanceCorrection?
    for day in (carriesOn ? [] : [eve]) + stated.filter({ statement.closing != nil && days.contains($0) }).uniqued {
      let rows = statement.rows.filter { $0.day <= day && !$0.isPassedOn && $0.amount.currency == opening.currency }
      let bank = Money(rows.reduce(opening.minor) { $0 &+ $1.amount.minor }, opening.currency)
      let isOwn = stated.contains { $0 <= day }
      guard bank.minor.magnitude < Money.limit, case let books = try amount(on: day), books != bank || !isOwn else {
        continue
      }
      try turn.state(Money(bank.minor - timing(on: day), bank.currency), of: account, on: day)
      if isOwn { correction = BalanceCorrection(account: account, day: day, books: books, bank: bank) }
    }
    return correction
  }
}
