import ExpenseModel

extension Statement.Holder {
  private static let fewestDigits = 4
  /// With fewer rows, a column that never changes may as well be the other side's.
  private static let rowsToTrustColumn = 3

  /// The account's number from the lines above a table, or from a column that never changes.
  init(of sheet: Sheet, isCard: Bool) {
    sort = isCard ? .card : nil
    let lines = sheet.preamble.filter { row in
      let words = sheet.words(of: row)
      return Headings.accountNumber.occur(in: words) && BalanceLine(mentionedIn: words) == nil
    }
    number = lines.lazy.flatMap(sheet.grid.cells).compactMap(Self.number).first
    guard number == nil, sheet.body.count >= Self.rowsToTrustColumn else { return }
    let columns = sheet.columns(Headings.accountNumber, among: Array(sheet.columns)).filter { column in
      !Headings.otherSide.occur(in: sheet.headings[column]) && !Headings.balance.occur(in: sheet.headings[column])
        && Set(sheet.sample.map { sheet.grid[$0, column] }).count == 1
    }
    number = columns.lazy.compactMap { Self.number(in: sheet.grid[sheet.body.lowerBound, $0]) }.first
  }

  private static func number(in cell: Bytes) -> String? {
    let words = cell.split { $0 == .space || $0 == .colon }.drop { !$0.contains(where: \.isDigit) }
      .prefix { $0.count <= 4 || $0.contains(where: \.isDigit) }
    guard !words.contains(where: { $0.count < 11 && !$0.allSatisfy(\.isDigit) && WrittenDay($0) != nil }) else {
      return nil
    }
    let digits = Bytes(words.joined().filter { $0.isDigit || ($0.isLetter && $0.isASCII) })
    return digits.count(where: \.isDigit) >= fewestDigits ? digits.text : nil
  }
}
