import ExpenseModel

/// A table from hledger, ledger or GnuCash, with a row for each leg of a transaction.
struct Legs {
  private typealias Posting = JournalTransaction.Posting

  private let sheet: Sheet
  private let columns: LegColumns
  private let dates: DateColumn
  private var notation = JournalNotation()
  private var chart = JournalChart()
  private var books: JournalBooks
  /// Transactions that show both what was spent or earned and the account, and those with legs missing.
  private var wholeCount = 0
  private var partialCount = 0
  private var firstPartial: FilePlace?

  /// Nil for a table of another kind.
  static func read(_ sheet: Sheet) throws(FormatFault) -> [Statement]? {
    guard let columns = LegColumns(sheet) else { return nil }
    var legs = Legs(sheet, columns: columns, dates: try DateColumn(columns.date, in: sheet))
    return try legs.read()
  }

  private init(_ sheet: Sheet, columns: LegColumns, dates: DateColumn) {
    self.sheet = sheet
    self.columns = columns
    self.dates = dates
    books = JournalBooks(hints: sheet.hints)
  }

  private mutating func read() throws(FormatFault) -> [Statement] {
    let rows = sheet.body.filter { !sheet.repeatsHeadings($0) }
    for row in rows {
      guard let written = JournalFigure(cell: sheet.grid[row, columns.amount]) else { continue }
      notation.observe(written, commodity: commodity(row, written))
    }
    // These tools never group digits in a plain number.
    if columns.amountWithSymbol == nil { notation.readsLoneMarkAsDecimal = true }
    for group in groups(of: rows) { try read(group: group) }
    // A register shows one side of most transactions. Anywhere else, a missing leg is a fault.
    if let firstPartial, columns.hasAllLegs || wholeCount >= partialCount {
      throw FormatFault(.unbalanced, at: firstPartial)
    }
    if let text = notation.guessed { books.remarks.append(.readAsThousands(text)) }
    return try books.finish(chart: chart)
  }

  /// The rows of each transaction. With identifiers they may stand anywhere, as in a table that was sorted.
  private func groups(of rows: [Int]) -> [[Int]] {
    var groups: [[Int]] = []
    var positions: [String: Int] = [:]
    var previous: (key: String, position: Int)?
    for row in rows {
      let date = sheet.text(row, columns.date)
      let name = columns.transaction == nil ? description(row).text : sheet.text(row, columns.transaction)
      let key = date + " " + name
      // Some versions of GnuCash name a transaction only in its first row.
      let continues = previous?.key == key || (date.isEmpty && name.isEmpty)
      let position = (continues ? previous?.position : positions[key]) ?? groups.count
      if position == groups.count { groups.append([]) }
      if columns.transaction != nil { positions[key] = position }
      groups[position].append(row)
      previous = (key, position)
    }
    return groups
  }

  private mutating func read(group rows: [Int]) throws(FormatFault) {
    let first = rows[0]
    let day = try dates.require(first).day
    func begin(_ row: Int) -> JournalTransaction {
      var transaction = JournalTransaction(line: sheet.grid.line(of: row), day: day, description: description(row))
      transaction.comment.add(sheet.grid[row, columns.comment])
      return transaction
    }
    var transaction = begin(first)
    var sum = Ratio.zero
    for row in rows {
      if transaction.postings.isEmpty { transaction = begin(row) }
      for posting in try postings(row, first: first) {
        try transaction.add(posting)
        let quantity = posting.isVirtual ? .zero : posting.amount?.quantity ?? .zero
        sum = try FormatFault.reckon(line: posting.line) { try sum + quantity }
      }
      // Without identifiers, two like transactions on one day part where the first one balances.
      let isNextVirtual = row < sheet.body.upperBound - 1 && sheet.grid[row + 1, columns.account].virtualAccount != nil
      if columns.transaction == nil, sum == .zero, !isNextVirtual {
        try book(transaction)
        transaction.postings = []
      }
    }
    if !transaction.postings.isEmpty { try book(transaction) }
  }

  private mutating func book(_ written: JournalTransaction) throws(FormatFault) {
    var transaction = written
    try chart.classify(transaction, isWhole: transaction.postings.count > 1)
    if try JournalBalancer(chart: chart, hints: sheet.hints).complete(&transaction) {
      let kinds = transaction.postings.filter { !$0.isVirtual }.compactMap { chart[$0.account].kind }
      if kinds.contains(where: \.isFlow), kinds.contains(where: \.isHolder) { wholeCount += 1 }
      return try books.book(transaction, chart: chart)
    }
    partialCount += 1
    firstPartial = firstPartial ?? transaction.place
    guard columns.transaction == nil else { return try books.book(transaction, chart: chart, isWhole: false) }
    for posting in written.postings {
      var single = JournalTransaction(line: posting.line, day: written.day, payee: written.payee, note: written.note)
      single.postings = [posting]
      try books.book(single, chart: chart, isWhole: false)
    }
  }

  /// One for each commodity in the row's amount. `first` is the first row of its transaction.
  private mutating func postings(_ row: Int, first: Int) throws(FormatFault) -> [Posting] {
    let line = sheet.grid.line(of: row)
    guard sheet.grid.cells(of: row).dropFirst(max(sheet.titles.count, LegColumns.ledgerWidth)).allSatisfy(\.isEmpty)
    else {
      throw FormatFault(.extraCells, line: line)
    }
    let name = sheet.grid[row, columns.account]
    let account = try chart.number(of: (name.virtualAccount ?? name).text, line: line)
    var postings: [Posting] = []
    var rest: Bytes? = sheet.grid[row, columns.amount]
    while let (cell, after) = rest?.cut(at: ", ") {
      rest = after
      let written = try figure(cell, line: line)
      var posting = Posting(amount: nil, account: account, line: line)
      let commodityRow = sheet.grid[row, columns.date].isEmpty ? first : row
      posting.amount = try notation.amount(written, commodity: commodity(commodityRow, written), line: line)
      posting.isVirtual = name.virtualAccount != nil
      posting.comment.add(sheet.grid[row, columns.legComment])
      try exchange(&posting, row: row)
      postings.append(posting)
    }
    return postings
  }

  /// In GnuCash a row names its transaction's currency, and its amount is in its account's.
  private mutating func exchange(_ posting: inout Posting, row: Int) throws(FormatFault) {
    guard columns.amountWithSymbol != nil, let amount = posting.amount else { return }
    if columns.value != nil {
      let written = try figure(sheet.grid[row, columns.value], line: posting.line)
      let value = try notation.amount(written, commodity: amount.commodity, line: posting.line)
      guard value.quantity != amount.quantity else { return }
      posting.extras.cost = value
    } else {
      guard let rate = Figure(sheet.grid[row, columns.rate]), rate.value(decimalMark: rate.lastMark) != .one else {
        return
      }
    }
    let symbol = try figure(sheet.grid[row, columns.amountWithSymbol], line: posting.line).symbol
    posting.amount = JournalTransaction.Amount(quantity: amount.quantity, commodity: symbol)
  }

  private func figure(_ cell: Bytes, line: Int) throws(FormatFault) -> JournalFigure {
    guard let written = JournalFigure(cell: cell) else { throw FormatFault(.badAmount(cell.excerpt), line: line) }
    return written
  }

  private func commodity(_ row: Int, _ written: JournalFigure) -> String {
    var named = sheet.grid[row, columns.commodity]
    _ = named.skip("CURRENCY::")
    return named.wording ?? written.symbol
  }

  /// Ledger leaves a comment in the payee.
  private func description(_ row: Int) -> Bytes { sheet.grid[row, columns.description].cut(at: " ;").before }
}
