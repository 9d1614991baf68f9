/// Which columns hold the money, going by their headings alone.
struct MoneyHeadings {
  private(set) var money = MoneyColumns()
  private let sheet: Sheet
  private let rest: [Int]
  /// Columns of numbers, or of nothing.
  private let numeric: [Int]
  private let fees: [Int]

  /// `rest` are the columns that hold no dates.
  init(_ sheet: Sheet, among rest: [Int]) {
    self.sheet = sheet
    self.rest = rest
    numeric = rest.filter { sheet.filled($0).isEmpty || sheet.mostly($0) { Figure($0) != nil } }
    fees = sheet.columns(Headings.fee, among: rest).filter { !Headings.afterFees.occur(in: sheet.headings[$0]) }
    money.balance = sheet.columns(Headings.balance, among: numeric).first
    findNamed()
    if money.columns.isEmpty { findOnlyOne() }
  }

  private mutating func findNamed() {
    let plain = numeric.filter { column in
      let heading = sheet.headings[column]
      return Headings.debit.isWhole(heading) || Headings.credit.isWhole(heading)
        || Headings.afterFees.occur(in: heading)
        || !Headings.balance.occur(in: heading) && !Headings.aside.occur(in: heading)
    }
    let debits = filledFirst(sheet.columns(Headings.debit, among: plain))
    let credits = filledFirst(sheet.columns(Headings.credit, among: plain))
    var credit =
      credits.first { !debits.contains($0) || sheet.headings[$0].text.hasPrefix("paid in") } ?? sheet.column("in")
    var debit = debits.first { !credits.contains($0) } ?? sheet.column("out")
    if debit == nil {
      debit = partner(of: credit, Headings.debit)
    } else if credit == nil {
      credit = partner(of: debit, Headings.credit)
    }
    let amounts = (sheet.columns(Headings.amount, among: plain) + debits.filter(credits.contains)).filter {
      $0 != debit && $0 != credit && !sheet.filled($0).isEmpty
    }
    // Beside "Price", a "Total" is still a cost.
    guard debit == nil || credit == nil || [debit, credit].allSatisfy({ $0.map(sheet.filled) == [] }),
      let amount = amounts.first
    else {
      money.debit = debit
      money.credit = credit
      return
    }
    money.amount = amount
    if sheet.headings[amount].text == "amount" { money.fee = sheet.column("fee") }
    guard Headings.source.occur(in: sheet.headings[amount]) else { return }
    let targets = sheet.columns(Headings.target, among: rest).filter { !fees.contains($0) }
    money.fee = sheet.columns(Headings.source, among: fees.filter(numeric.contains)).first
    money.arrival = amounts.first(where: targets.contains).map {
      MoneyColumns.Arrival(amount: $0, currency: sheet.columns(Headings.currency, among: targets).first)
    }
  }

  private func filledFirst(_ columns: [Int]) -> [Int] {
    let filled = columns.filter { !sheet.filled($0).isEmpty && !fees.contains($0) }
    return filled + columns.filter { !filled.contains($0) }
  }

  /// A column whose few cells are all damaged must still be read, so that the damage is named.
  private func partner(of column: Int?, _ keywords: Keywords) -> Int? {
    rest.first { other in
      column != nil && other != column && keywords.isWhole(sheet.headings[other])
        && sheet.sample.allSatisfy { sheet.grid[$0, other].isBlank || sheet.grid[$0, column].isBlank }
    }
  }

  private mutating func findOnlyOne() {
    let filled = rest.filter { $0 != money.balance && !fees.contains($0) && !sheet.filled($0).isEmpty }
    let named = sheet.columns(Headings.amount, among: filled)
    let unnamed = sheet.likelyMoney(among: filled.filter(numeric.contains))
    let damaged =
      filled.first { column in
        !numeric.contains(column) && sheet.mostly(column) { $0.contains(where: \.isDigit) }
          && [Headings.amount, Headings.debit, Headings.credit].contains { $0.isWhole(sheet.headings[column]) }
      } ?? named.first { Headings.amount.isWhole(sheet.headings[$0]) }
    money.amount = named.first(where: numeric.contains) ?? damaged ?? (unnamed.count == 1 ? unnamed[0] : nil)
  }
}

extension Sheet {
  /// Where some columns have decimals, those with none hold references or counts.
  func likelyMoney(among numeric: [Int]) -> [Int] {
    let priced = numeric.filter { filled($0).contains { Figure($0).map { $0.hasMark || $0.isNegative } == true } }
    return priced.isEmpty ? numeric : priced
  }
}
