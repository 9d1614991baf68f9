import ExpenseModel

/// Which columns of numbers hold the money, where no heading says so.
struct UnnamedMoney {
  private(set) var amount: Int?
  private(set) var debit: Int?
  private(set) var credit: Int?
  private(set) var balance: Int?

  private static let columnLimit = 8

  /// A running balance proves a reading. Without one, only a pair of columns that take turns is trusted.
  init?(among columns: [Int], balance known: Int?, in sheet: Sheet) {
    guard columns.count <= Self.columnLimit else { return nil }
    let numbers = NumberColumns(columns + [known], in: sheet)
    let rows = sheet.body.prefix(40).filter { sheet.grid.cells(of: $0).contains { WrittenDay($0) != nil } }
    func values(_ column: Int) -> [Ratio] { rows.map { (try? numbers.value($0, column, in: nil)) ?? .zero } }
    func isOneWay(_ column: Int) -> Bool {
      let all = values(column)
      return !(all.contains(where: \.isNegative) && all.contains(where: \.isPositive))
    }
    let pairs = columns.flatMap { out in columns.filter { $0 != out }.map { (out: out, in: $0) } }.filter { pair in
      isOneWay(pair.out) && isOneWay(pair.in)
        && zip(values(pair.out), values(pair.in)).allSatisfy { $0 == .zero || $1 == .zero }
    }
    for column in known.map({ [$0] }) ?? columns {
      balance = column
      amount = columns.first { $0 != column && Self.runs(values(column), along: values($0)) }
      if amount != nil { return }
      for pair in pairs where pair.out != column && pair.in != column {
        let flows = zip(values(pair.out), values(pair.in)).map { $0 == .zero ? $1.magnitude : $0.magnitude.negated }
        guard Self.runs(values(column), along: flows) else { continue }
        debit = pair.out
        credit = pair.in
        return
      }
    }
    // Banks put money out first, and there is more of it.
    guard columns.count == 2, let pair = pairs.first, sheet.titles[pair.out].isEmpty,
      values(pair.out).count(where: { $0 != .zero }) >= values(pair.in).count(where: { $0 != .zero })
    else { return nil }
    debit = pair.out
    credit = pair.in
    balance = known
  }

  /// Whether balances mostly follow the amounts, read downwards or upwards. Banks reorder the rows of one day.
  private static func runs(_ balances: [Ratio], along amounts: [Ratio]) -> Bool {
    let rows = zip(amounts, balances).filter { $0.0 != .zero }.map { (amount: $0, balance: $1) }
    let steps = Array(zip(rows, rows.dropFirst()))
    let down = steps.count { (try? $0.balance + $1.amount) == $1.balance }
    let up = steps.count { (try? $1.balance + $0.amount) == $0.balance }
    return max(down, up) * 2 > steps.count
  }
}
