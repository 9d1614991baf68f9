import ExpenseModel

/// By the standard an amount's sign gives its direction, whatever `TRNTYPE` says. Some banks write no signs.
enum OFXSigns {
  private static let debits: Set = ["DEBIT", "DIRECTDEBIT"]
  /// These usually go out, but are also the types of refunds and deposits.
  private static let usualDebits: Set = ["POS", "ATM", "CASH", "CHECK", "FEE", "SRVCHG", "REPEATPMT"]
  private static let credits: Set = ["CREDIT", "DEP", "DIRECTDEP", "DIV"]
  private static let fewestUsualDebits = 3

  /// Makes money out negative. Says whether the file had every sign the other way round.
  static func settle(
    _ rows: inout [StatementRow], isCard: Bool, hints: ImportedFile.Hints, noting remarks: inout [Remark]
  ) throws(FormatFault) -> Bool {
    let positive = rows.lazy.filter { $0.amount.minor > 0 }.map { $0.label ?? "" }.reduce(into: Types()) { $0.add($1) }
    let negative = rows.lazy.filter { $0.amount.minor < 0 }.map { $0.label ?? "" }.reduce(into: Types()) { $0.add($1) }
    let isMostlyDebits = positive.usualDebits >= fewestUsualDebits && positive.usualDebits * 2 > positive.all
    guard positive.debits > 0 || isMostlyDebits else { return false }
    if negative.all == 0 {
      for index in rows.indices where rows[index].amount.minor != 0 {
        if try isOutgoing(rows[index], isCard: isCard) { rows[index].amount.minor.negate() }
      }
      remarks.append(.signedByType)
      return false
    }
    guard negative.credits > 0, negative.debits + negative.usualDebits + positive.credits == 0 else { return false }
    // Types and signs contradict each other throughout, and either may be the wrong one.
    guard let isPositiveSpending = hints.said.isPositiveSpending else { throw doubt(about: rows) }
    if isPositiveSpending {
      for index in rows.indices { rows[index].amount.minor.negate() }
    }
    return isPositiveSpending
  }

  private static func doubt(about rows: [StatementRow]) -> FormatFault {
    let offers = [true, false].map { isPositiveSpending in
      var answer = LayoutAnswer()
      answer.isPositiveSpending = isPositiveSpending
      let shown = rows.prefix(LayoutDoubt.rowsShown).map {
        LayoutDoubt.Row($0, isIncoming: ($0.amount.minor > 0) != isPositiveSpending)
      }
      return LayoutDoubt.Offer(answer: answer, rows: shown)
    }
    return FormatFault(
      .needsLayout(LayoutDoubt(offers: offers, isLikely: true, isOfSign: true, titles: [], rivals: [])))
  }

  private static func isOutgoing(_ row: StatementRow, isCard: Bool) throws(FormatFault) -> Bool {
    switch row.label ?? "" {
    case "PAYMENT": return !isCard
    case "INT": return isCard
    case let type where credits.contains(type): return false
    case let type where debits.contains(type) || usualDebits.contains(type): return true
    case let type: throw FormatFault(.badDirection(type), at: row.place)
    }
  }

  /// How many rows there are of each sort of type.
  private struct Types {
    var all = 0
    var debits = 0
    var usualDebits = 0
    var credits = 0

    mutating func add(_ type: String) {
      all += 1
      if OFXSigns.debits.contains(type) { debits += 1 }
      if OFXSigns.usualDebits.contains(type) { usualDebits += 1 }
      if OFXSigns.credits.contains(type) { credits += 1 }
    }
  }
}
