import ExpenseModel

/// Tells spending, income, refunds and moves apart, where a file does not.
struct RowRoles {
  private let isCard: Bool
  private let isFromBank: Bool
  private let opening: Money?
  /// The first word of each name that money went to.
  private var shops: Set<String> = []
  /// The most that went to each name that money came from.
  private var largest: [String: Int] = [:]

  /// It also finds out whether the statement is a card's.
  static func assign(in statement: inout Statement, words: [Words]) {
    let incoming = statement.rows.indices.filter { statement.rows[$0].amount.minor > 0 }
    let hasEarnings = incoming.contains { BankWords.earnings.occur(in: statement.rows[$0].allWords) }
    let isPaidOff = incoming.contains { thanksForPayment(words[$0]) || BankWords.cardBill.occur(in: words[$0]) }
    if statement.account.sort == nil, isPaidOff, !hasEarnings { statement.account.sort = .card }
    var roles = RowRoles(
      isCard: statement.account.sort == .card, isFromBank: statement.isFromBank, opening: statement.opening)
    for index in incoming { roles.largest[statement.rows[index].description] = 0 }
    for index in statement.rows.indices where statement.rows[index].amount.minor < 0 && !incoming.isEmpty {
      let name = statement.rows[index].description
      if roles.isCard { roles.shops.insert(firstWord(of: name)) }
      if let largest = roles.largest[name] { roles.largest[name] = max(-statement.rows[index].amount.minor, largest) }
    }
    for index in statement.rows.indices where statement.rows[index].role == nil {
      let (role, far) = roles.of(statement.rows[index], words[index])
      statement.rows[index].role = role
      statement.rows[index].farAccount = far.map { Statement.Holder(sort: $0) }
    }
  }

  /// Words that only a card's issuer writes.
  static func thanksForPayment(_ words: Words) -> Bool {
    guard BankWords.paymentToCard.occur(in: words) else { return false }
    let saysNoMore = words.each.count { !$0.isFiller } <= 3 && !words.text.contains(" from ")
    return BankWords.thanks.occur(in: words) || (saysNoMore && BankWords.received.occur(in: words))
  }

  private static func firstWord(of name: String) -> String { String(name.prefix { $0 != " " }) }

  private static func isBetweenOwnAccounts(_ words: Words) -> Bool {
    BankWords.ownAccount.occur(in: words) || BankWords.conversion.occur(in: words)
      || (BankWords.savings.occur(in: words) && Sayings.transfer.occur(in: words))
  }

  private func of(_ row: borrowing StatementRow, _ text: Words) -> (StatementRow.Role, Account.Kind?) {
    row.amount.minor < 0 ? ofOutgoing(row, text) : ofIncoming(row, text)
  }

  private func ofOutgoing(_ row: StatementRow, _ text: Words) -> (StatementRow.Role, Account.Kind?) {
    let words = row.label == nil && row.category == nil ? text : row.labelledWords
    let all = row.note != nil && isFromBank ? row.allWords : words
    guard BankWords.signsOfMove.occur(in: all), !BankWords.noMove.occur(in: words) else { return (.expense, nil) }
    if BankWords.cashMachine.occur(in: all), !BankWords.purchase.occur(in: all), !BankWords.noMove.occur(in: all) {
      return (.move, .cash)
    }
    if !isCard, paysCard(text) || row.category.map({ BankWords.cardBill.occur(in: Words($0)) }) == true {
      return (.move, .card)
    }
    if Self.isBetweenOwnAccounts(words) { return (.move, BankWords.savings.occur(in: words) ? .savings : nil) }
    let fillsWallet = BankWords.wallet.occur(in: text) && BankWords.topUp.occur(in: words)
    return (fillsWallet || BankWords.walletWithdrawal.occur(in: words) ? .move : .expense, nil)
  }

  /// "VISA PAYMENT" pays a card off, and "VISA PAYMENT TESCO" does not.
  private func paysCard(_ text: Words) -> Bool {
    if BankWords.cardBill.occur(in: text) { return true }
    if text.text.hasPrefix("payment to "), text.text.contains(" card ending") { return true }
    let isPayment = BankWords.cardNetwork.occur(in: text) && BankWords.paymentToCard.occur(in: text)
    guard isPayment || (isFromBank && BankWords.cardIssuer.occur(in: text)) else { return false }
    return BankWords.aroundCardBill.cover(text) && !text.text.contains("visa debit")
  }

  private func ofIncoming(_ row: StatementRow, _ text: Words) -> (StatementRow.Role, Account.Kind?) {
    let all = row.allWords
    let words = row.labelledWords
    if BankWords.earnings.occur(in: all) { return (.income, nil) }
    let isFiledWithRefunds = BankWords.cardCredits.occur(in: all) && BankWords.paymentToCard.occur(in: text)
    if BankWords.refund.occur(in: isFiledWithRefunds ? text : all) { return (.refund, nil) }
    if isCard { return (ofCredit(row, text), nil) }
    guard !BankWords.noMove.occur(in: words) else { return (.income, nil) }
    if BankWords.cashDeposit.occur(in: words) { return (.move, .cash) }
    if Self.isBetweenOwnAccounts(words) { return (.move, BankWords.savings.occur(in: words) ? .savings : nil) }
    if BankWords.topUp.occur(in: words) || BankWords.cardBill.occur(in: words) { return (.move, nil) }
    if BankWords.thanks.occur(in: text), BankWords.paymentToCard.occur(in: text) { return (.move, nil) }
    // No more than went to the same name is that money coming back.
    let isBack = largest[row.description] ?? 0 >= row.amount.minor && !BankWords.mayBeMove.occur(in: text)
    return (isBack && isFromBank && !BankWords.kindsOfRow.cover(text) ? .refund : .income, nil)
  }

  private func ofCredit(_ row: StatementRow, _ text: Words) -> StatementRow.Role {
    if BankWords.paymentToCard.occur(in: text) || BankWords.thanks.occur(in: text) { return .move }
    if shops.contains(Self.firstWord(of: row.description)) { return .refund }
    let labels = [row.label, row.category, row.note].compactMap { $0 }.map(Words.init)
    let isLabelled = labels.contains { BankWords.paymentToCard.occur(in: $0) && !BankWords.cardCredits.occur(in: $0) }
    if isLabelled || BankWords.topUp.occur(in: text) || opening?.minor == -row.amount.minor { return .move }
    return BankWords.gains.occur(in: text) ? .income : .refund
  }
}

extension StatementRow {
  var labelledWords: Words { Words([label, category, text].compactMap { $0 }.joined(separator: " / ")) }
  var allWords: Words { Words([label, category, text, note].compactMap { $0 }.joined(separator: " / ")) }

  package var namesWallet: Bool { BankWords.wallet.occur(in: Words(text)) }
  package var isPay: Bool { BankWords.earnings.occur(in: allWords) }

  /// Whether its words would suit a move, should another account have the other half.
  package var mayBeMove: Bool { BankWords.mayBeMove.occur(in: allWords) }
}

/// The same of an entry that such a row made.
extension Entry {
  package var mayBeMove: Bool { BankWords.mayBeMove.occur(in: bankWords) }
  package var namesWallet: Bool { BankWords.wallet.occur(in: bankWords) }

  private var bankWords: Words { Words(description + " " + (note ?? "")) }
}
