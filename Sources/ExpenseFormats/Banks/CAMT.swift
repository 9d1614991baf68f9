import ExpenseModel

/// ISO 20022 bank-to-customer messages: statements (camt.053), reports (052) and notifications (054).
enum CAMT {
  /// Room for a declaration, comments and an envelope with its header.
  private static let openingBytes = 1 << 13
  private static let messages = ["BkToCstmrStmt", "BkToCstmrAcctRpt", "BkToCstmrDbtCdtNtfctn"]

  static func recognises(_ text: [UInt8]) -> Bool {
    let opening = text.prefix(openingBytes).trimmed
    return opening.first == .lessThan && messages.contains { opening.firstRange(of: $0.utf8) != nil }
  }

  static func read(_ text: [UInt8], hints: ImportedFile.Hints) throws(FormatFault) -> [Statement] {
    let listener = CAMTListener(hints: hints)
    try XMLReader.read(text, telling: listener)
    guard !listener.parts.isEmpty else { throw FormatFault(.noRows) }
    return StatementPart.joined(listener.parts)
  }
}

/// Hands each value to the statement, balance, entry or detail that it stands in, by its path from there.
private final class CAMTListener: XMLListener {
  private(set) var parts: [StatementPart] = []
  private let hints: ImportedFile.Hints
  private var report: CAMTReport?
  private var balance: CAMTBalance?
  private var entry: CAMTEntry?
  private var detail: CAMTDetail?
  /// For each open element, its path from the innermost of those four. Their own is empty.
  private var paths: [String] = []
  private var currencyCode = ""

  init(hints: ImportedFile.Hints) { self.hints = hints }

  func open(_ name: String, _ attributes: XMLReader.Attributes, line: Int) throws(FormatFault) {
    let parent = paths.last ?? ""
    var path = parent.isEmpty ? name : parent + "/" + name
    let isInReportItself = report != nil && entry == nil && balance == nil
    if report == nil, name == "Stmt" || name == "Rpt" || name == "Ntfctn" {
      report = CAMTReport(hints: hints)
      path = ""
    } else if name == "Ntry" {
      guard isInReportItself else { throw FormatFault(.badRecord, line: line) }
      entry = CAMTEntry(place: .line(line))
      path = ""
    } else if path == "Bal", isInReportItself {
      balance = CAMTBalance(place: .line(line))
      path = ""
    } else if name == "TxDtls", entry != nil, detail == nil {
      detail = CAMTDetail(line: line)
      path = ""
    }
    paths.append(path)
    currencyCode = attributes["Ccy"] ?? ""
  }

  func close(_ name: String, text: Bytes) throws(FormatFault) {
    guard let path = paths.popLast() else { return }
    guard !path.isEmpty else { return try closeInnermost() }
    let value = text.trimmed.text.tidied
    guard !value.isEmpty else { return }
    if detail != nil {
      try detail?.take(value, at: path, currencyCode: currencyCode)
    } else if entry != nil {
      entry?.take(value, at: path, currencyCode: currencyCode)
    } else if balance != nil {
      balance?.take(value, at: path, currencyCode: currencyCode)
    } else {
      report?.take(value, at: path)
    }
  }

  private func closeInnermost() throws(FormatFault) {
    if let finished = detail.take() {
      entry?.details.append(finished)
    } else if let finished = entry.take() {
      try report?.add(finished)
    } else if let finished = balance.take() {
      try report?.add(finished)
    } else if let finished = report.take() {
      parts.append(finished.part)
    }
  }
}
