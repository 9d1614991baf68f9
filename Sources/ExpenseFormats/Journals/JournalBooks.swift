import ExpenseModel

/// Turns double-entry transactions into a statement for each account and currency.
struct JournalBooks {
  struct Key: Hashable {
    let account: Int?
    let currency: Currency
  }

  var remarks: [Remark] = []
  private let hints: ImportedFile.Hints
  private var currencies: [String: Currency?] = [:]
  private var positions: [Key: Int] = [:]
  private var accounts: [JournalAccount] = []

  init(hints: ImportedFile.Hints) { self.hints = hints }

  /// A transaction that is not whole has legs that the file does not show.
  mutating func book(_ transaction: JournalTransaction, chart: JournalChart, isWhole: Bool = true) throws(FormatFault) {
    let remarksBefore = remarks.count
    var (legs, isComplete) = try legs(of: transaction, chart: chart)
    let carrying = Self.carrying(transaction, legs: legs, chart: chart)
    var isBooked = false
    if let carrying {
      // What is carried from one year's books to the next was neither earned nor spent again.
      if legs.contains(where: \.kind.isFlow) { remarks.append(.leftOut(transaction.place)) }
      for leg in legs where leg.kind.isHolder {
        let row = StatementRow(at: transaction.place, day: transaction.day, amount: leg.own, text: transaction.payee)
        accounts[position(of: leg.account, leg.own.currency)].add(row, as: carrying)
        isBooked = true
      }
      legs = []
    }
    isComplete = isComplete && isWhole
    for (_, var group) in Dictionary(grouping: legs, by: \.worth.currency).sorted(by: { $0.key < $1.key }) {
      if isComplete { Self.absorbRounding(in: &group) }
      for match in try JournalMatching(group, at: transaction.place).matches where match.amount.minor != 0 {
        add(match, of: transaction, chart: chart, isWhole: isWhole)
        isBooked = true
      }
    }
    let statesBalance = transaction.postings.contains { $0.extras.assertion != nil && !$0.isVirtual }
    if !isBooked, !statesBalance, remarks.count == remarksBefore { remarks.append(.leftOut(transaction.place)) }
  }

  mutating func finish(chart: JournalChart) throws(FormatFault) -> [Statement] {
    guard !accounts.isEmpty || !remarks.isEmpty else { throw FormatFault(.noRows) }
    let holders = chart.holders()
    var statements: [Statement] = []
    for position in accounts.indices { statements.append(try accounts[position].finish(holders: holders)) }
    if statements.isEmpty { statements = [Statement()] }
    statements[0].remarks += remarks
    return statements
  }

  /// Why the transaction touches equity, where it is no more than a setting of balances.
  private static func carrying(_ transaction: JournalTransaction, legs: [JournalLeg], chart: JournalChart)
    -> JournalAccount.Carrying?
  {
    let equity = legs.filter { $0.kind == .equity }
    guard !equity.isEmpty else { return nil }
    let words = Words(transaction.payee)
    let carriesOver = equity.contains { chart[$0.account].carriesOver }
    let hasFlows = legs.contains(where: \.kind.isFlow)
    // With flows, the description alone is not enough: a joint account may pay for an "Opening night".
    guard carriesOver || !hasFlows else { return nil }
    if AccountWords.opening.occur(in: words) { return .opening }
    if AccountWords.closing.occur(in: words) { return .closing }
    if hasFlows { return chart[equity[0].account].path.mentions(AccountWords.closing) ? .closing : nil }
    if carriesOver { return .opening }
    return legs.count(where: \.kind.isHolder) == 1 ? .adjustment : nil
  }

