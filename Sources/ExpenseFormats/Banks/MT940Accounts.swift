import ExpenseModel

/// Joins a file's pages into one statement for each account and currency.
struct MT940Accounts {
  private struct Key: Hashable {
    let number: String?
    let currency: Currency
  }

  private struct Joined {
    var statement = Statement()
    var interimRows: [StatementRow] = []
    /// The closing day of the oldest page. Some banks list the newest first.
    var oldestPage: Day?
    var continuedAt: FilePlace?
  }

  private var positions: [Key: Int] = [:]
  private var accounts: [Joined] = []

  mutating func add(_ page: MT940Page, number written: String?) {
    guard let currency = page.currency else { return }
    let key = Key(number: written.map { Self.number($0, currency: currency) }, currency: currency)
    let position = positions[key] ?? accounts.count
    if position == accounts.count {
      positions[key] = position
      accounts.append(Joined())
      accounts[position].statement.account.number = key.number
    }
    Self.join(page, to: &accounts[position])
  }

  mutating func finish() throws(FormatFault) -> [Statement] {
    guard !accounts.isEmpty else { throw FormatFault(.noRows) }
    for position in accounts.indices {
      if let place = accounts[position].continuedAt { throw FormatFault(.cutShort, at: place) }
      let interimRows = accounts[position].interimRows
      accounts[position].interimRows = []
      Self.add(interimRows, to: &accounts[position].statement)
    }
    return accounts.map(\.statement)
  }

  private static func join(_ page: MT940Page, to joined: inout Joined) {
    joined.statement.remarks += page.remarks
    guard let closing = page.closing else { return append(page.rows, to: &joined.interimRows) }
    append(page.rows, to: &joined.statement.rows)
    joined.continuedAt = page.continuedAt
    if joined.oldestPage.map({ closing.day < $0 }) ?? true {
      joined.oldestPage = closing.day
      joined.statement.opening = page.opening?.amount
      // Banks date an opening balance either on the first day or on the last of the statement before.
      let earliest = page.rows.lazy.map(\.day).min() ?? closing.day
      joined.statement.firstDay = page.opening.map { min($0.day + 1, earliest) }
    }
    if closing.day >= joined.statement.lastDay ?? closing.day {
      joined.statement.lastDay = closing.day
      joined.statement.closing = closing.amount
    }
  }

  /// One long page is shared rather than copied.
  private static func append(_ rows: [StatementRow], to others: inout [StatementRow]) {
    if others.isEmpty { others = rows } else { others += rows }
  }

  /// A statement repeats what the interim reports of its days said.
  private static func add(_ interimRows: [StatementRow], to statement: inout Statement) {
    guard let lastDay = statement.lastDay else { return append(interimRows, to: &statement.rows) }
    let firstDay = statement.firstDay ?? lastDay
    for row in interimRows {
      if row.day >= firstDay, row.day <= lastDay {
        statement.remarks.append(.leftOut(row.place))
        continue
      }
      statement.rows.append(row)
      if row.day > lastDay { statement.closing = nil } else { statement.opening = nil }
    }
  }

  /// The number without the currency that may follow it, or the bank's code before an IBAN.
  private static func number(_ written: String, currency: Currency) -> String {
    var number = written.bytes.drop { $0 == .slash }
    if number.ends(currency.code), number.count > 3 { number = number.dropLast(3).trimmed }
    if number.last == .slash { number = number.dropLast() }
    if let tail = number.cut(at: "/").after, tail.count >= 15, tail.prefix(2).allSatisfy(\.isLetter) { number = tail }
    return number.text
  }
}
