/// Where a table with a row for each leg keeps what.
struct LegColumns {
  static let ledgerWidth = 8

  let date: Int
  let account: Int
  let amount: Int
  let description: Int?
  /// What the legs of one transaction share.
  private(set) var transaction: Int?
  private(set) var commodity: Int?
  private(set) var comment: Int?
  private(set) var legComment: Int?
  /// GnuCash has the amount again with its own symbol, and its value in the transaction's currency.
  private(set) var amountWithSymbol: Int?
  private(set) var value: Int?
  private(set) var rate: Int?
  /// Whether the tool writes every leg, whatever it was asked for.
  private(set) var hasAllLegs = false

  init?(_ sheet: Sheet) {
    guard let found = Self(hledger: sheet) ?? Self(gnuCash: sheet) ?? Self(ledger: sheet) else { return nil }
    self = found
  }

  private init?(hledger sheet: Sheet) {
    guard let date = sheet.column("date"), let account = sheet.column("account"), let amount = sheet.column("amount"),
      let transaction = sheet.column("txnidx")
    else { return nil }
    self.date = date
    self.account = account
    self.amount = amount
    self.transaction = transaction
    description = sheet.column("description")
    commodity = sheet.column("commodity")
    comment = sheet.column("comment")
    legComment = sheet.column("posting comment")
    hasAllLegs = legComment != nil
  }

  private init?(gnuCash sheet: Sheet) {
    guard let date = sheet.column("date"), let account = sheet.column("full account name"),
      let amount = sheet.column("amount num"), let transaction = sheet.column("transaction id")
    else { return nil }
    self.date = date
    self.account = account
    self.amount = amount
    self.transaction = transaction
    description = sheet.column("description")
    commodity = sheet.column("commodity currency")
    comment = sheet.column("notes")
    legComment = sheet.column("memo")
    amountWithSymbol = sheet.column("amount with sym")
    value = sheet.column("value num")
    rate = sheet.column("rate price")
  }

  /// Ledger writes no headings: date, code, payee, account, commodity, amount, status and note.
  private init?(ledger sheet: Sheet) {
    let grid = sheet.grid
    guard sheet.titles.allSatisfy(\.isEmpty), (Self.ledgerWidth - 2...Self.ledgerWidth).contains(sheet.titles.count),
      sheet.mostly(0, { WrittenDay($0) != nil || WrittenDay(serial: $0) != nil }),
      sheet.mostly(3, Self.isAccount), sheet.mostly(5, { Figure($0) != nil }),
      sheet.sample.allSatisfy({ Figure(grid[$0, 4]) == nil && grid[$0, 6].count <= 1 })
    else { return nil }
    date = 0
    description = 2
    account = 3
    commodity = 4
    amount = 5
    legComment = 7
  }

  private static func isAccount(_ cell: Bytes) -> Bool {
    cell.contains(.colon) && AccountPath((cell.virtualAccount ?? cell).text).root != nil
  }
}
