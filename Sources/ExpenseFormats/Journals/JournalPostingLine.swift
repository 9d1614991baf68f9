import ExpenseModel

/// A posting's line: an account, and after two spaces perhaps an amount, its cost and a stated balance.
struct JournalPostingLine {
  private typealias Amount = JournalTransaction.Amount

  private let line: TextLines.Line
  private let comment: Bytes?
  let account: Bytes
  private let amounts: Bytes

  init(_ line: TextLines.Line) {
    let (body, comment) = line.bytes.withoutStatus.cut(at: ";")
    let name = body.cut(at: "\t").before.cut(at: "  ").before
    self.line = line
    self.comment = comment
    account = name.trimmed
    amounts = body[name.endIndex...].trimmed
  }

  func posting(_ settings: inout JournalSettings) throws(FormatFault) -> JournalTransaction.Posting {
    let bare = account.virtualAccount
    let number = try settings.account(bare ?? account, line: line.number)
    var posting = JournalTransaction.Posting(amount: nil, account: number, line: line.number)
    posting.isVirtual = bare != nil
    posting.comment.add(comment)
    var rest = amounts
    if !rest.isEmpty, !rest.begins("=") { posting.amount = try takeAmount(&rest, &settings.notation) }
    while !rest.isEmpty { try takeExtra(&rest, for: &posting, &settings.notation) }
    return posting
  }

  private var badAmount: FormatFault { FormatFault(.badAmount(amounts.excerpt), at: line.place) }

  private func takeAmount(_ rest: inout Bytes, _ notation: inout JournalNotation) throws(FormatFault) -> Amount {
    guard let written = JournalFigure(taking: &rest) else { throw badAmount }
    return try notation.amount(written, line: line.number)
  }

  private func takeExtra(
    _ rest: inout Bytes, for posting: inout JournalTransaction.Posting, _ notation: inout JournalNotation
  ) throws(FormatFault) {
    if rest.skip("=") {
      let isSole = rest.skip("=")
      let isInclusive = rest.skip("*")
      posting.extras.assertion = JournalTransaction.Assertion(
        amount: try takeAmount(&rest, &notation), includesSubaccounts: isInclusive, excludesOtherCommodities: isSole)
    } else if rest.begins("@") || rest.begins("(@") {
      let isTotal = rest.take(atMost: 4) { "(@)".utf8.contains($0) }.position(of: "@@") != nil
      let price = try takeAmount(&rest, &notation)
      // A price on a stated balance means nothing beside an amount, and cannot be booked without one.
      guard let amount = posting.amount else { throw line.refusal }
      if posting.extras.assertion == nil { posting.extras.cost = try cost(of: amount, at: price, isTotal: isTotal) }
    } else if rest.skip("{"), let amount = posting.amount {
      let isTotal = rest.skip("{")
      _ = rest.skip("=")
      posting.extras.lotCost = try cost(of: amount, at: try takeAmount(&rest, &notation), isTotal: isTotal)
      guard rest.skip(isTotal ? "}}" : "}") else { throw badAmount }
    } else {
      // A lot's date or note.
      guard rest.begins("[") || rest.begins("("), let after = rest.cut(at: rest.begins("[") ? "]" : ")").after else {
        throw badAmount
      }
      rest = after
    }
    rest = rest.trimmed
  }

  private func cost(of amount: Amount, at price: Amount, isTotal: Bool) throws(FormatFault) -> Amount {
    let count = isTotal ? Ratio(amount.quantity.isNegative ? -1 : 1) : amount.quantity
    let each = isTotal && price.quantity.isNegative ? price.quantity.negated : price.quantity
    return Amount(quantity: try FormatFault.reckon(line: line.number) { try count * each }, commodity: price.commodity)
  }
}

extension Bytes {
  /// Without the mark of a cleared or a pending transaction or posting.
  var withoutStatus: Bytes {
    var rest = trimmed
    _ = rest.skip("*") || rest.skip("!")
    return rest.trimmed
  }

  /// The name inside the brackets of a virtual posting's account.
  var virtualAccount: Bytes? {
    (begins("(") && ends(")")) || (begins("[") && ends("]")) ? dropFirst().dropLast().trimmed : nil
  }
}
