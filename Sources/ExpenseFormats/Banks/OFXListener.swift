import ExpenseModel

/// Follows the tags of either version of OFX. It relies on as few closing tags as it can.
final class OFXListener: XMLListener {
  private static let trades: Set = [
    "BUYDEBT", "BUYMF", "BUYOPT", "BUYOTHER", "BUYSTOCK", "CLOSUREOPT", "INCOME", "INVEXPENSE", "JRNLFUND", "JRNLSEC",
    "MARGININTEREST", "REINVEST", "RETOFCAP", "SELLDEBT", "SELLMF", "SELLOPT", "SELLOTHER", "SELLSTOCK", "SPLIT",
    "TRANSFER",
  ]

  private let hints: ImportedFile.Hints
  private var parts: [StatementPart] = []
  private var account: OFXAccount?
  private var transaction: OFXTransaction?
  private var isInBankList = false
  private var isInInvestmentList = false
  private var isInLedgerBalance = false
  /// Whether the file could end here without any row being lost.
  private var mayEnd = false
  private var line = 1

  init(hints: ImportedFile.Hints) { self.hints = hints }

  func statements(endingAt lastLine: Int) throws(FormatFault) -> [Statement] {
    guard mayEnd else { throw FormatFault(.cutShort, line: lastLine) }
    try finishAccount()
    guard !parts.isEmpty else { throw FormatFault(.noRows) }
    return StatementPart.joined(parts)
  }

  func take(_ tag: OFXTags.Tag) throws(FormatFault) {
    line = tag.line
    guard !tag.isClosing else { return try end(tag.name) }
    try begin(tag.name)
    try take(tag.text, of: tag.name)
  }

  func open(_ name: String, _ attributes: XMLReader.Attributes, line: Int) throws(FormatFault) {
    self.line = line
    try begin(name.uppercased())
  }

  func close(_ name: String, text: Bytes) throws(FormatFault) {
    let name = name.uppercased()
    try take(text.text.tidied, of: name)
    try end(name)
  }

  private func begin(_ name: String) throws(FormatFault) {
    switch name {
    case "OFX", "STMTTRNRS", "CCSTMTTRNRS", "INVSTMTTRNRS": mayEnd = false
    case "STMTRS", "CCSTMTRS", "INVSTMTRS", "LOANSTMTRS":
      try finishAccount()
      account = OFXAccount(isCard: name == "CCSTMTRS", hints: hints)
      mayEnd = false
    case "BANKTRANLIST", "INVTRANLIST", "BANKTRANLISTP":
      requireAccount()
      isInBankList = name == "BANKTRANLIST"
      isInInvestmentList = name == "INVTRANLIST"
      mayEnd = false
    case "STMTTRN":
      try finishTransaction()
      requireAccount()
      transaction = OFXTransaction(place: .line(line))
      mayEnd = false
    case "STMTTRNP", "LOANSTMTTRN":
      try leaveOut()
      isInBankList = false
    case "LEDGERBAL", "AVAILBAL", "BALLIST":
      try finishTransaction()
      isInLedgerBalance = name == "LEDGERBAL"
    case _ where isInInvestmentList && Self.trades.contains(name): try leaveOut()
    case "TRNAMT" where transaction == nil && isInBankList:
      // Its row has lost its opening tag.
      throw FormatFault(.badRecord, line: line)
    default: try transaction?.begin(name)
    }
  }

  private func take(_ value: String, of name: String) throws(FormatFault) {
    guard !value.isEmpty else { return }
    guard transaction == nil else {
      transaction?.take(value, of: name)
      return
    }
    if name == "CURDEF" || name == "ACCTID" { requireAccount() }
    account?.take(value, of: name, isInLedgerBalance: isInLedgerBalance)
  }

  private func end(_ name: String) throws(FormatFault) {
    switch name {
    case "STMTTRN": try finishTransaction()
    case "LEDGERBAL": isInLedgerBalance = false
    case "BANKTRANLIST", "INVTRANLIST", "BANKTRANLISTP":
      try finishTransaction()
      isInBankList = false
      isInInvestmentList = false
      mayEnd = true
    case "STMTRS", "CCSTMTRS", "INVSTMTRS", "LOANSTMTRS", "OFX":
      try finishAccount()
      mayEnd = true
    default: break
    }
  }

  private func requireAccount() {
    if account == nil { account = OFXAccount(isCard: false, hints: hints) }
  }

  private func leaveOut() throws(FormatFault) {
    try finishTransaction()
    requireAccount()
    account?.leaveOut(.line(line))
  }

  private func finishTransaction() throws(FormatFault) {
    if let finished = transaction.take() { try account?.add(finished) }
  }

  private func finishAccount() throws(FormatFault) {
    try finishTransaction()
    isInBankList = false
    isInInvestmentList = false
    isInLedgerBalance = false
    guard var finished = account.take(), !finished.isBare else { return }
    parts.append(try finished.finish())
  }
}
