import ExpenseModel

/// Makes a statement of one `Stmt`, `Rpt` or `Ntfctn`.
struct CAMTReport {
  /// The codes of salaries and pensions.
  private static let earnings: [String?] = ["SALA", "PENS"]
  private static let longestLabel = 40
  private static let longestCardDelay = 60
  /// What every row of a batch repeats of its entry is cut to the length that the schema allows.
  private static let longestInformation = 500
  private static let longestIdentifier = 70

  private let hints: ImportedFile.Hints
  private var statement = Statement()
  private var currencyCode = ""
  private var ownerName: String?
  private var interimBalances: [Money] = []

  init(hints: ImportedFile.Hints) { self.hints = hints }

  var part: StatementPart {
    var statement = statement
    // Reports within a day, and the pages of a long statement, begin or end with interim balances.
    if statement.opening == nil, interimBalances.count > 1 { statement.opening = interimBalances.first }
    if statement.closing == nil, statement.opening != nil { statement.closing = interimBalances.last }
    let anyAmount = statement.closing ?? statement.rows.first?.amount
    return StatementPart(statement: statement, currency: Currency(currencyCode) ?? anyAmount?.currency)
  }

  mutating func take(_ value: String, at path: String) {
    switch path {
    case "Acct/Id/IBAN", "Acct/Id/Othr/Id": statement.account.number = String(value.prefix(Self.longestIdentifier))
    case "Acct/Nm": statement.account.name = value
    case "Acct/Ccy": currencyCode = value
    case "Acct/Ownr/Nm": ownerName = value
    case "Acct/Tp/Cd": statement.account.sort = Self.sort(ofAccountType: value)
    case "FrToDt/FrDtTm": statement.firstDay = Self.day(value)
    case "FrToDt/ToDtTm": statement.lastDay = Self.day(value)
    default: break
    }
  }

  mutating func add(_ balance: CAMTBalance) throws(FormatFault) {
    // The others are what is available or expected, which the rows do not add up to.
    guard ["OPBD", "PRCD", "CLBD", "ITBD"].contains(balance.code) else { return }
    let money = try signed(balance.amount, balance.direction, at: balance.place)
    switch balance.code {
    case "OPBD": statement.opening = money
    case "PRCD": statement.opening = statement.opening ?? money
    case "ITBD": interimBalances.append(money)
    default:
      statement.closing = money
      statement.lastDay = statement.lastDay ?? Self.day(balance.date)
    }
  }

  mutating func add(_ entry: CAMTEntry) throws(FormatFault) {
    guard entry.isBooked else { return statement.remarks.append(.leftOut(entry.place)) }
    guard let date = entry.bookingDate ?? entry.valueDate else { throw FormatFault(.noDate, at: entry.place) }
    guard let day = Self.day(date) else { throw FormatFault(.badDate(date), at: entry.place) }
    let amount = try signed(entry.amount, entry.direction, at: entry.place)
    if let shares = Self.shares(of: entry, addingUpTo: amount) { return addBatch(entry, shares: shares, on: day) }
    // No one payment speaks for a batch that stays whole.
    let detail = entry.details.count == 1 ? entry.details[0] : CAMTDetail(line: 0)
    var row = StatementRow(at: entry.place, day: day, amount: amount, text: "")
    describe(&row, by: detail, in: entry)
    let amounts = [detail.instructed, entry.instructed].compactMap { $0 } + detail.amounts
    row.original = Self.foreign(among: amounts, to: amount)
    row.bankID = bankID(entry.reference ?? detail.reference)
    statement.rows.append(row)
  }

  private mutating func addBatch(_ entry: CAMTEntry, shares: [Money], on day: Day) {
    let hasOwnReferences = Set(entry.details.compactMap(\.reference)).count == shares.count
    let sharedReference = entry.reference.map { String($0.prefix(Self.longestIdentifier)) }
    var entry = entry
    entry.information = entry.information.map { $0.bytes.prefix(Self.longestInformation).text }
    // Growing step by step would hold a large batch twice over.
    if shares.count > statement.rows.count { statement.rows.reserveCapacity(statement.rows.count + shares.count) }
    for (index, detail) in entry.details.enumerated() {
      var row = StatementRow(at: .line(detail.line), day: day, amount: shares[index], text: "")
      describe(&row, by: detail, in: entry)
      row.original = Self.foreign(among: [detail.instructed].compactMap { $0 } + detail.amounts, to: row.amount)
      row.bankID = bankID(hasOwnReferences ? detail.reference : sharedReference.map { "\($0)/\(index + 1)" })
      statement.rows.append(row)
    }
  }

