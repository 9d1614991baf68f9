import ExpenseModel

/// A bank or card statement, or someone's own table of what they spent.
struct StatementTable {
  private let sheet: Sheet
  private let layout: Layout
  private let days: TableDays
  private let stated: StatedFigures
  private let choice: MoneyChoice
  private let amounts: TableAmounts
  private let transferFlag: Int?
  private let clock: Int?
  private let labels: [Int]

  private var money: MoneyColumns { choice.money }

  init(_ sheet: Sheet) throws(FormatFault) {
    self.sheet = sheet
    layout = try Layout(ofStatement: sheet)
    days = try TableDays(sheet, layout)
    stated = StatedFigures(sheet, layout, dates: days.headed)
    choice = try MoneyChoice(MoneySample(sheet, layout, dates: days.headed, stated: stated), layout)
    amounts = TableAmounts(sheet, layout, choice.money)
    transferFlag = sheet.columns(Headings.isTransfer, among: Array(sheet.columns)).first { column in
      sheet.mostly(column) {
        $0.count == 1 || Sayings.tick.isWhole(Words($0.text)) || Sayings.noTick.isWhole(Words($0.text))
      }
    }
    clock = sheet.column(Headings.time)
    labels = [layout.type ?? layout.direction].compactMap { $0 } + layout.words.labels
  }

  func read() throws(FormatFault) -> ImportedFile {
    var whole = Statement(account: Statement.Holder(of: sheet, isCard: choice.isCard))
    whole.rows.reserveCapacity(sheet.body.count)
    var accountNames: [Bytes] = []
    var index = sheet.body.lowerBound
    while index < sheet.body.upperBound {
      let current = index
      index += 1
      while index < sheet.body.upperBound, continues(index) { index += 1 }
      guard let row = try row(current..<index, after: whole.rows.last?.day, noting: &whole.remarks) else {
        try checkTotal(current, of: &whole)
        continue
      }
      whole.rows.append(row)
      if let column = layout.accountName { accountNames.append(sheet.grid[current, column]) }
    }
    try addStatedFigures(to: &whole)
    if money.isSignedByBalance || choice.isOneWay {
      try UnsignedRows(sheet: sheet, money: money, isOneWay: choice.isOneWay).sign(&whole)
    }
    let isSigned = money.amount == nil ? money.columns.count == 2 : !money.isFlipped && money.direction == nil
    whole.isFromBank =
      isSigned || layout.isBank || choice.isCard || money.balance != nil
      || layout.category == nil && money.direction != nil
    if let number = amounts.unexplained, whole.rows.first?.amount.currency.decimals == 2 {
      whole.remarks.append(.readAsThousands(number))
    }
    if choice.usesRemembered { whole.remarks.append(.readAsBefore) }
    var file = ImportedFile(.sheet, statements: Self.parted(consume whole, by: accountNames), hints: sheet.hints)
    file.layout = (sheet.layoutKey, sheet.hints.said)
    return file
  }

  private static func parted(_ whole: consuming Statement, by names: [Bytes]) -> [Statement] {
    guard Set(names).count > 1 else {
      whole.account.name = names.first?.text.tidied
      return [whole]
    }
    var parts: [Statement] = []
    var places: [Bytes: Int] = [:]
    for (row, name) in zip(whole.rows, names) {
      if places[name] == nil {
        places[name] = parts.count
        let account = Statement.Holder(name: name.isEmpty ? nil : name.text.tidied)
        parts.append(Statement(account: account, isFromBank: whole.isFromBank))
      }
      parts[places[name] ?? 0].rows.append(row)
    }
    parts[0].remarks = whole.remarks
    return parts
  }

  // MARK: Rows

  /// Nil for a line that is no row. Where the balance proves every row, only a day's first need have its date.
  private func row(_ lines: Range<Int>, after previous: Day?, noting remarks: inout [Remark]) throws(FormatFault)
    -> StatementRow?
  {
    let index = lines.lowerBound
    var texts = layout.words(of: index, in: sheet)
    let isCarried =
      choice.isProven && sheet.grid[index, layout.date].isEmpty && !texts.isEmpty && !stated.rows.contains(index)
    guard let (day, minute, booked) = days.find(index) ?? (isCarried ? previous.map { ($0, nil, nil) } : nil),
      !layout.isVoid(index, in: sheet)
    else { return nil }
    for line in lines.dropFirst() {
      let more = sheet.joined(layout.texts.flatMap { $0 }, in: line)
      if texts.isEmpty { texts = [more] } else { texts[0] += " " + more }
    }
    let text = texts.first ?? sheet.text(index, layout.type ?? layout.category)
    guard !isTotal(index), var row = try amounts.row(index, on: day, text: text, noting: &remarks)
    else { return nil }
    row.minuteOfDay = minute ?? clock.flatMap { WrittenDay.minute(of: sheet.grid[index, $0]) }
    row.bookingDay = booked
    row.note = texts.count > 1 ? texts.dropFirst().joined(separator: " ") : nil
    describe(&row, from: index)
    return row
  }

  /// Money both in and out is a total if it adds up.
  private func isTotal(_ index: Int) -> Bool {
    sheet.body.upperBound - index <= MoneySample.linesOfFooter && hasBothWays(index)
  }

  private func hasBothWays(_ index: Int) -> Bool {
    money.columns.count { Figure(sheet.grid[index, $0])?.isZero == false } > 1
  }

