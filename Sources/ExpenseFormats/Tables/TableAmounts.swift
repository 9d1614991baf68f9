import ExpenseModel

/// Reads the money of a table's rows, once it is known how.
struct TableAmounts {
  private let sheet: Sheet
  private let layout: Layout
  private let money: MoneyColumns
  private let columns: [Int]
  private let numbers: NumberColumns
  /// The columns of what a purchase came to in its own currency.
  private var original: (amount: Int, currency: Int)?

  var unexplained: String? { numbers.unexplained }

  init(_ sheet: Sheet, _ layout: Layout, _ money: MoneyColumns) {
    self.sheet = sheet
    self.layout = layout
    self.money = money
    columns = money.columns
    numbers = NumberColumns(money.columns + [money.balance], in: sheet)
    let foreign = sheet.columns(Headings.original, among: Array(sheet.columns)).filter { !money.columns.contains($0) }
    let code = foreign.first { sheet.mostly($0) { Currency($0.text) != nil } }
    if let code, let amount = sheet.columns(Headings.amount, among: foreign).first(where: layout.numeric.contains) {
      original = (amount, code)
    }
  }

  /// Nil where the line has neither an amount nor a balance.
  func row(_ index: Int, on day: Day, text: String, noting remarks: inout [Remark]) throws(FormatFault) -> StatementRow?
  {
    let place = sheet.place(index)
    let balance = Figure(sheet.grid[index, money.balance])
    let way = try way(of: index, text: text)
    var total: Money?
    if let arrival = money.arrival, way == true {
      let currency = try sheet.hints.currency(written: sheet.text(index, arrival.currency), at: place)
      let arrived = try Money(
        written: numbers.require(index, arrival.amount, in: currency), currency, at: place, noting: &remarks)
      return StatementRow(at: place, day: day, amount: arrived, text: text)
    }
    var unit = balance?.unit
    for column in columns {
      guard let figure = try numbers.figure(index, column) else { continue }
      unit = figure.unit ?? unit
      guard !figure.isZero else { continue }
      guard total == nil else { throw FormatFault(.bothDirections, at: place) }
      var amount = try self.money(figure, in: currency(of: index, unit: unit), row: index, noting: &remarks)
      amount.minor = money.signed(amount.minor, in: column, marked: figure.isIncoming, way: way)
      total = amount
    }
    let fee = try numbers.figure(index, money.fee).flatMap { $0.isZero ? nil : $0 }
    guard total != nil || fee != nil || balance != nil else { return nil }
    let currency = if let total { total.currency } else { try currency(of: index, unit: unit) }
    var row = StatementRow(at: place, day: day, amount: Money(total?.minor ?? 0, currency), text: text)
    if let fee { row.fee = abs(try self.money(fee, in: currency, row: index, noting: &remarks).minor) }
    row.amount.minor -= row.fee
    guard row.amount.minor.magnitude < Money.limit else { throw FormatFault(.tooLarge, at: place) }
    row.balance = balance.flatMap { self.balance($0, in: currency) }?.minor
    row.original = original(of: index, besides: currency)
    return row
  }

  func money(_ figure: Figure, in currency: Currency, row: Int, noting remarks: inout [Remark]) throws(FormatFault)
    -> Money
  {
    try Money(written: numbers.value(figure, in: currency, row: row), currency, at: sheet.place(row), noting: &remarks)
  }

  /// Negative for a debt.
  func balance(_ figure: Figure, in currency: Currency) -> Money? {
    var unheeded: [Remark] = []
    guard var balance = try? money(figure, in: currency, row: sheet.body.lowerBound, noting: &unheeded) else {
      return nil
    }
    if figure.isIncoming == false { balance.minor = -abs(balance.minor) }
    if money.isDebt { balance.minor.negate() }
    return balance
  }

  private func currency(of index: Int, unit: String?) throws(FormatFault) -> Currency {
    let cell = sheet.text(index, layout.currency)
    // The headings may say which dollar is meant.
    let written = cell.isEmpty ? (unit == "$" ? layout.statedCurrency ?? unit : unit) : cell
    return try sheet.hints.currency(written: written ?? layout.statedCurrency ?? "", at: sheet.place(index))
  }

  private func original(of index: Int, besides own: Currency) -> Money? {
    guard let original, let currency = Currency(sheet.text(index, original.currency)), currency != own,
      let figure = Figure(sheet.grid[index, original.amount]), !figure.isZero
    else { return nil }
    var unheeded: [Remark] = []
    return (try? money(figure, in: currency, row: index, noting: &unheeded))?.magnitude
  }

  /// Whether the column of directions has the money coming in. A transfer that it gives no direction goes out.
  private func way(of index: Int, text: String) throws(FormatFault) -> Bool? {
    guard let direction = money.direction else { return nil }
    let cell = sheet.grid[index, direction.column]
    if let way = direction.isIncoming(cell) { return way }
    if case let words = Words(cell.text), Sayings.transfer.occur(in: words) { return Sayings.incoming.occur(in: words) }
    if BankWords.refund.occur(in: sheet.words(of: index)) { return true }
    let isEmpty = money.columns.allSatisfy {
      sheet.grid[index, $0].isBlank || Figure(sheet.grid[index, $0])?.isZero == true
    }
    guard isEmpty || BalanceLine(Words(text)) != nil else {
      throw FormatFault(.badDirection(cell.text.tidied), at: sheet.place(index))
    }
    return nil
  }
}
