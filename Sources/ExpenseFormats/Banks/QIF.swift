import ExpenseModel

/// Quicken's interchange format: a line for each field, and "^" after each record.
struct QIF {
  private typealias Record = QIFRecords.Record

  /// A whole record, or one of its splits.
  private struct Part {
    var target: Bytes?
    var memo: Bytes?
    var amount: Money?
  }

  private static let openingPayees = Keywords(
    """
    opening balance, starting balance, anfangssaldo, eroffnungssaldo, solde initial, solde d ouverture, saldo inicial
    saldo iniziale, beginsaldo
    """)
  private static let sorts: [String: Account.Kind] = ["bank": .bank, "cash": .cash, "ccard": .card]

  private let hints: ImportedFile.Hints
  private let notation: QIFNotation
  private var statements: [Statement] = []
  private var positions: [Statement.Holder: Int] = [:]
  private var remarks: [Remark] = []
  private var accountName: String?
  /// Whether an "!Account" record gave the name, rather than an opening balance.
  private var isNameDeclared = false
  private var lastHeader: Int?
  private var declaredSorts: [String: Account.Kind] = [:]
  private var isIncomeCategory: [String: Bool] = [:]
  private var shortCategories: [String: String?] = [:]

  static func recognises(_ text: [UInt8]) -> Bool {
    var lines = TextLines(text.prefix(1024).drop { $0 <= .space })
    guard let first = try? lines.next(), first.bytes.begins("!"), !first.bytes.contains(.comma) else { return false }
    let header = first.bytes.trimmed.text.lowercased()
    return header == "!account" || ["!type:", "!type ", "!option:", "!clear:"].contains(where: header.hasPrefix)
  }

  static func read(_ text: [UInt8], hints: ImportedFile.Hints) throws(FormatFault) -> [Statement] {
    var reader = QIF(hints: hints, notation: try QIFNotation(surveying: text, hints: hints))
    var records = QIFRecords(text)
    while let record = try records.next() { try reader.take(record) }
    return try reader.finish()
  }

  private init(hints: ImportedFile.Hints, notation: QIFNotation) {
    self.hints = hints
    self.notation = notation
  }

  private mutating func take(_ record: Record) throws(FormatFault) {
    switch record.section {
    case .movements(let type): try book(record, sort: Self.sorts[type])
    case .accounts: declareAccount(record)
    case .categories:
      if let name = record["N"]?.value.wording { isIncomeCategory[name] = record.fields.contains { $0.code == "I" } }
    case .unread: remarks.append(.leftOut(record.place))
    case .list: break
    }
    lastHeader = record.header
  }

  private mutating func finish() throws(FormatFault) -> [Statement] {
    if let text = notation.unexplainedAmount, hints.currency?.decimals ?? 0 < 3 {
      remarks.append(.readAsThousands(text))
    }
    guard !statements.isEmpty || !remarks.isEmpty else { throw FormatFault(.noRows) }
    if statements.isEmpty { statements = [Statement()] }
    statements[0].remarks += remarks
    return statements
  }

  /// One account alone heads the records that follow. Several are only a list.
  private mutating func declareAccount(_ record: Record) {
    let name = record["N"]?.value.wording
    if let name, let type = record["T"] { declaredSorts[name] = Self.sorts[type.value.text.lowercased()] }
    isNameDeclared = record.header != lastHeader
    accountName = isNameDeclared ? name : nil
  }

  private mutating func book(_ record: Record, sort: Account.Kind?) throws(FormatFault) {
    let (date, total) = try Self.essentials(of: record)
    let day = try notation.day(date)
    let amount = try money(total)
    let payee = record["P"]?.value.wording
    if takeOpeningName(from: record, payee: payee) {
      let position = position(sort: sort)
      let earlier = statements[position].opening?.units ?? .zero
      guard let units = try? earlier + amount.units else { throw FormatFault(.tooLarge, at: record.place) }
      statements[position].opening = try Money(written: units, amount.currency, at: record.place, noting: &remarks)
      return
    }
    let position = position(sort: sort)
    let countBefore = statements[position].rows.count
    let memo = record["M"]?.value.wording
    for part in try parts(of: record, total: amount) {
      guard let amount = part.amount, amount.minor != 0 else { continue }
      var row = StatementRow(at: record.place, day: day, amount: amount, text: "")
      let note = part.memo?.wording ?? memo
      assign(QIFTarget(part.target), to: &row)
      row.text = payee ?? note ?? row.category ?? row.farAccount?.name ?? ""
      row.note = payee == nil ? nil : note
      // In place of a cheque's number there may be a word such as "ATM".
      if let number = record["N"]?.value, !number.contains(where: \.isDigit) { row.label = number.wording }
      statements[position].rows.append(row)
    }
    if statements[position].rows.count == countBefore { remarks.append(.leftOut(record.place)) }
  }

