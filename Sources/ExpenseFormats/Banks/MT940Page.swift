import ExpenseModel

/// One message: the movements between two balances, or those of an interim report, which has none.
struct MT940Page {
  let opening: MT940Balance?
  private(set) var closing: MT940Balance?
  /// Where the page says that another follows.
  private(set) var continuedAt: FilePlace?
  var currency: Currency?
  var hasTotals = false
  private(set) var rows: [StatementRow] = []
  private(set) var remarks: [Remark] = []
  /// The last movement, which waits for its details.
  private var waiting: (row: StatementRow, movement: MT940Movement)?
  private var details: [Bytes] = []

  var hasBegun: Bool { opening != nil || waiting != nil || !rows.isEmpty || !remarks.isEmpty }

  init(opening: MT940Balance? = nil) {
    self.opening = opening
    currency = opening?.amount.currency
  }

  mutating func add(movement field: MT940Field, hints: ImportedFile.Hints) throws(FormatFault) {
    describeLastRow()
    let movement = try MT940Movement(field)
    let unit = if let currency { currency } else { try hints.currency(written: "", at: field.place) }
    currency = unit
    let amount = try Money(written: movement.units, unit, at: field.place, noting: &remarks)
    guard amount.minor != 0, !movement.isExpected else { return remarks.append(.leftOut(field.place)) }
    var row = StatementRow(at: field.place, day: movement.day, amount: amount, text: "")
    if movement.isReversal, amount.minor > 0 { row.role = .refund }
    waiting = (row, movement)
  }

  /// Details that follow no movement are about the whole statement.
  mutating func add(details field: MT940Field) throws(FormatFault) {
    guard waiting != nil, !hasTotals else { return }
    let start = details.first?.startIndex ?? field.line.bytes.startIndex
    guard field.line.bytes.endIndex - start <= ImportedFile.rowByteLimit else {
      throw FormatFault(.rowTooLong, at: field.place)
    }
    details += field.lines
  }

  mutating func close(with field: MT940Field, hints: ImportedFile.Hints) throws(FormatFault) {
    describeLastRow()
    let balance = try MT940Balance(field, currency: currency, hints: hints)
    guard currency == nil || currency == balance.amount.currency else {
      throw FormatFault(.badCurrency(balance.amount.currency.code), at: field.place)
    }
    // A balance that lost its last digits still looks like one.
    if !field.line.isEnded, let opening {
      let expected = rows.reduce(opening.amount.minor) { $0 &+ $1.amount.minor }
      guard expected == balance.amount.minor else { throw FormatFault(.cutShort, at: field.place) }
    }
    closing = balance
    currency = balance.amount.currency
    continuedAt = field.tag == .pageClosing ? field.place : nil
  }

  mutating func describeLastRow() {
    guard case (var row, let movement)? = waiting.take() else { return }
    let said = MT940Details(details)
    details.removeAll(keepingCapacity: true)
    row.text = said.name ?? said.purpose ?? movement.words ?? said.label ?? movement.typeCode.text
    row.note = said.name == nil ? nil : said.purpose
    row.label = said.label
    let original = said.original ?? movement.words.flatMap { MT940Details.original(in: $0.bytes) }
    if original?.currency != row.amount.currency { row.original = original }
    rows.append(row)
  }
}
