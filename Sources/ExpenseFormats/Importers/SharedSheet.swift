import ExpenseModel

/// A table that says who paid and for whom: Settle Up's export, or a household's own.
enum SharedSheet {
  /// Nil for a table of another kind.
  static func read(_ sheet: Sheet) throws(FormatFault) -> ImportedFile? {
    guard let payer = sheet.column(Headings.payer), !sheet.filled(payer).isEmpty,
      !sheet.mostly(payer, { Sayings.means.occur(in: Words($0.text)) })
    else { return nil }
    let layout = try Layout(sheet)
    let splits = sheet.column("split amounts")
    let sharers = sheet.column(Headings.sharers)
    let companions = sheet.column(Headings.companions)
    let amount = sheet.column("amount") ?? layout.money[0]
    let numbers = NumberColumns([amount], in: sheet)
    let dates = try DateColumn(layout.date, in: sheet)
    var collector = Collector(splits == nil ? .sheet : .settleup, expecting: sheet.body.count)
    let rows = sheet.rows(datedBy: dates, noting: &collector.file.remarks)
    func names(_ row: Int, _ column: Int?) -> [String] {
      sheet.text(row, column).split { $0 == ";" || (splits == nil && ",&+".contains($0)) }.map { String($0).tidied }
    }
    let isCostNegative = splits == nil && sheet.isMostlyNegative(amount)
    let everyone = Set(rows.flatMap { names($0, payer) }).sorted()
    if sharers ?? companions == nil, everyone.count > 1 { collector.file.remarks.append(.sharedByAll) }
    let rates = splits == nil ? nil : try SettleUpRates(sheet, rows: rows, amount: amount, currency: layout.currency)
    let type = sheet.column("type")
    for row in rows {
      let place = sheet.place(row)
      let currency = try sheet.currency(ofRow: row, amount: amount, layout)
      let payers = names(row, payer)
      let paid =
        sheet.grid[row, amount].contains(.semicolon)
          || splits != nil && Figure(sheet.grid[row, amount])?.lastMark == .fullStop
        ? try list(row, amount, in: sheet) : [try numbers.require(row, amount, in: currency)]
      var sharing = everyone
      if companions != nil {
        sharing = payers + names(row, companions)
      } else if sharers != nil {
        sharing = names(row, sharers)
      }
      if sharing.count == 1, ["all", "everyone", "both"].contains(sharing[0].lowercased()) { sharing = everyone }
      let owed = try list(row, splits, in: sheet)
      guard let total = try? paid.sum(), paid.count == 1 || paid.count == payers.count,
        owed.isEmpty || (owed.count == sharing.count && isNear(owed, total, in: currency))
      else { throw FormatFault(.unbalanced, at: place) }
      let kind = Words(sheet.text(row, type))
      let isNegated = splits != nil && kind.text == "income" ? total.isPositive : isCostNegative
      var bill = Collector.Bill(
        amount: try collector.money(isNegated ? total.negated : total, currency, at: place),
        isRepayment: Sayings.repayment.isWhole(kind),
        payers: payers.indices.map { (payers[$0], paid.count == 1 ? .one : paid[$0].magnitude) },
        sharers: sharing.indices.map { (sharing[$0], owed.isEmpty ? .one : owed[$0].magnitude) })
      if let rates { try collector.convert(&bill, to: rates.worth(of: row), in: rates.currency, at: place) }
      try collector.add(bill, row: row, of: sheet, layout, dates)
    }
    return collector.file
  }

  static func list(_ row: Int, _ column: Int?, in sheet: Sheet) throws(FormatFault) -> [Ratio] {
    let pieces = sheet.grid[row, column].split(separator: .semicolon)
    let values = pieces.compactMap { Figure($0.trimmed).flatMap { $0.value(decimalMark: $0.lastMark) } }
    guard values.count == pieces.count else {
      throw FormatFault(.badAmount(sheet.text(row, column)), at: sheet.place(row))
    }
    return values
  }

  /// Rounded parts may miss their total, by up to one smallest unit each.
  static func isNear(_ parts: [Ratio], _ total: Ratio, in currency: Currency) -> Bool {
    guard let gap = try? Money(units: parts.map(\.magnitude).sum() - total.magnitude, currency) else { return false }
    return gap.minor.magnitude <= parts.count
  }
}

extension Collector {
  /// Adds a table's bill under the day, the words and the category of its row.
  mutating func add(_ bill: Bill, row: Int, of sheet: Sheet, _ layout: Layout, _ dates: DateColumn, title: Int? = nil)
    throws(FormatFault)
  {
    let place = sheet.place(row)
    let (day, minute) = try dates.require(row)
    guard var entry = try entry(bill, on: day, sheet.text(row, title ?? layout.texts.first?.first), at: place)
    else { return }
    entry.minuteOfDay = minute
    // Settle Up's categories may be emoji alone.
    let category = sheet.text(row, layout.category).filter { $0.isLetter || $0.isASCII }.tidied
    entry.category = bill.isRepayment ? nil : category.asCategory
    try add(entry, at: place)
  }
}
