import ExpenseModel

/// A bank or card statement, or someone's own table of what they spent.
struct StatementTable {
  /// How many rows of each sign are enough to tell which sign is spending.
  private static let rowsReadForWords = 500
  private static let rowsReadForDirection = 200

  private let sheet: Sheet
  private let layout: Layout
  private let numbers: NumberColumns
  private let dates: DateColumn
  /// Whether a positive number in the one amount column is money going out.
  private var isPositiveSpending = false
  private var isCard: Bool
  private var isSigned = false
  /// The columns of money out or in that are written with a minus.
  private var negated: [Int] = []

  init(_ sheet: Sheet) throws(FormatFault) {
    self.sheet = sheet
    layout = try Layout(sheet)
    numbers = NumberColumns(layout.money + [layout.balance], in: sheet)
    dates = try DateColumn(layout.date, in: sheet, witnesses: layout.otherDates)
    isCard = layout.balance == nil && sheet.headings.contains(where: Headings.ofCards.occur)
    if let amount = layout.amount { try findSign(of: amount) }
    negated = [layout.debit, layout.credit].compactMap { $0 }.filter { column in
      let figures = sheet.filled(column).compactMap(Figure.init).filter { !$0.isZero }
      return figures.count(where: \.isNegative) * 2 > figures.count
    }
  }

  func read() throws(FormatFault) -> ImportedFile {
    var collector = Collector(.sheet, expecting: sheet.body.count)
    var categories: [Bytes: String?] = [:]
    var sums = Sums()
    var row = sheet.body.lowerBound
    while row < sheet.body.upperBound {
      let current = row
      let place = sheet.place(row)
      row += 1
      guard let (day, minute) = dates.find(current) else {
        try readUndated(current, sums: sums, into: &collector)
        continue
      }
      var texts = layout.texts.map { joined($0, current) }.filter { !$0.isEmpty }
      while row < sheet.body.upperBound, continues(row) {
        let more = joined(layout.texts.flatMap { $0 }, row)
        if texts.isEmpty { texts = [more] } else { texts[0] += " " + more }
        row += 1
      }
      var description = texts.first ?? sheet.text(current, layout.type ?? layout.category)
      guard !isVoid(current, description), let amount = try amount(current, &collector), amount.minor != 0 else {
        collector.file.remarks.append(.leftOut(place))
        continue
      }
      sums.add(amount)
      if amount.minor > 0, case let sender = sheet.text(current, layout.sender), !sender.isEmpty {
        description = sender
      }
      let labels =
        amount.minor > 0 ? [layout.type, layout.category, layout.direction].map { sheet.text(current, $0) } : []
      var entry = Entry(own: amount, on: day, description, labels: labels, isCard: isCard)
      entry.minuteOfDay = minute
      entry.note = texts.count > 1 ? texts.dropFirst().joined(separator: " ") : nil
      if let column = layout.category, entry.kind != .transfer {
        let cell = sheet.grid[current, column]
        if categories[cell] == nil { categories[cell] = .some(cell.text.tidied.asCategory) }
        entry.category = categories[cell] ?? nil
      }
      try collector.add(entry, at: place)
    }
    if let number = numbers.unexplained, collector.file.entries.first?.amount.currency.decimals == 2 {
      collector.file.remarks.append(.readAsThousands(number))
    }
    collector.file.owner = Collector.owner
    return collector.file
  }

  private struct Sums {
    var out = 0
    var incoming = 0
    var currencies: Set<Currency> = []

    mutating func add(_ money: Money) {
      if money.minor < 0 { out &-= money.minor } else { incoming &+= money.minor }
      currencies.insert(money.currency)
    }
  }

  private func joined(_ columns: [Int], _ row: Int) -> String {
    guard columns.count > 1 else { return sheet.text(row, columns.first) }
    return columns.map { sheet.text(row, $0) }.filter { !$0.isEmpty }.joined(separator: " ")
  }

  /// A row straight below an entry, with words in the description's place alone, carries that description on.
  private func continues(_ row: Int) -> Bool {
    guard sheet.grid[row, layout.date].isEmpty, sheet.grid.line(of: row) == sheet.grid.line(of: row - 1) + 1 else {
      return false
    }
    return sheet.columns.allSatisfy { column in
      sheet.grid[row, column].isEmpty || (column > 0 && layout.texts.contains { $0.contains(column) })
    }
  }

