import ExpenseModel

/// What each column of a statement or a home-made table means, going by its heading and by what it holds.
struct Layout {
  let date: Int
  let otherDates: [Int]
  private(set) var amount: Int?
  private(set) var debit: Int?
  private(set) var credit: Int?
  private(set) var balance: Int?
  private(set) var fee: Int?
  private(set) var currency: Int?
  private(set) var direction: Int?
  private(set) var category: Int?
  private(set) var status: Int?
  private(set) var type: Int?
  /// Who sent money that came in, where the payee of such a row is the owner.
  private(set) var sender: Int?
  /// What arrived, in files whose amount is what left the sender.
  private(set) var arrival: (amount: Int, currency: Int?)?
  /// Groups of columns that could describe a row. The first with anything in it does, and the rest are its note.
  private(set) var texts: [[Int]] = []
  /// The currency that a heading or the lines above the table name.
  private(set) var statedCurrency: String?

  var money: [Int] { [amount, debit, credit].compactMap { $0 } }

  /// `money` stands in for the amount in a table that has columns for people, which are among the `ignored`.
  init(_ sheet: Sheet, money standIn: Int? = nil, ignoring ignored: [Int] = []) throws(FormatFault) {
    let all = sheet.columns.filter { !ignored.contains($0) }
    let named = sheet.columns(Headings.date, among: all).filter { column in
      sheet.filled(column).contains { WrittenDay($0) ?? WrittenDay(serial: $0) != nil }
    }
    let later = named.filter { Headings.laterDate.occur(in: sheet.headings[$0]) }
    let unnamed = all.filter { !named.contains($0) && sheet.mostly($0) { WrittenDay($0) != nil } }
    let dates = named.filter { !later.contains($0) } + later + unnamed
    guard let date = dates.first else {
      guard let column = sheet.columns(Headings.date, among: all).first else { throw FormatFault(.unknownKind) }
      throw FormatFault(.badDate(sheet.text(sheet.body.lowerBound, column)), at: sheet.place(sheet.body.lowerBound))
    }
    self.date = date
    otherDates = Array(dates.dropFirst())
    let rest = all.filter { !dates.contains($0) }
    let numeric = rest.filter { sheet.filled($0).isEmpty || sheet.mostly($0) { Figure($0) != nil } }
    if let standIn { amount = standIn } else { try findMoney(sheet, among: numeric, or: rest) }
    findWords(
      sheet,
      among: rest.filter {
        !money.contains($0) && $0 != balance && $0 != arrival?.currency && !sheet.filled($0).isEmpty
      })
    statedCurrency = money.lazy.compactMap { Self.currency(in: sheet.titles[$0]) }.first ?? Self.currency(above: sheet)
  }

  private mutating func findMoney(_ sheet: Sheet, among numeric: [Int], or rest: [Int]) throws(FormatFault) {
    balance = sheet.columns(Headings.balance, among: numeric).first
    let plain = numeric.filter { column in
      let heading = sheet.headings[column]
      return Headings.debit.isWhole(heading) || Headings.credit.isWhole(heading)
        || Headings.afterFees.occur(in: heading)
        || !Headings.balance.occur(in: heading) && !Headings.aside.occur(in: heading)
    }
    let fees = sheet.columns(Headings.fee, among: rest).filter { !Headings.afterFees.occur(in: sheet.headings[$0]) }
    let debits = sheet.columns(Headings.debit, among: plain)
    let credits = sheet.columns(Headings.credit, among: plain)
    credit =
      credits.first { !debits.contains($0) || sheet.headings[$0].text.hasPrefix("paid in") } ?? sheet.column("in")
    debit = debits.first { !credits.contains($0) } ?? sheet.column("out")
    // A column whose few cells are all damaged must still be read, so that the damage is named.
    func partner(of column: Int?, _ keywords: Keywords) -> Int? {
      rest.first { other in
        column != nil && other != column && keywords.isWhole(sheet.headings[other])
          && sheet.sample.allSatisfy { sheet.grid[$0, other].isBlank || sheet.grid[$0, column].isBlank }
      }
    }
    if debit == nil {
      debit = partner(of: credit, Headings.debit)
    } else if credit == nil {
      credit = partner(of: debit, Headings.credit)
    }
    let amounts = (sheet.columns(Headings.amount, among: plain) + debits.filter(credits.contains)).filter {
      $0 != debit && $0 != credit && !sheet.filled($0).isEmpty
    }
    if debit == nil || credit == nil || [debit, credit].allSatisfy({ $0.map(sheet.filled) == [] }), !amounts.isEmpty {
      // Beside "Price", a "Total" is still a cost.
      amount = amounts[0]
      debit = nil
      credit = nil
    }
    if amount.map({ sheet.headings[$0].text }) == "amount" { fee = sheet.column("fee") }
    if let amount, Headings.source.occur(in: sheet.headings[amount]) {
      let targets = sheet.columns(Headings.target, among: rest).filter { !fees.contains($0) }
      fee = sheet.columns(Headings.source, among: fees.filter(numeric.contains)).first
      arrival = amounts.first(where: targets.contains).map {
        ($0, sheet.columns(Headings.currency, among: targets).first)
      }
    }
    guard money.isEmpty else { return }
    let candidates = numeric.filter { $0 != balance && !fees.contains($0) && !sheet.filled($0).isEmpty }
    let priced = candidates.filter { sheet.filled($0).contains { Figure($0)?.hasMark == true } }
    let unnamed = priced.isEmpty ? candidates : priced
    amount =
      sheet.columns(Headings.amount, among: rest).first { !fees.contains($0) && !sheet.filled($0).isEmpty }
      ?? (unnamed.count == 1 ? unnamed[0] : nil)
    guard amount == nil else { return }
    guard let found = UnnamedMoney(among: unnamed, balance: balance, in: sheet) else { throw FormatFault(.unknownKind) }
    amount = found.amount
    debit = found.debit
    credit = found.credit
    balance = found.balance
  }

