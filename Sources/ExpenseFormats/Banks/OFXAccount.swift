import ExpenseModel

/// Makes a statement of what an OFX file says of one account.
struct OFXAccount {
  /// A `DTUSER` further off is a placeholder, such as 1 January 1970.
  private static let longestDelay = 366
  /// Every row repeats the account's number. The standard allows 22 characters, and some banks write a hash.
  private static let longestNumber = 255

  private let hints: ImportedFile.Hints
  private var statement = Statement()
  private var currencyCode = ""
  private var ledgerBalance: Ratio?
  private var ledgerDay: Day?

  init(isCard: Bool, hints: ImportedFile.Hints) {
    self.hints = hints
    statement.account.sort = isCard ? .card : nil
  }

  /// An account may be named without a statement, as in a list of accounts.
  var isBare: Bool {
    currencyCode.isEmpty && ledgerBalance == nil && statement.rows.isEmpty && statement.remarks.isEmpty
  }

  mutating func take(_ value: String, of tag: String, isInLedgerBalance: Bool) {
    switch tag {
    case "CURDEF": currencyCode = value
    case "ACCTID": statement.account.number = value.bytes.prefix(Self.longestNumber).text
    case "ACCTTYPE": statement.account.sort = statement.account.sort ?? Account.Kind(ofxType: value)
    case "DTSTART": statement.firstDay = Day(ofx: value)
    case "DTEND": statement.lastDay = Day(ofx: value)
    case "BALAMT" where isInLedgerBalance: ledgerBalance = Ratio(ofx: value)
    case "DTASOF" where isInLedgerBalance: ledgerDay = Day(ofx: value)
    default: break
    }
  }

  mutating func leaveOut(_ place: FilePlace) { statement.remarks.append(.leftOut(place)) }

  mutating func add(_ transaction: OFXTransaction) throws(FormatFault) {
    let place = transaction.place
    let deletes = transaction.isDeletion && transaction.correctedID != nil
    if transaction.hasBlankAmount, !deletes { return leaveOut(place) }
    let written = transaction.amount ?? ""
    guard let units = Ratio(ofx: written) ?? (deletes ? .zero : nil) else {
      throw FormatFault(.badAmount(written), at: place)
    }
    guard let posted = Day(ofx: transaction.posted) else {
      if units == .zero, !deletes { return leaveOut(place) }
      throw FormatFault(transaction.posted.isEmpty ? .noDate : .badDate(transaction.posted), at: place)
    }
    let (amount, original) = try amounts(units, of: transaction)
    var row = StatementRow(at: place, day: posted, amount: amount, text: transaction.name ?? transaction.memo ?? "")
    row.original = original
    row.note = transaction.memo == row.text ? nil : transaction.memo
    row.label = transaction.type
    row.bankID = transaction.id.map(bankID)
    row.correction = transaction.correctedID.map { StatementRow.Correction(bankID: bankID($0), isDeletion: deletes) }
    if let day = Day(ofx: transaction.initiated), (1...Self.longestDelay).contains(abs(day.distance(to: posted))) {
      row.day = day
      row.bookingDay = posted
    }
    if transaction.type == "XFER", transaction.farAccount?.number != nil {
      row.role = .move
      row.farAccount = transaction.farAccount
    }
    statement.rows.append(row)
  }

  mutating func finish() throws(FormatFault) -> StatementPart {
    let isInverted = try OFXSigns.settle(
      &statement.rows, isCard: statement.account.sort == .card, hints: hints, noting: &statement.remarks)
    for index in statement.rows.indices where statement.rows[index].amount.minor < 0 {
      guard statement.rows[index].label == "ATM" || statement.rows[index].label == "CASH" else { continue }
      statement.rows[index].role = .move
      statement.rows[index].farAccount = Statement.Holder(sort: .cash)
    }
    let currency = Currency(written: currencyCode, hints: hints) ?? hints.currency
    // Where the rows had their signs the wrong way round, nothing tells which way the balance has its own.
    if let currency, let ledgerBalance, isLedgerAtEnd, !isInverted {
      statement.closing = (try? Money(units: ledgerBalance, currency)).flatMap {
        Money(minorUnits: $0.minor, currency: currency)
      }
    }
    return StatementPart(statement: statement, currency: currency)
  }

  /// Many banks give the balance at the time of the download, whichever days were asked for.
  private var isLedgerAtEnd: Bool {
    let lastBooking = statement.rows.lazy.map { $0.bookingDay ?? $0.day }.max()
    guard let ledgerDay, let end = statement.lastDay ?? lastBooking else { return false }
    return ledgerDay <= end + 1 && ledgerDay >= lastBooking ?? ledgerDay
  }

  private func bankID(_ id: String) -> String { (statement.account.number ?? "") + " " + id }

  private mutating func amounts(_ units: Ratio, of transaction: OFXTransaction) throws(FormatFault)
    -> (booked: Money, original: Money?)
  {
    let place = transaction.place
    // A rate of one between two currencies only fills the field.
    let rate = transaction.rate == .one ? nil : transaction.rate
    guard transaction.isUnconverted, let foreignCode = transaction.foreignCode else {
      let booked = try statement.money(units, hints.currency(written: currencyCode, at: place), at: place)
      guard let rate, let foreign = transaction.foreignCode.flatMap({ Currency($0) }), foreign != booked.currency,
        let original = try? Money(units: units / rate, foreign), original.minor.magnitude < Money.limit
      else { return (booked, nil) }
      return (booked, original.magnitude)
    }
    let written = try statement.money(units, hints.currency(written: foreignCode, at: place), at: place)
    guard let rate, let own = Currency(currencyCode), own != written.currency else { return (written, nil) }
    guard let converted = try? Money(units: units * rate, own), converted.minor.magnitude < Money.limit else {
      throw FormatFault(.tooLarge, at: place)
    }
    return (converted, written.magnitude)
  }
}