  /// What each payment of a batch did to the account. Nil unless together they did what the entry did.
  private static func shares(of entry: CAMTEntry, addingUpTo total: Money) -> [Money]? {
    guard entry.details.count > 1 else { return nil }
    let shares = entry.details.compactMap { detail -> Money? in
      guard let size = detail.amount(in: total.currency), let sign = sign(detail.direction ?? entry.direction) else {
        return nil
      }
      return Money(sign * size.minor, size.currency)
    }
    let sum = shares.reduce(Int128(0)) { $0 + Int128($1.minor) }
    return shares.count == entry.details.count && sum == total.minor ? shares : nil
  }

  private func describe(_ row: inout StatementRow, by detail: CAMTDetail, in entry: CAMTEntry) {
    let isIncoming = row.amount.minor > 0
    // A reversal's direction is already that of the money. Its parties keep the roles of the payment undone.
    let isUndoing = entry.isReversal || detail.isReturn
    let party = otherParty(in: detail, isCreditor: isIncoming == isUndoing, isUndoing: isUndoing)
    let remittance = detail.remittance.ifFilled ?? detail.creditorReference
    let isShortInformation = entry.information?.utf8.count ?? 0 <= Self.longestLabel
    let name = party.ultimateName ?? party.name
    let text = name ?? detail.information ?? entry.information ?? remittance ?? ""
    let notes = [remittance, party.name, detail.information, isShortInformation ? nil : entry.information]
    row.text = text
    row.note = notes.compactMap { $0 }.filter { $0 != text }.joined(separator: "; ").ifFilled
    row.label = isShortInformation && entry.information != text ? entry.information : nil

    let subfamily = detail.subfamily ?? entry.subfamily
    if subfamily == "CWDL", isIncoming == isUndoing {
      row.role = .move
      row.farAccount = Statement.Holder(sort: .cash)
    } else if isIncoming, isUndoing {
      row.role = .refund
    } else if isIncoming, Self.earnings.contains(subfamily) || Self.earnings.contains(detail.purpose) {
      row.role = .income
    }

    // On anything but a card payment these dates may be those of an order given long before.
    if entry.family == "CCRD", let bought = detail.purchaseDate.flatMap(Self.day),
      (1...Self.longestCardDelay).contains(bought.distance(to: row.day))
    {
      row.bookingDay = row.day
      row.day = bought
    }
  }

  private func otherParty(in detail: CAMTDetail, isCreditor: Bool, isUndoing: Bool) -> CAMTDetail.Party {
    let expected = isCreditor ? detail.creditor : detail.debtor
    let opposite = isCreditor ? detail.debtor : detail.creditor
    // Some banks do swap the roles in a reversal.
    guard isUndoing, isOwner(expected) || expected.name == nil, !isOwner(opposite) else { return expected }
    return opposite
  }

  private func isOwner(_ party: CAMTDetail.Party) -> Bool {
    if let account = party.account { return account == statement.account.number }
    return party.name != nil && party.name == ownerName
  }

  private func bankID(_ reference: String?) -> String? { reference.map { (statement.account.number ?? "") + " " + $0 } }

  private mutating func signed(_ amount: CAMTAmount, _ direction: String, at place: FilePlace) throws(FormatFault)
    -> Money
  {
    guard let units = amount.units else { throw FormatFault(.badAmount(amount.written), at: place) }
    guard let sign = Self.sign(direction) else { throw FormatFault(.badDirection(direction), at: place) }
    let currency = try hints.currency(written: amount.currencyCode.ifFilled ?? currencyCode, at: place)
    return try statement.money(sign < 0 ? units.negated : units, currency, at: place)
  }

  private static func sign(_ direction: String) -> Int? {
    switch direction {
    case "CRDT": 1
    case "DBIT": -1
    default: nil
    }
  }

  private static func foreign(among amounts: [Money], to booked: Money) -> Money? {
    amounts.first { $0.currency != booked.currency && $0.minor > 0 }
  }

  /// The day as written, whatever time or zone follows it.
  private static func day(_ date: String) -> Day? {
    WrittenDay(Bytes(date.utf8.prefix(10))).flatMap { $0.order == .yearFirst ? $0.day(.yearFirst) : nil }
  }

  private static func sort(ofAccountType code: String) -> Account.Kind? {
    switch code {
    case "CACC", "CASH", "TRAN", "SLRY": .bank
    case "SVGS", "ONDP", "MOMA": .savings
    case "CARD": .card
    default: nil
    }
  }
}
