import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  private static let longestBar = 30
  private static let namedRows = 25
  private static let overviewRows = 5

  /// A breakdown as bars, and as a sentence that names its largest parts.
  func chart(_ breakdown: Breakdown) -> Passage {
    let (scope, total) = (breakdown.scope, breakdown.side(breakdown.total))
    guard breakdown.total.spent.count + breakdown.total.earned.count > 0 else { return nothing(in: scope) }
    let heading = breakdown.isIncome ? earned(total, scope) : spent(total, scope)
    let largest = breakdown.parts.filter { !breakdown.side($0.flow).converted.isEmpty }
      .sorted { breakdown.side($0.flow).worth > breakdown.side($1.flow).worth }.prefix(3)
      .map { label($0.key, breakdown.axis, isShort: false) + " " + plain(breakdown.side($0.flow).converted) }
    let notes = caveats(breakdown.total.spent, breakdown.total.earned, namingMissing: true)
    return Passage(
      said: Passage(heading, largest.isEmpty ? nil : Say.largestParts(parts: list(largest)), notes).said,
      shown: [Line(heading)] + bars(breakdown, rows: Self.namedRows) + (notes.map { [Line($0, .dim)] } ?? []))
  }

  func overview(_ today: Tally, _ month: Breakdown, _ balance: Balance) -> Passage {
    let (scope, flow) = (month.scope, month.total)
    var table = Table(.left, .right)
    table.add(Line(Say.spentToday), Line(plain(today.converted)))
    table.add(Line(Say.spentHeading + words(scope)), Line(plain(flow.spent.converted)))
    if flow.earned.count > 0 {
      table.add(Line(Say.earnedHeading + words(scope)), Line(plain(flow.earned.converted), .green))
      table.add(Line(Say.leftHeading), Line(plain(flow.leftover.converted)))
    }
    let debts = passage(BalanceOutcome.balance(balance))
    let debtLines = debts.shown ?? [Line(debts.said)]
    let more = debtLines.count - Self.overviewRows
    let notes = caveats(flow.spent, flow.earned, namingMissing: true).map { [Line($0, .dim)] } ?? []
    let blocks = [
      table.lines(on: screen) + notes, bars(month, rows: Self.overviewRows),
      more > 1 ? debtLines.prefix(Self.overviewRows) + [Line(Say.andMore(count: more), .dim)] : debtLines,
    ]
    let said = Say.overviewSaid(today: plain(today.converted), month: plain(flow.spent.converted), scope: words(scope))
    return Passage(said: said + " " + debts.said, shown: Array(blocks.filter { !$0.isEmpty }.joined(separator: [""])))
  }

  private func bars(_ breakdown: Breakdown, rows limit: Int) -> [Line] {
    var rows: [(label: String, tally: Tally, isIncome: Bool)] = []
    for (key, flow) in breakdown.parts {
      let name = label(key, breakdown.axis, isShort: true)
      guard case .time = breakdown.axis else {
        guard case let side = breakdown.side(flow), side.count > 0 else { continue }
        if rows.count > limit {
          rows[limit] = (Say.everythingElse, rows[limit].tally.adding(side), breakdown.isIncome)
        } else {
          rows.append((name, side, breakdown.isIncome))
        }
        continue
      }
      let hasSpendingRow = flow.spent.count > 0 || flow.earned.count == 0
      if hasSpendingRow { rows.append((name, flow.spent, false)) }
      if flow.earned.count > 0 { rows.append((hasSpendingRow ? "" : name, flow.earned, true)) }
    }
    let hasBothSides = Set(rows.map(\.isIncome)).count > 1
    let amounts = rows.map { row in
      row.tally.converted.map { (row.isIncome && hasBothSides ? "+" : "") + plain($0) }.joined(separator: ", ")
    }
    let taken = min(24, rows.map(\.label.displayWidth).max() ?? 0) + (amounts.map(\.displayWidth).max() ?? 0) + 6
    let room = max(4, min(Self.longestBar, (screen.width ?? 80) - taken))
    // One payday would flatten a month of spending, so each side has its own scale.
    let peaks = [false, true].map { side in rows.filter { $0.isIncome == side }.map(\.tally.worth).max() ?? 0 }
    var table = Table(.shrinking, .right, .left)
    for (row, amount) in zip(rows, amounts) {
      let (worth, peak) = (Int128(row.tally.worth), Int128(peaks[row.isIncome ? 1 : 0]))
      let length = worth <= 0 ? 0 : max(1, Int((worth * Int128(room) + peak / 2) / peak))
      let mark = row.isIncome ? (screen.hasUnicode ? "▒" : "+") : screen.hasUnicode ? "█" : "#"
      table.add(
        Line(row.label), Line(amount), Line(String(repeating: mark, count: length), row.isIncome ? .green : .red))
    }
    return table.lines(on: screen)
  }

  func label(_ key: Breakdown.Key, _ axis: Breakdown.Axis, isShort: Bool) -> String {
    func short(_ name: String) -> String { isShort ? String(name.prefix(3)) : name }
    switch key {
    case .name(let name):
      return !name.isEmpty ? name : axis == .grouping(.group) ? Say.personal : Say.uncategorised
    case .days(let period):
      guard let from = period.from, let to = period.to else { return "" }
      let (year, month, day) = from.parts
      switch period.months {
      case 12: return String(year)
      case 1: return "\(short(monthName(month))) \(year)"
      case .some: return "\(short(monthName(month)))-\(short(monthName(to.parts.month))) \(year)"
      case nil:
        guard isShort else { return from == to ? date(from) : Say.weekOf(day: date(from)) }
        return (from == to ? short(weekdayName(from)) + " " : "") + (day < 10 ? " " : "")
          + Say.dayFirst(day: day, month: short(monthName(month)))
          + (year == context.today.parts.year ? "" : " \(year)")
      }
    }
  }
}