  private func isVoid(_ row: Int, _ description: String) -> Bool {
    if isCalledVoid(row, in: [layout.status, layout.direction]) { return true }
    let isAtEdge = row - sheet.body.lowerBound < 2 || sheet.body.upperBound - row < 5
    return isAtEdge && (Sayings.carriedOver.occur(in: Words(description)) || Words(description).text == "total")
  }

  private func isCalledVoid(_ row: Int, in columns: [Int?]) -> Bool {
    columns.contains { $0 != nil && sheet.grid[row, $0].count > 4 && Sayings.void.isWhole(Words(sheet.text(row, $0))) }
  }

  /// Money in is positive. Nil where the row has no amount.
  private func amount(_ row: Int, _ collector: inout Collector) throws(FormatFault) -> Money? {
    let place = sheet.place(row)
    if let arrival = layout.arrival, try direction(row) == true {
      let currency = try sheet.hints.currency(written: sheet.text(row, arrival.currency), at: place)
      return try collector.money(numbers.require(row, arrival.amount, in: currency), currency, at: place)
    }
    var total: Money?
    for column in layout.money {
      guard let figure = try numbers.figure(row, column), !figure.isZero else { continue }
      let cell = sheet.text(row, layout.currency)
      // The headings may say which dollar is meant.
      let unit = figure.unit == "$" ? layout.statedCurrency ?? figure.unit : figure.unit
      let written = cell.isEmpty ? unit : cell
      let currency = try sheet.hints.currency(written: written ?? layout.statedCurrency ?? "", at: place)
      var money = try collector.money(numbers.value(figure, in: currency, row: row), currency, at: place)
      if let isIncoming = figure.isIncoming == nil ? try direction(row) : figure.isIncoming {
        money.minor = isIncoming ? abs(money.minor) : -abs(money.minor)
      } else if isSpendingPositive(in: column) {
        money.minor.negate()
      }
      if let fee = try numbers.value(row, layout.fee, in: currency) {
        money.minor -= abs(try collector.money(fee, currency, at: place).minor)
      }
      guard total == nil else { throw FormatFault(.bothDirections, at: place) }
      total = money
    }
    return total
  }

  private func isSpendingPositive(in column: Int) -> Bool {
    if column == layout.amount { return isPositiveSpending }
    return (column == layout.debit) != negated.contains(column)
  }

  private func direction(_ row: Int) throws(FormatFault) -> Bool? {
    guard let column = layout.direction, !isSigned else { return nil }
    guard let isIncoming = Layout.isIncoming(sheet.grid[row, column]) else {
      throw FormatFault(.badDirection(sheet.text(row, column)), at: sheet.place(row))
    }
    return isIncoming
  }

  /// A total is checked and other text is noted, but money with no date is never passed over.
  private func readUndated(_ row: Int, sums: Sums, into collector: inout Collector) throws(FormatFault) {
    guard !sheet.repeatsHeadings(row) else { return }
    let words = sheet.words(of: row)
    let place = sheet.place(row)
    let figures = layout.money.compactMap { column in Figure(sheet.grid[row, column]).map { (column, $0) } }
    let isLast = row == sheet.body.upperBound - 1
    let isBare = isLast && sheet.grid.cells(of: row).count { !$0.isEmpty } == figures.count
    let isTotal = Sayings.total.occur(in: words) || isBare
    let looksDated = sheet.grid[row, layout.date].first?.isDigit == true
    if !figures.isEmpty, isCalledVoid(row, in: [layout.status, layout.date]) {
      return collector.file.remarks.append(.leftOut(place))
    }
    if !figures.isEmpty, looksDated || !(isTotal || Headings.balance.occur(in: words)) { _ = try dates.require(row) }
    guard isTotal, isLast, !figures.isEmpty, sums.currencies.count == 1, let currency = sums.currencies.first else {
      return collector.file.remarks.append(.leftOut(place))
    }
    for (column, figure) in figures {
      let stated = try collector.money(numbers.value(figure, in: currency, row: row), currency, at: place).magnitude
      let found = sum(of: column, in: sums)
      collector.file.remarks.append(
        stated.minor == found
          ? .totalsAgree : .totalDiffers(place, person: nil, stated: stated, found: Money(found, currency)))
    }
  }

