import ExpenseModel

/// A table with a column for each person's share, and perhaps for what each paid: Tricount's, or a household's own.
struct PersonColumns {
  private typealias Column = (name: String, index: Int)
  private typealias Part = (name: String, weight: Ratio)

  private let sheet: Sheet
  private let payer: Int?
  private let payments: [Column]
  private let shares: [Column]

  /// Nil for a table of another kind.
  static func read(_ sheet: Sheet) throws(FormatFault) -> ImportedFile? { try PersonColumns(sheet)?.read() }

  private init?(_ sheet: Sheet) {
    func columns(after leads: [String]) -> [Column] {
      sheet.columns.compactMap { column in
        leads.first(where: sheet.headings[column].text.hasPrefix).map {
          (String(sheet.titles[column].dropFirst($0.count)).tidied, column)
        }
      }
    }
    self.sheet = sheet
    payer = sheet.column(Headings.payer)
    payments = columns(after: Headings.paidBy)
    guard payer != nil || payments.count > 1 else { return nil }
    var shares = columns(after: Headings.shareOf)
    if shares.isEmpty, let payer { shares = Self.columnsOfNames(in: sheet, payer: payer) }
    guard shares.count > 1 else { return nil }
    self.shares = shares
  }

  /// Once a column is headed by someone who paid, its neighbours of the same kind are people too.
  private static func columnsOfNames(in sheet: Sheet, payer: Int) -> [Column] {
    let known = [
      Headings.date, Headings.amount, Headings.debit, Headings.credit, Headings.balance, Headings.aside,
      Headings.status,
    ]
    let columns: [Column] = sheet.columns.compactMap { column in
      let name = [" share", "'s", "’s", " owes"].reduce(sheet.titles[column]) {
        $0.lowercased().hasSuffix($1) ? String($0.dropLast($1.count)) : $0
      }
      let holdsShares = sheet.mostly(column) { Figure($0) != nil || tick($0) != nil }
      return holdsShares && !name.isEmpty && !known.contains { $0.occur(in: Words(name)) } ? (name, column) : nil
    }
    let payers = Set(sheet.filled(payer).map { $0.text.lowercased() })
    return columns.contains { payers.contains($0.name.lowercased()) } ? columns : []
  }

  private static func tick(_ cell: Bytes) -> Ratio? {
    let words = Words(cell.text)
    if Sayings.tick.isWhole(words) || cell.text == "✓" { return .one }
    return Sayings.noTick.isWhole(words) ? .zero : nil
  }

  private func read() throws(FormatFault) -> ImportedFile {
    let people = (payments + shares).map(\.index)
    let layout = try Layout(sheet, money: payments.first?.index, ignoring: people)
    let amount = payments.isEmpty ? layout.money[0] : sheet.column("amount")
    let numbers = NumberColumns([amount] + people, in: sheet)
    let dates = try DateColumn(layout.date, in: sheet)
    let isCostNegative = amount.map(sheet.isMostlyNegative) ?? payments.allSatisfy { sheet.isMostlyNegative($0.index) }
    var collector = Collector(.sheet, expecting: sheet.body.count)
    for row in sheet.rows(datedBy: dates, noting: &collector.file.remarks) {
      let place = sheet.place(row)
      let unit = layout.currency == nil ? Figure(sheet.grid[row, amount])?.unit ?? layout.statedCurrency : nil
      let currency = try sheet.hints.currency(written: unit ?? sheet.text(row, layout.currency), at: place)
      let paid = try parts(payments, row, numbers, currency)
      let owed = try parts(shares, row, numbers, currency)
      guard let total = try numbers.value(row, amount, in: currency) ?? (try? paid.map(\.weight).sum()),
        paid.isEmpty || SharedSheet.isNear(paid.map(\.weight), total, in: currency),
        SharedSheet.isNear(owed.map(\.weight), total, in: currency) || Self.areWeights(owed.map(\.weight))
      else { throw FormatFault(.unbalanced, at: place) }
      let type = Words(sheet.text(row, layout.type))
      let isRepayment = Sayings.repayment.isWhole(type) || Headings.balance.isWhole(type)
      let isBack = Sayings.incoming.isWhole(type) || !isRepayment && total.isNegative != isCostNegative
      let bill = Collector.Bill(
        amount: try collector.money(isBack ? total.magnitude.negated : total.magnitude, currency, at: place),
        isRepayment: isRepayment,
        payers: paid.isEmpty ? [(sheet.text(row, payer), .one)] : paid.map { ($0.name, $0.weight.magnitude) },
        sharers: owed.map { ($0.name, $0.weight.magnitude) })
      try collector.add(bill, row: row, of: sheet, layout, dates)
    }
    return collector.file
  }

  private func parts(_ columns: [Column], _ row: Int, _ numbers: NumberColumns, _ currency: Currency)
    throws(FormatFault) -> [Part]
  {
    var parts: [Part] = []
    for (name, index) in columns {
      let cell = sheet.grid[row, index]
      let value = cell.contains(where: \.isDigit) ? nil : Self.tick(cell)
      if let value = value == nil ? try numbers.value(row, index, in: currency) : value, value != .zero {
        parts.append((name, value))
      }
    }
    return parts
  }

  /// Ticks, small counts, percentages or fractions, rather than money.
  private static func areWeights(_ values: [Ratio]) -> Bool {
    values.allSatisfy { $0.denominator == 1 && (1...3).contains($0.numerator) }
      || [.one, Ratio(100)].contains(try? values.sum())
  }
}
