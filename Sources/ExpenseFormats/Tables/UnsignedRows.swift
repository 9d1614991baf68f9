import ExpenseModel

/// Gives each row of a table that has no signs the sign of the step that the balance takes.
struct UnsignedRows {
  let sheet: Sheet
  let money: MoneyColumns
  let isOneWay: Bool

  func sign(_ statement: inout Statement) throws(FormatFault) {
    let rows = statement.rows
    let lines = rows.indices.filter { rows[$0].amount.minor == 0 || BalanceLine(Words(rows[$0].text)) != nil }
    let links = Set(rows.indices).subtracting(lines).sorted().map { index in
      let row = rows[index]
      return BalanceChain.Link(
        day: (row.bookingDay ?? row.day).number, flow: abs(row.amount.minor), balance: row.balance, index: index)
    }
    let signed = BalanceChain.signing(links).links
    for (before, link) in zip(signed, signed.dropFirst()) {
      guard let start = before.balance, start + link.flow == link.balance else {
        // Rows that all go one way are right as they stand, with or without a balance each.
        guard isOneWay else {
          throw FormatFault(.badDirection(rows[link.index].amount.decimal), at: rows[link.index].place)
        }
        statement.rows = rows
        return
      }
      statement.rows[link.index].amount.minor = link.flow
    }
    guard let first = signed.first else { return }
    let openings = [statement.opening?.minor] + lines.map { rows[$0].balance ?? rows[$0].amount.minor }
    let ways = Set(signed.dropFirst().map { $0.flow > 0 })
    let isIncoming = try isIncoming(rows[first.index], openings: openings.compactMap { $0 }, others: ways)
    statement.rows[first.index].amount.minor = isIncoming ? first.flow : -first.flow
  }

  /// No balance comes before the oldest row, unless the file has an opening one or the account was empty.
  private func isIncoming(_ row: StatementRow, openings: [Int], others ways: Set<Bool>) throws(FormatFault) -> Bool {
    if let said = sheet.hints.said.isFirstRowIncoming { return said }
    let balance = row.balance ?? 0
    let size = abs(row.amount.minor)
    for opening in openings + [0] where abs(balance - opening) == size { return balance > opening }
    let words = row.allWords
    if BankWords.earnings.occur(in: words) || BankWords.gains.occur(in: words) { return true }
    if BankWords.purchase.occur(in: words) || sheet.hints.isShop(row.text), !BankWords.refund.occur(in: words) {
      return false
    }
    let likely = ways == [true]
    let offers = [likely, !likely].map { isIncoming in
      var answer = sheet.hints.said
      answer.isFirstRowIncoming = isIncoming
      return LayoutDoubt.Offer(answer: answer, rows: [LayoutDoubt.Row(row, isIncoming: isIncoming)])
    }
    let doubt = LayoutDoubt(
      offers: offers, isLikely: ways.count == 1, isOfSign: false, titles: sheet.titles, rivals: money.columns)
    throw FormatFault(.needsLayout(doubt))
  }
}
