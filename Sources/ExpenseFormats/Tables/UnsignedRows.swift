import ExpenseModel

/// Gives each row of a table that has no signs the sign of the step that the balance takes.
struct UnsignedRows {
  let sheet: Sheet
  let money: MoneyColumns

  func sign(_ statement: inout Statement) throws(FormatFault) {
    let rows = statement.rows
    let lines = rows.indices.filter { rows[$0].amount.minor == 0 || BalanceLine(Words(rows[$0].text)) != nil }
    let links = Set(rows.indices).subtracting(lines).sorted().map { index in
      let row = rows[index]
      return BalanceChain.Link(
        day: (row.bookingDay ?? row.day).number, flow: row.amount.minor, balance: row.balance, index: index)
    }
    let signed = BalanceChain.signing(links).links
    for (before, link) in zip(signed, signed.dropFirst()) {
      guard let start = before.balance, start + link.flow == link.balance else {
        throw FormatFault(.badDirection(rows[link.index].amount.decimal), at: rows[link.index].place)
      }
      statement.rows[link.index].amount.minor = link.flow
    }
    guard let first = signed.first else { return }
    let openings = [statement.opening?.minor] + lines.map { rows[$0].balance ?? rows[$0].amount.minor }
    if try !isIncoming(rows[first.index], openings: openings.compactMap { $0 }) {
      statement.rows[first.index].amount.minor.negate()
    }
  }

  /// No balance comes before the oldest row, unless the file has an opening one.
  private func isIncoming(_ row: StatementRow, openings: [Int]) throws(FormatFault) -> Bool {
    if let said = sheet.hints.said.isFirstRowIncoming { return said }
    let balance = row.balance ?? 0
    if openings.contains(balance - row.amount.minor) { return true }
    if openings.contains(balance + row.amount.minor) { return false }
    if BankWords.earnings.occur(in: row.allWords) { return true }
    let offers = [false, true].map { isIncoming in
      var answer = LayoutAnswer()
      answer.isFirstRowIncoming = isIncoming
      return LayoutDoubt.Offer(answer: answer, rows: [LayoutDoubt.Row(row, isIncoming: isIncoming)])
    }
    let isPurchase = BankWords.purchase.occur(in: row.allWords) || sheet.hints.isShop(row.text)
    let doubt = LayoutDoubt(
      offers: offers, isLikely: isPurchase, isOfSign: false, titles: sheet.titles, rivals: money.columns)
    throw FormatFault(.needsLayout(doubt))
  }
}
