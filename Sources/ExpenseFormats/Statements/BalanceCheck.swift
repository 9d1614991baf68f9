import ExpenseModel

/// Takes the rows that are only balances out of a statement, and checks the rest against all the balances that it has.
struct BalanceCheck {
  /// With so many rows between them, two rows that add up like balances are no accident.
  private static let rowsBeyondChance = 4

  private static let mostTotals = 3

  private let statement: Statement
  private var lines: [Int: BalanceLine] = [:]
  private var totals: Set<Int> = []
  private var wrongTotal: Int?
  /// Rows that the balance shows to have moved nothing, as a payment that failed does.
  private var idle: Set<Int> = []

  /// `words` are those of each row's text.
  static func run(on statement: inout Statement, words: [Words]) -> Set<Int> {
    var check = BalanceCheck(statement: statement)
    check.findLines(words)
    check.findTotals(words)
    let verdict = check.verdictWithoutIdleRows()
    func places(_ indices: some Sequence<Int>) -> [FilePlace] { indices.sorted().map { check.rows[$0].place } }
    statement.opening = verdict.opening
    statement.closing = verdict.closing
    statement.remarks += verdict.remarks + places(check.lines.keys).map(Remark.balanceLine)
    statement.remarks += places(check.totals).map(Remark.leftOut) + places(check.idle).map(Remark.notBooked)
    if !check.totals.isEmpty { statement.remarks.append(.totalsAgree) }
    if let index = check.wrongTotal {
      let row = statement.rows[index]
      let sum = check.rows.indices.reduce(0) { $0 &+ check.link(at: $1).flow }
      let found = Money(Int(clamping: sum.magnitude), row.amount.currency)
      statement.remarks.append(.totalDiffers(row.place, person: nil, stated: row.amount.magnitude, found: found))
      check.totals.insert(index)
    }
    return check.totals.union(check.idle).union(check.lines.keys)
  }

  private var rows: [StatementRow] { statement.rows }

  private mutating func findLines(_ words: [Words]) {
    for index in rows.indices where rows[index].role == nil {
      guard let line = BalanceLine(words[index]) else { continue }
      let row = rows[index]
      let movesBalance = row.amount.minor != 0 && row.balance.map { abs($0) != abs(row.amount.minor) } == true
      if line == .opening || !movesBalance { lines[index] = line }
    }
    if !lines.isEmpty, !verdict().isProven { doubtLines(words) }
    if lines.isEmpty, statement.opening == nil, statement.isFromBank { findLinesBySum(words) }
  }

  /// With nothing to bear it out, money going out is a payment unless it stands where a balance would: "final balance"
  /// is also what is paid for a holiday.
  private mutating func doubtLines(_ words: [Words]) {
    let days = rows.indices.filter { lines[$0] == nil }.map { rows[$0].day }
    let first = days.min()
    let last = days.max()
    for (index, line) in lines where rows[index].amount.minor < 0 {
      let day = rows[index].day
      let isAtStart = line != .closing && day <= first ?? day
      let isAtEnd = line != .opening && day >= last ?? day
      if BalanceLine.mayBeShop(words[index]) || !(isAtStart || isAtEnd) { lines[index] = nil }
    }
  }

  /// In any language, the first row and all that follow come to the last only if those two are balances.
  private mutating func findLinesBySum(_ words: [Words]) {
    guard rows.count > 2, rows.allSatisfy({ $0.role == nil }),
      let order = BalanceChain.orders(of: rows.indices.map { link(at: $0) }).first,
      let first = order.min(by: { $0.day < $1.day })?.index,
      let last = order.reversed().max(by: { $0.day < $1.day })?.index
    else { return }
    let total = order.reduce(0) { $0 &+ $1.flow }
    let closing = rows[last].amount.minor
    guard first != last, closing != 0, total == 2 * closing, rows[last].balance ?? closing == closing,
      rows[first].amount != rows[last].amount
    else { return }
    let between = rows.indices.filter { $0 != first && $0 != last }
    let areAlike = words[first].each.contains { word in
      !word.isFiller && words[last].each.contains(word) && !between.contains { words[$0].each.contains(word) }
    }
    let isBeyondChance = between.count >= Self.rowsBeyondChance && !closing.isMultiple(of: 10)
    guard (areAlike && words[first] != words[last]) || isBeyondChance else { return }
    lines = [first: .opening, last: .closing]
  }

  /// The last rows are totals if each is the sum of the others, or of those that go one way; and if they say so, or
  /// the balances add up only without them.
  private mutating func findTotals(_ words: [Words]) {
    let moves = rows.indices.filter { lines[$0] == nil && rows[$0].amount.minor != 0 }
    for count in (1...Self.mostTotals).reversed() where moves.count > count + 1 {
      let flows = moves.dropLast(count).map { rows[$0].amount.minor }
      let sums = [flows, flows.filter { $0 < 0 }, flows.filter { $0 > 0 }].map { $0.reduce(0, &+).magnitude }
      let last = moves.suffix(count)
      guard last.allSatisfy({ sums.contains(rows[$0].amount.minor.magnitude) }), !verdict().isProven else { continue }
      totals = Set(last)
      if last.allSatisfy({ BalanceLine.isTotal(words[$0]) }) || verdict().isProven { return }
      totals = []
    }
    // A last line that says no more than that, and is larger than any row, is a total that is wrong.
    guard let last = moves.last, moves.count > 1, words[last].each.count == 1, BalanceLine.isTotal(words[last]),
      rows[last].balance == nil,
      moves.dropLast().allSatisfy({ abs(rows[$0].amount.minor) <= abs(rows[last].amount.minor) })
    else { return }
    wrongTotal = last
  }

  private mutating func verdictWithoutIdleRows() -> Verdict {
    let whole = verdict()
    guard !whole.remarks.isEmpty, !whole.isProven else { return whole }
    for order in BalanceChain.orders(of: rows.indices.map { link(at: $0) }) {
      let still = zip(order, order.dropFirst()).filter { $1.flow != 0 && $1.balance != nil && $1.balance == $0.balance }
      idle = Set(still.map(\.1.index))
      if !idle.isEmpty, idle.count * 2 < rows.count, case let rest = verdict(), rest.isProven { return rest }
    }
    idle = []
    return whole
  }

  private func link(at index: Int) -> BalanceChain.Link {
    let row = rows[index]
    let day = (row.bookingDay ?? row.day).number
    guard !totals.contains(index), !idle.contains(index), index != wrongTotal else {
      return BalanceChain.Link(day: day, index: index)
    }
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

  /// A wallet keeps a balance for each currency. The statement's own is that of most rows, or else of the first.
  private func verdict() -> Verdict {
    var verdict = Verdict(opening: statement.opening, closing: statement.closing)
    let hasBalances = !lines.isEmpty || rows.contains { $0.balance != nil }
    guard hasBalances || (statement.opening ?? statement.closing) != nil else { return verdict }
    let groups = Dictionary(grouping: rows.indices) { rows[$0].amount.currency }
    let usual = groups.max { ($0.value.count, $1.value[0]) < ($1.value.count, $0.value[0]) }?.key
    let main = (statement.opening ?? statement.closing)?.currency ?? usual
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
      verdict.isProven = addsUp && !chain.hasLooseEnd
      if verdict.isProven, let opening = verdict.opening, let closing = verdict.closing {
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
