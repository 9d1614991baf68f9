import ExpenseActions
import ExpenseModel
import Grammars

/// Breakdowns and the overview, as bars and as sentences.
struct ChartText {
  let voice: Voice

  private static let namedRows = 25
  private static let overviewRows = 5
  private static let spokenParts = 3

  /// A breakdown as bars, and as a sentence that names its largest parts.
  func chart(_ breakdown: Breakdown) -> Passage {
    let scope = ScopeText(voice: voice, scope: breakdown.scope)
    let total = breakdown.total
    guard total.spent.count + total.earned.count > 0 else { return scope.nothingFound }
    let heading = breakdown.isIncome ? scope.earned(total.earned) : scope.spent(total.spent)
    let notes = voice.caveats(total.spent, total.earned, namingMissing: true)
    var lines = [Line(heading)] + bars(breakdown, limit: breakdown.shownCount ?? Self.namedRows)
    if let notes { lines.append(Line(notes, .dim)) }
    return Passage(said: Passage(heading, largestParts(breakdown), notes).said, shown: lines)
  }

  func overview(_ today: Tally, _ month: Breakdown, _ balance: Balance) -> Passage {
    let scope = ScopeText(voice: voice, scope: month.scope).words
    let debts = BalanceText(voice: voice).passage(balance)
    let blocks = [totals(today, month.total, scope), bars(month, limit: Self.overviewRows), firstLines(of: debts)]
    let lines = blocks.filter { !$0.isEmpty }.joined(separator: [Line("")])
    let said = Say.overviewSaid(
      today: voice.plain(today.converted), month: voice.plain(month.total.spent.converted), scope: scope)
    return Passage(said: said + " " + debts.said, shown: Array(lines))
  }

  private func largestParts(_ breakdown: Breakdown) -> String? {
    let parts = breakdown.parts.map { (key: $0.key, tally: breakdown.side($0.flow)) }
    let ranked = parts.filter { !$0.tally.converted.isEmpty }.sorted { $0.tally.worth > $1.tally.worth }
    let labels = ChartLabels(voice: voice)
    let largest = ranked.prefix(Self.spokenParts).map { key, tally in
      labels.spoken(key, on: breakdown.axis) + " " + voice.plain(tally.converted)
    }
    return largest.isEmpty ? nil : Say.largestParts(parts: voice.list(largest))
  }

  private func totals(_ today: Tally, _ month: Flow, _ scope: String) -> [Line] {
    var table = Table(.left, .right)
    table.add(Line(Say.spentToday), Line(voice.plain(today.converted)))
    table.add(Line(Say.spentHeading + scope), Line(voice.plain(month.spent.converted)))
    if month.earned.count > 0 {
      table.add(Line(Say.earnedHeading + scope), Line(voice.plain(month.earned.converted), .green))
      table.add(Line(Say.leftHeading), Line(voice.plain(month.leftover.converted)))
    }
    var lines = table.lines(on: voice.screen)
    if let notes = voice.caveats(month.spent, month.earned, namingMissing: true) { lines.append(Line(notes, .dim)) }
    return lines
  }

  private func firstLines(of passage: Passage) -> [Line] {
    let lines = passage.shown ?? [Line(passage.said)]
    let more = lines.count - Self.overviewRows
    guard more > 1 else { return lines }
    return lines.prefix(Self.overviewRows) + [Line(Say.andMore(count: more), .dim)]
  }

  private func bars(_ breakdown: Breakdown, limit: Int) -> [Line] {
    let rows: [Row] =
      switch breakdown.axis {
      case .time: rowsOverTime(breakdown)
      case .grouping: rowsByName(breakdown, limit: limit)
      }
    let hasBothSides = Set(rows.map(\.isIncome)).count > 1
    let bars = rows.map { row in
      let sign = row.isIncome && hasBothSides ? "+" : ""
      let amount = row.tally.converted.map { sign + voice.plain($0) }.joined(separator: ", ")
      return BarChart.Bar(label: row.label, amount: amount, size: row.tally.worth, isIncome: row.isIncome)
    }
    return BarChart(bars: bars).lines(on: voice.screen)
  }

  /// Every period has a row, and a second if it has both spending and income.
  private func rowsOverTime(_ breakdown: Breakdown) -> [Row] {
    var rows: [Row] = []
    for (key, flow) in breakdown.parts {
      var label = ChartLabels(voice: voice).short(key, on: breakdown.axis)
      if flow.spent.count > 0 || flow.earned.count == 0 {
        rows.append(Row(label: label, tally: flow.spent, isIncome: false))
        label = ""
      }
      if flow.earned.count > 0 { rows.append(Row(label: label, tally: flow.earned, isIncome: true)) }
    }
    return rows
  }

  /// The names past the limit share one last row.
  private func rowsByName(_ breakdown: Breakdown, limit: Int) -> [Row] {
    var rows: [Row] = []
    for (key, flow) in breakdown.parts {
      let tally = breakdown.side(flow)
      guard tally.count > 0 else { continue }
      if rows.count > limit {
        rows[limit] = Row(
          label: Say.everythingElse, tally: rows[limit].tally.adding(tally), isIncome: breakdown.isIncome)
      } else {
        let label = ChartLabels(voice: voice).short(key, on: breakdown.axis)
        rows.append(Row(label: label, tally: tally, isIncome: breakdown.isIncome))
      }
    }
    return rows
  }

  private struct Row {
    let label: String
    let tally: Tally
    let isIncome: Bool
  }
}