  private func describe(_ row: inout StatementRow, from index: Int) {
    func text(_ column: Int?) -> String? { sheet.grid[index, column].isEmpty ? nil : sheet.text(index, column) }
    if row.amount.minor > 0, let sender = text(layout.words.sender) { row.text = sender }
    row.name = text(layout.words.name)
    row.label = sheet.joined(labels, in: index).ifFilled
    row.category = text(layout.category)
    let flag = text(transferFlag)
    let isFlagged = flag == "1" || flag.map { Sayings.tick.isWhole(Words($0)) } == true
    let isTyped = text(layout.direction).map { Sayings.transfer.occur(in: Words($0)) } == true
    let isFiled = row.category.map { Sayings.transfer.isWhole(Words($0)) } == true
    // At a bank, a transfer may well go to someone else.
    if isFlagged || (!layout.isBank && (isTyped || isFiled)) {
      row.role = .move
    } else if row.text.hasPrefix(Self.transferLead) {
      row.role = .move
      row.farAccount = Statement.Holder(name: String(row.text.dropFirst(Self.transferLead.count)))
    }
  }

  /// How budgeting programs write a move in the place of the payee.
  private static let transferLead = "Transfer : "

  /// A row straight below another, with words in the description's place alone, carries that description on.
  private func continues(_ row: Int) -> Bool {
    guard sheet.grid[row, layout.date].isEmpty, sheet.grid.line(of: row) == sheet.grid.line(of: row - 1) + 1 else {
      return false
    }
    return sheet.columns.allSatisfy { column in
      sheet.grid[row, column].isEmpty || (column > 0 && layout.texts.contains { $0.contains(column) })
    }
  }

  // MARK: Other lines

  /// A total is checked and other text is noted, but money with no date is never passed over.
  private func checkTotal(_ index: Int, of statement: inout Statement) throws(FormatFault) {
    guard !sheet.repeatsHeadings(index) else { return }
    let words = sheet.words(of: index)
    let place = sheet.place(index)
    let figures = money.columns.compactMap { column in Figure(sheet.grid[index, column]).map { (column, $0) } }
    let isLast = index == sheet.body.upperBound - 1
    let isBare = isLast && sheet.grid.cells(of: index).count { !$0.isEmpty } == figures.count
    let isTotal = Sayings.total.occur(in: words) || isBare
    let isBalance = BalanceLine(mentionedIn: words) != nil || Headings.balance.occur(in: words)
    let date = sheet.grid[index, layout.date]
    // A word in the place of the newest row's date says that it has not been booked yet.
    let isAwaited = statement.rows.isEmpty && !date.isEmpty && !date.contains(where: \.isDigit) && layout.isBank
    guard !layout.isVoid(index, in: sheet), !isAwaited || isBalance else {
      return statement.remarks.append(.notBooked(place))
    }
    let isOfBoth = !statement.rows.isEmpty && self.isTotal(index)
    if !figures.isEmpty, days.find(index) == nil, date.first?.isDigit == true || !(isTotal || isBalance || isOfBoth) {
      _ = try days.headed.require(index)
    }
    let isOfOneWay = money.amount != nil && (stated.totalIn ?? stated.totalOut) != nil
    guard isOfBoth || (isTotal && !isBalance && !isOfOneWay && isLast && !figures.isEmpty) else {
      guard isTotal || !hasBothWays(index) else { throw FormatFault(.bothDirections, at: place) }
      return statement.remarks.append(isBalance ? .balanceLine(place) : .leftOut(place))
    }
    for (column, figure) in figures {
      let isIncoming = money.columns.count == 2 ? (column == money.credit) != money.isFlipped : nil
      try compare(figure, withRowsThatAreIncoming: isIncoming, of: &statement, at: index)
      guard isTotal || statement.remarks.last == .totalsAgree else { throw FormatFault(.bothDirections, at: place) }
    }
  }

  private func compare(
    _ total: Figure, withRowsThatAreIncoming isIncoming: Bool?, of statement: inout Statement, at index: Int?
  ) throws(FormatFault) {
    let currencies = Set(statement.rows.map(\.amount.currency))
    guard currencies.count == 1, let currency = currencies.first else { return }
    let line = index ?? sheet.body.lowerBound
    let written = try amounts.money(total, in: currency, row: line, noting: &statement.remarks).magnitude
    let rows = statement.rows.filter { row in
      isIncoming.map { (row.amount.minor > 0) == $0 } != false && BalanceLine(Words(row.text)) == nil
    }
    let found = Money(Int(clamping: rows.reduce(0) { $0 &+ $1.amount.minor }.magnitude), currency)
    if written == found { return statement.remarks.append(.totalsAgree) }
    // A line above the rows may count only some of them, as "Total fees" does.
    guard index != nil else { return }
    statement.remarks.append(.totalDiffers(sheet.place(line), person: nil, stated: written, found: found))
  }

  private func addStatedFigures(to statement: inout Statement) throws(FormatFault) {
    guard let currency = statement.rows.first?.amount.currency else { return }
    if let total = stated.totalIn { try compare(total, withRowsThatAreIncoming: true, of: &statement, at: nil) }
    if let total = stated.totalOut { try compare(total, withRowsThatAreIncoming: false, of: &statement, at: nil) }
    statement.opening = stated.opening.flatMap { amounts.balance($0, in: currency) }
    statement.closing = stated.closing.flatMap { amounts.balance($0, in: currency) }
  }
}