  /// Rounding each leg can leave a few smallest units over. They go where they change no account's balance.
  private static func absorbRounding(in legs: inout [JournalLeg]) {
    let over = legs.reduce(0) { $0 + $1.worth.minor }
    func rank(_ leg: JournalLeg) -> (Int, Int) {
      (leg.isExchanged ? 2 : leg.kind.isHolder ? 0 : 1, abs(leg.worth.minor))
    }
    guard over != 0, abs(over) <= legs.count, let index = legs.indices.max(by: { rank(legs[$0]) < rank(legs[$1]) })
    else { return }
    legs[index].worth.minor -= over
    if !legs[index].isExchanged { legs[index].own.minor -= over }
  }

  /// The real postings as money, and whether none had to be left out.
  private mutating func legs(of transaction: JournalTransaction, chart: JournalChart) throws(FormatFault)
    -> (legs: [JournalLeg], isComplete: Bool)
  {
    var legs: [JournalLeg] = []
    var isComplete = true
    for posting in transaction.postings where !posting.isVirtual {
      guard let amount = posting.amount, amount.quantity != .zero else { continue }
      let place = FilePlace.line(posting.line)
      let own = try money(amount, at: place)
      // A cost is a product, which is rounded as a matter of course.
      let cost = try money(posting.extras.cost, at: place, notesRounding: false)
      guard let worth = cost ?? own else {
        remarks.append(.leftOut(place))
        isComplete = false
        continue
      }
      let kind = chart[posting.account].kind ?? .asset
      let held = own?.currency == worth.currency ? worth : own ?? worth
      legs.append(JournalLeg(account: posting.account, kind: kind, comment: posting.comment, own: held, worth: worth))
    }
    return (legs, isComplete)
  }

  /// Nil for a commodity that is no currency.
  private mutating func money(_ amount: JournalTransaction.Amount?, at place: FilePlace, notesRounding: Bool = true)
    throws(FormatFault) -> Money?
  {
    guard let amount else { return nil }
    let symbol = amount.commodity
    if currencies[symbol] == nil {
      let isMoney = symbol.isEmpty || Currency.isWritten(as: symbol)
      let written = symbol.isEmpty || Currency(written: symbol, hints: hints) != nil ? symbol : ""
      currencies[symbol] = .some(isMoney ? try hints.currency(written: written, at: place) : nil)
    }
    guard case let currency?? = currencies[symbol] else { return nil }
    var rounding: [Remark] = []
    let money = try Money(written: amount.quantity, currency, at: place, noting: &rounding)
    if notesRounding { remarks += rounding }
    return money
  }

  private mutating func add(
    _ match: JournalMatching.Match, of transaction: JournalTransaction, chart: JournalChart, isWhole: Bool
  ) {
    var row = StatementRow(at: transaction.place, day: transaction.day, amount: match.amount, text: transaction.payee)
    let isIncoming = match.amount.minor > 0
    switch match.other?.kind {
    case .expense: row.role = isIncoming ? .refund : .expense
    // Income that is paid back is money spent.
    case .income: row.role = isIncoming ? .income : .expense
    case nil: row.role = isWhole ? .move : nil
    default: row.role = .move
    }
    row.category = match.other.flatMap { chart[$0.account].category }
    if let other = match.otherAmount, other.currency != match.amount.currency, other.minor != 0 {
      row.original = other.magnitude
    }
    let notes = [transaction.note, transaction.comment.text, match.other?.comment.text].compactMap { $0 }
    row.note =
      notes.count > 1 ? notes.map { $0.prefix(JournalComment.longestText) }.joined(separator: "; ") : notes.first
    row.tags = transaction.comment.tags
    for tag in match.other?.comment.tags ?? [] where !row.tags.contains(tag) { row.tags.append(tag) }
    if row.text.isEmpty { row.text = row.category ?? "" }
    let farAccount = match.other?.kind.isHolder == true ? match.other?.account : nil
    accounts[position(of: match.account, match.amount.currency)].add(row, farAccount: farAccount)
  }

  private mutating func position(of account: Int?, _ currency: Currency) -> Int {
    let key = Key(account: account, currency: currency)
    if let known = positions[key] { return known }
    positions[key] = accounts.count
    accounts.append(JournalAccount(number: account))
    return accounts.count - 1
  }
}
