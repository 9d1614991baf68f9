import ExpenseModel

/// A table with a column for each person's share, and perhaps for what each paid: Tricount's, or a household's own.
struct PersonColumns {
  private typealias Column = (name: String, index: Int)
  private typealias Part = (name: String, weight: Ratio)

  private let sheet: Sheet
  private let tricount: Tricount?
  private let payer: Int?
  private let payments: [Column]
  private let shares: [Column]

  /// Nil for a table of another kind.
  static func read(_ sheet: Sheet) throws(FormatFault) -> ImportedFile? { try PersonColumns(sheet)?.read() }

  static func fits(_ sheet: Sheet) -> Bool { PersonColumns(sheet) != nil }

  private init?(_ sheet: Sheet) {
    func columns(after leads: [String]) -> [Column] {
      sheet.columns.compactMap { column in
        leads.first(where: sheet.headings[column].text.hasPrefix).map {
          (String(sheet.titles[column].dropFirst($0.count)).tidied, column)
        }
      }
    }
    self.sheet = sheet
    tricount = Tricount(sheet)
    payer = tricount?.payer ?? sheet.column(Headings.payer) ?? sheet.column(SplitterWords.payer)
    let ownLead = tricount?.payer.map { [sheet.headings[$0].text + " "] } ?? []
    payments = columns(after: SplitterWords.paidBy + ownLead)
    guard payer != nil || payments.count > 1 else { return nil }
    var shares = columns(after: SplitterWords.shareOf)
    if shares.isEmpty, tricount != nil { shares = Self.columns(pairing: payments, in: sheet) }
    if shares.isEmpty, let payer { shares = Self.columnsOfNames(in: sheet, payer: payer) }
    guard shares.count > 1 else { return nil }
    self.shares = shares
  }

  /// In any language, the columns of shares are the same few words before the name of each person who has paid.
  private static func columns(pairing payments: [Column], in sheet: Sheet) -> [Column] {
    guard let name = payments.first?.name else { return [] }
    let taken = Set(payments.map(\.index))
    let free = Dictionary(
      sheet.columns.filter { !taken.contains($0) }.map { (sheet.titles[$0], $0) }, uniquingKeysWith: min)
    for title in sheet.titles where title.hasSuffix(" " + name) {
      let lead = String(title.dropLast(name.count))
      let shares: [Column] = payments.compactMap { payment in free[lead + payment.name].map { (payment.name, $0) } }
      if shares.count == payments.count { return shares }
    }
    return []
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
    let amount = tricount?.amount ?? (payments.isEmpty ? layout.money[0] : sheet.column("amount"))
    let numbers = NumberColumns([amount, tricount?.converted] + people, in: sheet)
    let dates = try DateColumn(layout.date, in: sheet)
    let type = tricount?.type ?? layout.type
    let isCostNegative = isCostNegative(amount: amount, type: type)
    var collector = Collector(.sheet, expecting: sheet.body.count)
    for row in sheet.rows(datedBy: dates, noting: &collector.file.remarks) {
      let place = sheet.place(row)
      let currency = try sheet.currency(ofRow: row, amount: amount, layout)
      let paid = try parts(payments, row, numbers, currency)
      let owed = try parts(shares, row, numbers, currency)
      guard let total = try value(row, amount, numbers, currency) ?? (try? paid.map(\.weight).sum()) else {
        throw FormatFault(.unbalanced, at: place)
      }
      let groupCurrency = tricount?.currency ?? currency
      let worth = groupCurrency == currency ? nil : try value(row, tricount?.converted, numbers, groupCurrency)
      // The parts of a foreign cost may be in either currency.
      func addsUp(_ parts: [Part]) -> Bool {
        SharedSheet.isNear(parts.map(\.weight), total, in: currency)
          || worth.map { SharedSheet.isNear(parts.map(\.weight), $0, in: groupCurrency) } == true
      }
      guard paid.isEmpty || addsUp(paid), addsUp(owed) || Self.areWeights(owed.map(\.weight)) else {
        throw FormatFault(.unbalanced, at: place)
      }
      let kind = kind(of: row, type: type)
      let isBack = kind == .income || kind == .expense && total.isNegative != isCostNegative
      var bill = Collector.Bill(
        amount: try collector.money(isBack ? total.magnitude.negated : total.magnitude, currency, at: place),
        isRepayment: kind == .transfer,
        payers: paid.isEmpty ? [(sheet.text(row, payer), .one)] : paid.map { ($0.name, $0.weight.magnitude) },
        sharers: owed.map { ($0.name, $0.weight.magnitude) })
      try collector.convert(&bill, to: worth, in: groupCurrency, at: place)
      try collector.add(bill, row: row, of: sheet, layout, dates, title: tricount?.title)
    }
    return collector.file
  }

  /// Outside Tricount, a type such as "Bank transfer" may only say how a cost was paid.
  private func kind(of row: Int, type: Int?) -> Entry.Kind {
    let words = Words(sheet.text(row, type))
    if Sayings.incoming.isWhole(words) { return .income }
    if Sayings.repayment.isWhole(words) || Headings.balance.isWhole(words) { return .transfer }
    guard tricount != nil else { return .expense }
    if SplitterWords.income.occur(in: words) { return .income }
    return SplitterWords.transfer.occur(in: words) ? .transfer : .expense
  }

  /// Only costs have a say, since repayments may bear the other sign.
  private func isCostNegative(amount: Int?, type: Int?) -> Bool {
    guard let amount else { return payments.allSatisfy { sheet.isMostlyNegative($0.index) } }
    let costs = sheet.sample.filter { kind(of: $0, type: type) == .expense }.compactMap {
      Figure(sheet.grid[$0, amount])
    }
    return costs.count(where: \.isNegative) * 2 > costs.count
  }

  private func value(_ row: Int, _ column: Int?, _ numbers: NumberColumns, _ currency: Currency) throws(FormatFault)
    -> Ratio?
  {
    try tricount == nil ? numbers.value(row, column, in: currency) : numbers.ungrouped(row, column, in: currency)
  }

  private func parts(_ columns: [Column], _ row: Int, _ numbers: NumberColumns, _ currency: Currency)
    throws(FormatFault) -> [Part]
  {
    var parts: [Part] = []
    for (name, index) in columns {
      let cell = sheet.grid[row, index]
      let tick = cell.contains(where: \.isDigit) ? nil : Self.tick(cell)
      if let weight = tick == nil ? try value(row, index, numbers, currency) : tick, weight != .zero {
        parts.append((name, weight))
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
