import ExpenseModel

/// A plain-text journal for hledger or ledger.
struct JournalFile {
  /// What a posting did to an account whose balance is stated somewhere.
  private struct Change {
    let amount: JournalTransaction.Amount
    let day: Day
    let account: Int
    let line: Int
    /// The balance that it states, in its own commodity.
    let stated: Ratio?
    let includesSubaccounts: Bool
  }

  private static let sampledBytes = 1 << 18

  private let hints: ImportedFile.Hints
  private var parser: JournalParser
  private var balances: JournalBalances
  private var books: JournalBooks
  private var changes: [Change] = []
  /// Transactions with a balance in place of an amount, which wait until all that came before them is known.
  private var waiting: [JournalTransaction] = []
  private var hasDiffered = false

  private var chart: JournalChart { parser.settings.chart }

  static func recognises(_ text: [UInt8]) -> Bool {
    var lines = TextLines(text.prefix(sampledBytes))
    var hasDirective = false
    var isInComment = false
    while let line = try? lines.next() {
      let bare = line.bytes.trimmed
      if isInComment {
        isInComment = !bare.begins("end ")
      } else if bare.isEmpty || JournalDirective.isComment(bare) || (line.isIndented && hasDirective) {
        continue
      } else if bare.first?.isDigit == true {
        return isTransaction(bare, followedBy: &lines) && UnreadFormat.name(ofText: text) == nil
      } else if let directive = JournalDirective(bare) {
        hasDirective = hasDirective || directive.name != .rule || bare.dropFirst().first == .space
        isInComment = directive.name == .commentBlock
      } else {
        // The sample may end in the middle of a word.
        return hasDirective && !line.isEnded && text.count > sampledBytes
      }
    }
    return hasDirective
  }

  static func read(_ text: [UInt8], hints: ImportedFile.Hints) throws(FormatFault) -> [Statement] {
    // The kinds of accounts, the decimal mark and which balances matter may all be said late in the file.
    var survey = JournalParser(text, settings: JournalSettings())
    var watched: Set<JournalBalances.Scope> = []
    while let transaction = try survey.next() {
      watched.formUnion(transaction.postings.compactMap { $0.scope(in: survey.settings.chart) })
    }
    var file = JournalFile(
      hints: hints, parser: JournalParser(text, settings: survey.settings.rewound()),
      balances: JournalBalances(watching: watched), books: JournalBooks(hints: hints))
    while let transaction = try file.parser.next() { try file.take(transaction) }
    try file.replay()
    file.books.remarks += file.parser.remarks
    if let text = file.parser.settings.notation.guessed { file.books.remarks.append(.readAsThousands(text)) }
    return try file.books.finish(chart: file.chart)
  }

  /// A date and words, with postings below: a row of a table has no indented lines under it.
  private static func isTransaction(_ header: Bytes, followedBy lines: inout TextLines) -> Bool {
    var rest = header
    let date = rest.take(while: JournalDate.isPart)
    let leapYear = 2000
    guard JournalDate.day(date, year: leapYear) != nil, rest.begins("=") || rest.first ?? .space <= .space else {
      return false
    }
    let cells = rest.split(separator: UInt8(ascii: "\t"))
    guard cells.count < 2 || !cells.contains(where: { Figure($0.trimmed) != nil }) else { return false }
    // An open quote is a cell that goes on in the next line.
    let isInCell = rest.count(where: { $0 == .quote }) % 2 == 1 && rest.contains { $0 == .comma || $0 == .semicolon }
    guard !isInCell else { return false }
    while let line = try? lines.next() {
      if line.bytes.trimmed.begins(";") { continue }
      let account = JournalPostingLine(line).account
      let isRow = JournalDate.day(account.prefix(while: JournalDate.isPart), year: leapYear) != nil
      return line.isIndented && account.contains(where: \.isLetter) && !isRow && account.first != .comma
    }
    return false
  }

  private mutating func take(_ transaction: JournalTransaction) throws(FormatFault) {
    if transaction.postings.contains(where: \.isAssignment) { return waiting.append(transaction) }
    for posting in try book(transaction) where !balances.scopes(of: posting.account, in: chart).isEmpty {
      guard var amount = posting.amount else { continue }
      let assertion = posting.extras.assertion
      if let assertion, amount.quantity == .zero {
        amount = .init(quantity: .zero, commodity: assertion.amount.commodity)
      }
      let change = Change(
        amount: amount, day: transaction.day, account: posting.account, line: posting.line,
        stated: assertion?.amount.commodity == amount.commodity ? assertion?.amount.quantity : nil,
        includesSubaccounts: assertion?.includesSubaccounts ?? false)
      changes.append(change)
    }
  }

  /// Gives the postings with all their amounts.
  private mutating func book(_ written: JournalTransaction) throws(FormatFault) -> [JournalTransaction.Posting] {
    var transaction = written
    try parser.settings.chart.classify(transaction)
    guard try JournalBalancer(chart: chart, hints: hints).complete(&transaction) else {
      throw FormatFault(.unbalanced, at: transaction.place)
    }
    try books.book(transaction, chart: chart)
    return transaction.postings
  }

  /// Goes through the balances by date, as hledger does, to check those that are stated and fill in the assigned.
  private mutating func replay() throws(FormatFault) {
    changes.sort { ($0.day, $0.line) < ($1.day, $1.line) }
    waiting.sort { ($0.day, $0.line) > ($1.day, $1.line) }
    for change in changes {
      while let next = waiting.last, (next.day, next.line) < (change.day, change.line) {
        try assign(waiting.removeLast())
      }
      try balances.add(change.amount, to: change.account, in: chart, line: change.line)
      check(change)
    }
    changes = []
    while let next = waiting.popLast() { try assign(next) }
  }

  private mutating func assign(_ written: JournalTransaction) throws(FormatFault) {
    var transaction = written
    var counted: Set<Int> = []
    for (index, posting) in written.postings.enumerated() {
      if posting.amount == nil, let stated = posting.extras.assertion, let scope = posting.scope(in: chart) {
        transaction.postings[index].amount = try balances.shortfall(from: stated, of: scope, line: posting.line)
      }
      guard let amount = transaction.postings[index].amount else { continue }
      try balances.add(amount, to: posting.account, in: chart, line: posting.line)
      counted.insert(posting.line)
    }
    for posting in try book(transaction) where !counted.contains(posting.line) {
      if let amount = posting.amount { try balances.add(amount, to: posting.account, in: chart, line: posting.line) }
    }
  }

  /// Only the first balance that differs is noted, since those after it differ for the same reason.
  private mutating func check(_ change: Change) {
    guard !hasDiffered, let stated = change.stated else { return }
    let scope = JournalBalances.Scope(name: chart[change.account].name, includesSubaccounts: change.includesSubaccounts)
    let found = balances.balance(of: scope, in: change.amount.commodity)
    guard found != stated, let currency = try? hints.currency(written: change.amount.commodity, at: .line(change.line)),
      let statedMoney = try? Money(units: stated, currency), let foundMoney = try? Money(units: found, currency),
      statedMoney != foundMoney
    else { return }
    hasDiffered = true
    books.remarks.append(.totalDiffers(.line(change.line), person: nil, stated: statedMoney, found: foundMoney))
  }
}