  private mutating func findWords(_ sheet: Sheet, among columns: [Int]) {
    func isAside(_ column: Int) -> Bool { Headings.aside.occur(in: sheet.headings[column]) }
    let codes = columns.filter { sheet.mostly($0) { Currency.isWritten(as: $0.text) } }
    currency =
      sheet.columns(Headings.currency, among: columns).first { !isAside($0) && !sheet.mostly($0) { Figure($0) != nil } }
      ?? codes.first {
        !isAside($0) && sheet.filled($0).allSatisfy { Currency($0.text)?.code == $0.text }
          && !Headings.description.occur(in: sheet.headings[$0])
      }
    let directions = columns.filter { column in
      let heading = sheet.headings[column]
      let cells = sheet.filled(column)
      if Headings.direction.occur(in: heading) { return cells.contains { Self.isIncoming($0) != nil } }
      let isTyped = Headings.type.occur(in: heading) || heading.text.isEmpty || Sayings.incoming.occur(in: heading)
      return isTyped && cells.count(where: { Self.isIncoming($0) != nil }) * 4 >= cells.count * 3
    }
    direction = directions.first
    var free = columns.filter { $0 != currency && $0 != direction }
    func take(_ keywords: Keywords, _ test: (Int) -> Bool = { _ in true }) -> [Int] {
      let found = sheet.columns(keywords, among: free).filter(test)
      free.removeAll(where: found.contains)
      return found
    }
    category = take(Headings.category).first
    // A column of "Info" is a status only if it calls some row pending.
    status =
      take(Headings.status) { column in
        sheet.headings[column].text != "info" || sheet.filled(column).contains { Sayings.void.isWhole(Words($0.text)) }
      }.first
    type = take(Headings.type).first
    _ = take(Headings.payer) + take(Headings.sharers) + take(Headings.companions)
    var described = take(Headings.description) { !isAside($0) }.sorted {
      sheet.headings[$0].text < sheet.headings[$1].text
    }
    // Beside "Description 1" and "Description 2", a "Description" that never changes is the account's.
    if described.count > 2, sheet.headings[described[1]].text.hasSuffix("1"), Set(sheet.filled(described[0])).count == 1
    {
      described.removeFirst()
    }
    let named = free.filter { Headings.payee.occur(in: sheet.headings[$0]) && !isAside($0) }
    // "Beguenstigter/Zahlungspflichtiger" is whoever is on the other side, so a sender needs a payee beside it.
    if named.contains(where: { !Headings.source.occur(in: sheet.headings[$0]) }) {
      sender = take(Headings.source) { column in
        Headings.source.isWhole(sheet.headings[column]) || sheet.headings[column].text.hasSuffix(" name")
          || sheet.headings[column].text.hasPrefix("zahlungspflichtige")
      }.first { !sheet.mostly($0) { Figure($0) != nil } }
    }
    let payees = take(Headings.payee) { !isAside($0) }
    let details = take(Headings.detail) { !isAside($0) && !sheet.mostly($0) { Figure($0) != nil } }
    if !described.isEmpty { sender = nil }
    texts = ([described] + payees.map { [$0] } + [details, take(Headings.note)]).filter { !$0.isEmpty }
    guard texts.isEmpty else { return }
    func letters(_ column: Int) -> Int { sheet.filled(column).reduce(0) { $0 + $1.count(where: \.isLetter) } }
    texts = free.filter { letters($0) > 0 && !isAside($0) }.max { letters($0) < letters($1) }.map { [[$0]] } ?? []
  }

  static func isIncoming(_ cell: Bytes) -> Bool? {
    if cell.count == 1, cell.first == UInt8(ascii: "+") || cell.first == UInt8(ascii: "-") {
      return cell.first == UInt8(ascii: "+")
    }
    let words = Words(cell.text)
    if Sayings.incoming.isWhole(words) { return true }
    return Sayings.outgoing.isWhole(words) ? false : nil
  }

  private static func currency(in title: String) -> String? {
    let words = title.split { " ()（）[]_/:,".contains($0) }.map(String.init)
    return words.last {
      $0.count > 1
        ? Currency.isWritten(as: $0) && (words.count > 1 || $0.count == 3) : $0 != "R" && Currency.isWritten(as: $0)
    }
  }

  private static func currency(above sheet: Sheet) -> String? {
    let found = sheet.preamble.flatMap { row -> [String] in
      let cells = sheet.grid.cells(of: row)
      guard Headings.currency.occur(in: sheet.words(of: row)) else { return cells.compactMap { Figure($0)?.unit } }
      return cells.compactMap { currency(in: $0.text) }
    }
    return Set(found).count == 1 ? found[0] : nil
  }
}
