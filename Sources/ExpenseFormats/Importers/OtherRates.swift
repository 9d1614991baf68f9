import ExpenseModel

/// Tables of exchange rates that do not say what they are rates of, or which way round. They must not pass for costs.
enum OtherRates {
  static let refusal = FormatFault(.otherRates)

  /// Whether nothing speaks of spending, and every column of numbers is a rate or goes with one.
  static func fill(_ sheet: Sheet) -> Bool {
    let spending = [
      Headings.amount, Headings.debit, Headings.credit, Headings.balance, Headings.description, Headings.payee,
      Headings.category,
    ]
    let headings = sheet.headings.filter { !RateWords.value.isWhole($0) }
    guard !headings.contains(where: { heading in spending.contains { $0.isWhole(heading) } }) else { return false }
    let numeric = sheet.columns.filter { column in
      let heading = sheet.headings[column]
      return (RateWords.rate.occur(in: heading) || !RateWords.aside.occur(in: heading))
        && sheet.mostly(column) { WrittenDay($0) == nil && Figure($0) != nil }
    }
    let namesPairs = sheet.columns.contains { sheet.mostly($0) { isPair($0.text) } }
    return !numeric.isEmpty
      && numeric.allSatisfy { column in
        let heading = sheet.headings[column]
        return RateWords.rate.occur(in: heading) || RateWords.quote.isWhole(heading) || isPair(sheet.titles[column])
          || namesPairs || sheet.filled(column).count(where: isFinerThanMoney) * 2 > sheet.filled(column).count
      }
  }

  /// "EUR/USD", "EUR to USD" or "EURUSD".
  private static func isPair(_ text: String) -> Bool {
    let runs: [Substring] = text.split { !$0.isLetter }
    let words = runs.flatMap { $0.count == 6 ? [$0.prefix(3), $0.suffix(3)] : [$0] }.map { String($0) }
    let others = words.filter { Currency($0)?.code != $0 }
    return words.count - others.count == 2 && others.allSatisfy { ["to", "per", "in", "X"].contains($0) }
  }

  /// Four to six decimals that count. More are a spreadsheet's division, or a float's noise.
  private static func isFinerThanMoney(_ cell: Bytes) -> Bool {
    guard let figure = Figure(cell), let value = figure.value(decimalMark: figure.lastMark), value.isPositive,
      let mark = cell.lastIndex(where: \.isDecimalMark)
    else { return false }
    return (4...6).contains(cell[mark...].count(where: \.isDigit)) && 100 % value.denominator != 0
  }
}
