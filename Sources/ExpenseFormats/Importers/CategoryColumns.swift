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
        && !Sayings.earnings.occur(in: heading) && Layout.isIncoming(sheet.titles[column].bytes) == nil
        && sheet.mostly(column) { Figure($0) != nil } && !sheet.isMostlyNegative(column)
    }
    guard isWide, columns.count(where: { column in !known.contains { $0.occur(in: sheet.headings[column]) } }) >= 2
    else { return nil }

    let numbers = NumberColumns(columns, in: sheet)
    let dates = try DateColumn(date, in: sheet)
    var collector = Collector(.sheet, expecting: sheet.body.count)
    collector.file.owner = Collector.owner
    for row in sheet.rows(datedBy: dates, noting: &collector.file.remarks) {
      let place = sheet.place(row)
      let day = try dates.require(row).day
      for column in columns {
        guard let figure = try numbers.figure(row, column), !figure.isZero else { continue }
        let currency = try sheet.hints.currency(written: figure.unit ?? "", at: place)
        var amount = try collector.money(numbers.value(figure, in: currency, row: row), currency, at: place)
        amount.minor.negate()
        var entry = Entry(own: amount, on: day, sheet.titles[column], labels: ["refund"], isCard: false)
        entry.category = sheet.titles[column].asCategory
        entry.note = notes.map { sheet.text(row, $0) }.first { !$0.isEmpty }
        try collector.add(entry, at: place)
      }
    }
    collector.file.remarks.append(.columnsAsCategories(columns.map { sheet.titles[$0] }))
    return collector.file
  }
}
