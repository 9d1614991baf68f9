import ExpenseModel

/// Tells spending, income, refunds and moves apart, where a file does not.
struct RowRoles {
  private let isCard: Bool
  private let isFromBank: Bool
  private let hasEarnings: Bool
  private let opening: Money?
  private let isShop: (String) -> Bool
  /// The first word of each name that money went to.
  private var shops: Set<String> = []

  /// It also finds out whether the statement is a card's.
  static func assign(in statement: inout Statement, words: [Words], hints: ImportedFile.Hints) {
    let incoming = statement.rows.indices.filter { statement.rows[$0].amount.minor > 0 }
    let hasEarnings = incoming.contains { BankWords.earnings.occur(in: statement.rows[$0].allWords) }
    if statement.account.sort == nil, !hasEarnings, incoming.contains(where: { thanksForPayment(words[$0]) }) {
      statement.account.sort = .card
    }
    var roles = RowRoles(
      isCard: statement.account.sort == .card, isFromBank: statement.isFromBank, hasEarnings: hasEarnings,
      opening: statement.opening, isShop: hints.isShop)
    if !incoming.isEmpty {
      roles.shops = Set(statement.rows.lazy.filter { $0.amount.minor < 0 }.map { firstWord(of: $0.description) })
    }
    for index in statement.rows.indices where statement.rows[index].role == nil {
      let row = statement.rows[index]
      let (role, far) = row.amount.minor < 0 ? roles.ofOutgoing(row, words[index]) : roles.ofIncoming(row, words[index])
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

  private func ofOutgoing(_ row: StatementRow, _ text: Words) -> (StatementRow.Role, Account.Kind?) {
    let words = row.label == nil && row.category == nil ? text : row.labelledWords
    guard !BankWords.noMove.occur(in: words) else { return (.expense, nil) }
    if BankWords.cashMachine.occur(in: words), !BankWords.purchase.occur(in: words) { return (.move, .cash) }
    if !isCard, paysCard(text) || row.category.map({ BankWords.cardBill.occur(in: Words($0)) }) == true {
      return (.move, .card)
    }
    if BankWords.ownAccount.occur(in: words) { return (.move, BankWords.savings.occur(in: words) ? .savings : nil) }
    let fillsWallet = BankWords.wallet.occur(in: text) && BankWords.topUp.occur(in: words)
    return (fillsWallet || BankWords.walletWithdrawal.occur(in: words) ? .move : .expense, nil)
  }

  /// "VISA PAYMENT" pays a card off, and "VISA PAYMENT TESCO" does not.
  private func paysCard(_ text: Words) -> Bool {
    if BankWords.cardBill.occur(in: text) { return true }
    let isPayment = BankWords.cardNetwork.occur(in: text) && BankWords.paymentToCard.occur(in: text)
    guard isPayment || (isFromBank && BankWords.cardIssuer.occur(in: text)) else { return false }
    return BankWords.aroundCardBill.cover(text) && !text.text.contains("visa debit")
  }

  private func ofIncoming(_ row: StatementRow, _ text: Words) -> (StatementRow.Role, Account.Kind?) {
    let all = row.allWords
    let words = row.labelledWords
    if BankWords.earnings.occur(in: all) { return (.income, nil) }
    if BankWords.refund.occur(in: all) { return (.refund, nil) }
    let isKnownShop = shops.contains(Self.firstWord(of: row.description))
    if isCard { return (ofCredit(row, text, isKnownShop: isKnownShop), nil) }
    guard !BankWords.noMove.occur(in: words) else { return (.income, nil) }
    if BankWords.cashDeposit.occur(in: words) { return (.move, .cash) }
    if BankWords.ownAccount.occur(in: words) { return (.move, BankWords.savings.occur(in: words) ? .savings : nil) }
    if BankWords.topUp.occur(in: words) || BankWords.cardBill.occur(in: words) { return (.move, nil) }
    if BankWords.thanks.occur(in: text), BankWords.paymentToCard.occur(in: text) { return (.move, nil) }
    return (isKnownShop && isShop(row.description) ? .refund : .income, nil)
  }

  /// Issuers file repayments and refunds under one heading, such as "Payments and Credits", which thus tells nothing.
  private func ofCredit(_ row: StatementRow, _ text: Words, isKnownShop: Bool) -> StatementRow.Role {
    if BankWords.paymentToCard.occur(in: text) || BankWords.thanks.occur(in: text) { return .move }
    if isKnownShop { return .refund }
    let labels = [row.label, row.category, row.note].compactMap { $0 }.map(Words.init)
    let isLabelled = labels.contains { BankWords.paymentToCard.occur(in: $0) && !$0.text.hasSuffix("credits") }
    if isLabelled || BankWords.topUp.occur(in: text) || opening?.minor == -row.amount.minor { return .move }
    return BankWords.gains.occur(in: text) ? .income : .refund
  }
}

extension StatementRow {
  var labelledWords: Words { Words([label, category, text].compactMap { $0 }.joined(separator: " / ")) }
  var allWords: Words { Words([label, category, text, note].compactMap { $0 }.joined(separator: " / ")) }

  package var isPay: Bool { BankWords.earnings.occur(in: allWords) }

  /// Whether its words would suit a move, should another account have the other half.
  package var mayBeMove: Bool { BankWords.mayBeMove.occur(in: allWords) }
}

extension Entry {
  /// The same of an entry that such a row made.
  package var mayBeMove: Bool { BankWords.mayBeMove.occur(in: Words(description + " " + (note ?? ""))) }
}