  /// What a total under a column should come to.
  private func sum(of column: Int, in sums: Sums) -> Int {
    if column == layout.credit { return sums.incoming }
    if column == layout.debit, layout.credit != nil { return sums.out }
    return abs(sums.out &- sums.incoming)
  }

  /// Banks write spending as negative; card issuers and people write it as positive.
  private mutating func findSign(of column: Int) throws(FormatFault) {
    var negative: [Int] = []
    var positive: [Int] = []
    var marked: [Bool] = []
    for row in sheet.body {
      guard let figure = Figure(sheet.grid[row, column]), !figure.isZero, !sheet.grid[row, layout.date].isEmpty else {
        continue
      }
      if let mark = figure.isIncoming {
        marked.append(mark)
      } else if figure.isNegative {
        negative.append(row)
      } else {
        positive.append(row)
      }
    }
    func mention(_ keywords: Keywords, _ rows: [Int]) -> Bool {
      rows.prefix(Self.rowsReadForWords).contains { keywords.occur(in: sheet.words(of: $0)) }
    }
    let isBank = layout.balance != nil || sheet.headings.contains(where: Headings.ofBanks.occur)
    isSigned = !negative.isEmpty
    if let direction = layout.direction {
      guard isSigned else { return }
      let votes = negative.prefix(Self.rowsReadForDirection).compactMap { Layout.isIncoming(sheet.grid[$0, direction]) }
      let others = positive.prefix(Self.rowsReadForDirection).compactMap {
        Layout.isIncoming(sheet.grid[$0, direction])
      }
      let inFavour = votes.count { $0 } + others.count { !$0 }
      isPositiveSpending = inFavour * 2 > votes.count + others.count
    } else if let said = sheet.hints.isPositiveSpending {
      isPositiveSpending = said
    } else if !marked.isEmpty, negative.isEmpty {
      isPositiveSpending = !marked.contains(false)
    } else if positive.isEmpty || (isSigned && mention(Sayings.earnings, positive)) {
      isPositiveSpending = false
    } else if !isSigned {
      guard !isBank, !mention(Sayings.earnings, positive) else { throw FormatFault(.needsSign) }
      isPositiveSpending = true
    } else if isBank && !isCard || negative.count > positive.count {
      isPositiveSpending = false
    } else if mention(Sayings.cardRepayment, positive) || mention(Sayings.refund, positive) {
      isPositiveSpending = false
    } else if mention(Sayings.cardRepayment, negative) || mention(Sayings.refund, negative)
      || mention(Sayings.earnings, negative)
    {
      isPositiveSpending = true
    } else if negative.count < positive.count {
      let purchases = positive.prefix(Self.rowsReadForWords).count {
        Sayings.purchase.isWhole(Words(sheet.text($0, layout.type)))
      }
      guard isCard || purchases * 2 > min(Self.rowsReadForWords, positive.count) else { throw FormatFault(.needsSign) }
      isPositiveSpending = true
    }
    if isPositiveSpending, layout.direction == nil,
      !mention(Sayings.earnings, negative) || mention(Sayings.cardRepayment, negative)
    {
      isCard = isCard || mention(Sayings.cardRepayment, negative) || mention(Sayings.repayment, negative)
    }
  }
}

extension Entry {
  /// The owner's own money, positive when it comes in. Paying off a card moves it from one pocket to the other.
  init(own amount: Money, on day: Day, _ description: String, labels: [String], isCard: Bool) {
    var kind = Kind.expense
    if amount.minor > 0 {
      let words = Words((labels + [description]).joined(separator: " "))
      let isRepayment = Sayings.cardRepayment.occur(in: words) || (isCard && Sayings.repayment.occur(in: words))
      if Sayings.earnings.occur(in: words) {
        kind = .income
      } else if Sayings.refund.occur(in: words) {
        kind = .refund
      } else if isRepayment {
        kind = .transfer
      } else {
        kind = isCard ? .refund : .income
      }
    }
    let shares = [Share(Collector.owner, abs(amount.minor))]
    self.init(
      id: Collector.owner, kind: kind, amount: amount.magnitude, paid: shares, owed: shares, day: day,
      description: description)
  }
}
