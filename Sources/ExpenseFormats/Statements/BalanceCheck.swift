import ExpenseModel

/// Takes the rows that are only balances out of a statement, and checks the rest against all the balances that it has.
struct BalanceCheck {
  /// With so many rows between them, two rows that add up like balances are no accident.
  private static let rowsBeyondChance = 4

  private let statement: Statement
  private var lines: [Int: BalanceLine] = [:]

  /// `words` are those of each row's text.
  static func run(on statement: inout Statement, words: [Words]) -> Set<Int> {
    var check = BalanceCheck(statement: statement)
    check.findLines(words)
    var verdict = check.verdict()
    for index in check.lines.keys.sorted() { verdict.remarks.append(.balanceLine(statement.rows[index].place)) }
    statement.opening = verdict.opening
    statement.closing = verdict.closing
    statement.remarks += verdict.remarks
    return Set(check.lines.keys)
  }

  private var rows: [StatementRow] { statement.rows }

  private mutating func findLines(_ words: [Words]) {
    for index in rows.indices where rows[index].role == nil {
      guard let line = BalanceLine(words[index]) else { continue }
      let row = rows[index]
      let movesBalance = row.amount.minor != 0 && row.balance.map { abs($0) != abs(row.amount.minor) } == true
      if line == .opening || !movesBalance { lines[index] = line }
    }
    let shops = lines.keys.filter { BalanceLine.mayBeShop(words[$0]) && rows[$0].amount.minor != 0 }
    if !shops.isEmpty, !verdict().isProven { for index in shops { lines[index] = nil } }
    if lines.isEmpty, statement.opening == nil { findLinesBySum(words) }
  }

  /// In any language, the first row and all that follow come to the last only if those two are balances.
  private mutating func findLinesBySum(_ words: [Words]) {
    guard rows.count > 2, rows.allSatisfy({ $0.role == nil }),
      let order = BalanceChain.orders(of: rows.indices.map { link(at: $0) }).first,
      let first = order.min(by: { $0.day < $1.day })?.index,
      let last = order.reversed().max(by: { $0.day < $1.day })?.index
    else { return }
    let total = order.reduce(0) { $0 &+ $1.flow }
    let hasCommonWord = words[first].each.contains { !$0.isFiller && words[last].each.contains($0) }
    let areAlike = hasCommonWord && words[first] != words[last]
    guard first != last, rows[last].amount.minor != 0, total == 2 * rows[last].amount.minor,
      rows[last].balance ?? rows[last].amount.minor == rows[last].amount.minor,
      rows[first].amount != rows[last].amount, areAlike || rows.count - 2 >= Self.rowsBeyondChance
    else { return }
    lines = [first: .opening, last: .closing]
  }

  private func link(at index: Int) -> BalanceChain.Link {
    let row = rows[index]
    let day = (row.bookingDay ?? row.day).number
    guard lines[index] == nil else {
      let figure = row.amount.minor == 0 ? nil : row.amount.minor
      return BalanceChain.Link(day: day, balance: row.balance ?? figure, index: index)
    }
    return BalanceChain.Link(day: day, flow: row.amount.minor, balance: row.balance, index: index)
  }

  private struct Verdict {
    var opening: Money?
    var closing: Money?
    var isProven = false
    var remarks: [Remark] = []
  }

  /// A wallet keeps a balance for each currency. The statement's own is that of its first row.
  private func verdict() -> Verdict {
    var verdict = Verdict(opening: statement.opening, closing: statement.closing)
    let hasBalances = !lines.isEmpty || rows.contains { $0.balance != nil }
    guard hasBalances || (statement.opening ?? statement.closing) != nil else { return verdict }
    let groups = Dictionary(grouping: rows.indices) { rows[$0].amount.currency }
    let main = (statement.opening ?? statement.closing)?.currency ?? groups.max { $0.value.count < $1.value.count }?.key
    for (currency, indices) in groups.sorted(by: { $0.key < $1.key }) {
      let chain = chain(of: indices, isMain: currency == main)
      func money(_ minor: Int?) -> Money? { minor.flatMap { $0.magnitude < Money.limit ? Money($0, currency) : nil } }
      let flow = indices.reduce(0) { $0 &+ link(at: $1).flow }
      let addsUp = chain.steps > 0 && chain.opening.map { $0 &+ flow } == chain.closing
      if !addsUp, let gap = chain.firstBreak, let stated = money(gap.stated), let found = money(gap.found) {
        verdict.remarks.append(.balanceDiffers(gap.index.map { rows[$0].place }, stated: stated, found: found))
      }
      guard currency == main else { continue }
      let isTrusted = addsUp || chain.mostlyHolds || chain.steps <= 1
      verdict.opening = isTrusted ? money(chain.opening) : nil
      verdict.closing = isTrusted ? money(chain.closing) : nil
      verdict.isProven = addsUp
      if addsUp, let opening = verdict.opening, let closing = verdict.closing {
        verdict.remarks.append(.balanceAgrees(from: opening, to: closing))
      }
    }
    return verdict
  }

  /// A file with one opening and one closing line may put them anywhere. Any more stand where they apply.
  private func chain(of indices: [Int], isMain: Bool) -> BalanceChain {
    func only(_ line: BalanceLine) -> Int? {
      let found = indices.filter { lines[$0] == line }
      return found.count == 1 ? found[0] : nil
    }
    let first = only(.opening)
    let last = only(.closing)
    let opening = first.map { link(at: $0).balance ?? 0 } ?? (isMain ? statement.opening?.minor : nil)
    let closing = last.map { link(at: $0).balance ?? 0 } ?? (isMain ? statement.closing?.minor : nil)
    return BalanceChain(indices.filter { $0 != first && $0 != last }.map(link), opening: opening, closing: closing)
  }
}