  private static func essentials(of record: Record) throws(FormatFault)
    -> (date: QIFRecords.Field, total: QIFRecords.Field)
  {
    // Two dates or amounts are two records with no "^" between them.
    for code: Unicode.Scalar in ["D", "T"] {
      if let second = record.fields.filter({ $0.code == code }).dropFirst().first { throw second.line.refusal }
    }
    if !record.isClosed, let last = record.fields.last, last.isAmount || last.code == "D", !last.line.isEnded {
      throw FormatFault(.cutShort, at: last.line.place)
    }
    guard let date = record["D"] else { throw FormatFault(record.isClosed ? .noDate : .cutShort, at: record.place) }
    guard let total = record["T"] ?? record["U"] else {
      throw FormatFault(record.isClosed ? .badAmount("") : .cutShort, at: record.place)
    }
    return (date, total)
  }

  /// Whether the record is an opening balance. That is written as a transfer to the account itself, and so names it.
  private mutating func takeOpeningName(from record: Record, payee: String?) -> Bool {
    let startsList = record.header != lastHeader
    let named = QIFTarget(record["L"]?.value).account
    if let named, named == accountName, startsList { return true }
    guard let payee, Self.openingPayees.isWhole(Words(payee)) else { return false }
    guard let named, named != accountName else { return true }
    guard !isNameDeclared else { return false }
    if startsList { accountName = named }
    return true
  }

  /// The splits where they add up, and else the record as a whole.
  private mutating func parts(of record: Record, total: Money) throws(FormatFault) -> [Part] {
    var splits: [Part] = []
    for field in record.fields where field.code == "S" || field.code == "E" || field.code == "$" {
      // A split need not have a category.
      let followsAmount = splits.last?.amount != nil && (field.code == "$" || splits.last?.memo != nil)
      if field.code == "S" || splits.isEmpty || followsAmount { splits.append(Part()) }
      switch field.code {
      case "S": splits[splits.count - 1].target = field.value
      case "E": splits[splits.count - 1].memo = field.value
      default: if !field.value.isEmpty { splits[splits.count - 1].amount = try money(field) }
      }
    }
    let addsUp = !splits.isEmpty && splits.reduce(0) { $0 + ($1.amount?.minor ?? 0) } == total.minor
    return addsUp ? splits : [Part(target: record["L"]?.value, amount: total)]
  }

  private mutating func assign(_ target: QIFTarget, to row: inout StatementRow) {
    row.tags = target.classes
    if let account = target.account {
      row.role = .move
      // A transfer to the account itself adjusts its balance.
      if account != accountName { row.farAccount = Statement.Holder(name: account, sort: declaredSorts[account]) }
    }
    guard let category = target.category else { return }
    let short = shortCategories[category] ?? AccountPath(category).category(below: 0)
    shortCategories[category] = .some(short)
    row.category = short
    switch (isIncomeCategory[category], row.amount.minor > 0) {
    case (true?, true): row.role = .income
    case (false?, true): row.role = .refund
    case (false?, false): row.role = .expense
    default: break
    }
  }

  private mutating func money(_ field: QIFRecords.Field) throws(FormatFault) -> Money {
    let place = field.line.place
    let currency = try hints.currency(written: "", at: place)
    return try Money(written: try notation.units(field, in: currency), currency, at: place, noting: &remarks)
  }

  private mutating func position(sort: Account.Kind?) -> Int {
    let holder = Statement.Holder(name: accountName, sort: sort)
    if let known = positions[holder] { return known }
    positions[holder] = statements.count
    statements.append(Statement(account: holder))
    return statements.count - 1
  }
}
