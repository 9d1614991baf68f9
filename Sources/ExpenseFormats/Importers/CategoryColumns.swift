import ExpenseModel

/// A home-made table with a row for each day and a column for each kind of spending.
enum CategoryColumns {
  /// Nil for a table of another kind.
  static func read(_ sheet: Sheet) throws(FormatFault) -> ImportedFile? {
    guard let date = sheet.column(Headings.date) else { return nil }
    let notes = sheet.columns(Headings.note, among: Array(sheet.columns))
    let columns = sheet.columns.filter {
      $0 != date && !notes.contains($0) && !sheet.filled($0).isEmpty && !Sayings.total.occur(in: sheet.headings[$0])
    }
    let known = [Headings.amount, Headings.debit, Headings.credit, Headings.balance, Headings.aside]
    let isWide = columns.allSatisfy { column in
      let heading = sheet.headings[column]
      return heading.text.count > 2 && !known.contains { $0.isWhole(heading) } && !Headings.balance.occur(in: heading)
        && !BankWords.earnings.occur(in: heading)
        && MoneyColumns.Direction.isIncoming(sheet.titles[column].bytes) == nil
        && sheet.mostly(column) { Figure($0) != nil } && !sheet.isMostlyNegative(column)
    }
    guard isWide, columns.count(where: { column in !known.contains { $0.occur(in: sheet.headings[column]) } }) >= 2
    else { return nil }

    let numbers = NumberColumns(columns, in: sheet)
    let dates = try DateColumn(date, in: sheet)
    var statement = Statement(isFromBank: false)
    for row in sheet.rows(datedBy: dates, noting: &statement.remarks) {
      let place = sheet.place(row)
      let day = try dates.require(row).day
      for column in columns {
        guard let figure = try numbers.figure(row, column), !figure.isZero else { continue }
        let currency = try sheet.hints.currency(written: figure.unit ?? "", at: place)
        var amount = try statement.money(numbers.value(figure, in: currency, row: row), currency, at: place)
        amount.minor.negate()
        var cost = StatementRow(at: place, day: day, amount: amount, text: sheet.titles[column])
        cost.role = amount.minor < 0 ? .expense : .refund
        cost.category = sheet.titles[column]
        cost.note = notes.map { sheet.text(row, $0) }.first { !$0.isEmpty }
        statement.rows.append(cost)
      }
    }
    statement.remarks.append(.columnsAsCategories(columns.map { sheet.titles[$0] }))
    return ImportedFile(.sheet, statements: [statement], hints: sheet.hints)
  }
}
