import ExpenseModel

/// Works out the amount or the costs that a transaction leaves unsaid.
struct JournalBalancer {
  private typealias Amount = JournalTransaction.Amount
  private typealias Posting = JournalTransaction.Posting

  let chart: JournalChart
  let hints: ImportedFile.Hints

  /// Says whether the transaction then balances.
  func complete(_ transaction: inout JournalTransaction) throws(FormatFault) -> Bool {
    var postings = transaction.postings
    let isBalanced = try FormatFault.reckon(line: transaction.line) { try complete(&postings) }
    transaction.postings = postings
    return isBalanced
  }

  private func complete(_ postings: inout [Posting]) throws(ArithmeticFault) -> Bool {
    let elided = postings.indices.filter { !postings[$0].isVirtual && postings[$0].amount == nil }
    guard elided.count <= 1 else { return false }
    try chooseLotCosts(&postings, elided: elided.first)
    if let index = elided.first { try fill(index, in: &postings) }
    // Postings to a conversion account say again what a cost says.
    let exchange = postings.filter { chart[$0.account].kind == .conversion && !$0.isVirtual }
    if Set(exchange.compactMap(\.amount?.commodity)).count > 1 {
      for index in postings.indices where chart[postings[index].account].kind == .conversion {
        postings[index].isVirtual = true
      }
    }
    let left = try remainders(of: postings).filter { !isNegligible($0) }
    guard left.count == 2, left[0].quantity.isNegative != left[1].quantity.isNegative else { return left.isEmpty }
    // Two commodities that do not balance were exchanged for one another.
    let isFirstMoney = isMoney(left[0].commodity) && !isMoney(left[1].commodity)
    let bought = left[isFirstMoney ? 1 : 0]
    let paid = left[isFirstMoney ? 0 : 1]
    let rate = try paid.quantity.negated / bought.quantity
    for index in postings.indices {
      guard let weight = postings[index].weight, weight.commodity == bought.commodity else { continue }
      postings[index].extras.cost = Amount(quantity: try weight.quantity * rate, commodity: paid.commodity)
    }
    return true
  }

  /// Ledger balances a sale at what the lot cost, beside a posting of the gain; hledger at the price it was sold for.
  private func chooseLotCosts(_ postings: inout [Posting], elided: Int?) throws(ArithmeticFault) {
    guard postings.contains(where: { $0.extras.lotCost != nil }) else { return }
    let hasGain =
      if let elided { chart[postings[elided].account].kind?.isFlow == true } else {
        try !remainders(of: postings).allSatisfy(isNegligible)
      }
    for index in postings.indices where hasGain || postings[index].extras.cost == nil {
      if let lotCost = postings[index].extras.lotCost { postings[index].extras.cost = lotCost }
    }
  }

  /// The posting without an amount takes what is left, in each commodity.
  private func fill(_ index: Int, in postings: inout [Posting]) throws(ArithmeticFault) {
    let template = postings[index]
    let filled = try remainders(of: postings).map { remainder in
      var posting = template
      posting.amount = Amount(quantity: remainder.quantity.negated, commodity: remainder.commodity)
      return posting
    }
    postings.replaceSubrange(index...index, with: filled)
  }

  /// What the real postings add up to, in the order in which their commodities appear.
  private func remainders(of postings: [Posting]) throws(ArithmeticFault) -> [Amount] {
    var sums: [Amount] = []
    var positions: [String: Int] = [:]
    for posting in postings where !posting.isVirtual {
      guard let weight = posting.weight else { continue }
      if let position = positions[weight.commodity] {
        sums[position].quantity = try sums[position].quantity + weight.quantity
      } else {
        positions[weight.commodity] = sums.count
        sums.append(weight)
      }
    }
    return sums.filter { $0.quantity != .zero }
  }

  private func isMoney(_ commodity: String) -> Bool { commodity.isEmpty || Currency.isWritten(as: commodity) }

  /// A price for each unit can leave up to half of a smallest unit over.
  private func isNegligible(_ amount: Amount) -> Bool {
    let currency = Currency(written: amount.commodity, hints: hints) ?? hints.currency
    let perUnit = isMoney(amount.commodity) ? currency?.minorPerUnit ?? 100 : 1_000_000
    guard let halves = try? amount.quantity * Ratio(2 * perUnit) else { return false }
    return halves.numerator.magnitude <= halves.denominator.magnitude
  }
}
