import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  private static let spokenLimits = 5

  func title(_ limit: Limit) -> String {
    (limit.coversEverything ? Say.everything : excerpt(limit.name))
      + (limit.scope.map { " " + Say.inGroup(group: groupName($0)) } ?? "")
  }

  /// What an expense leaves. A lone limit needs no name until it runs low.
  func sentence(_ note: BudgetNote) -> String? {
    let sentences = note.limits.prefix(Self.spokenLimits).map { standing in
      let (amount, name, until) = terms(standing)
      if standing.left.minor < 0 { return Say.limitOver(amount: amount, name: name, until: until) }
      if standing.isNearEnd { return Say.limitNearEnd(amount: amount, name: name, until: until) }
      return note.limits.count == 1 ? Say.limitLeft(amount: amount, until: until) : left(standing)
    }
    return sentences.isEmpty ? nil : Passage(sentences.joined(separator: " "), uncounted(note.limits)).said
  }

  func left(_ standing: LimitStanding) -> String {
    let (amount, name, until) = terms(standing)
    return (standing.left.minor < 0 ? Say.limitIsOver : Say.limitLeftFor)(amount, name, until)
  }

  func limitSet(_ standing: LimitStanding) -> Passage {
    let limit = standing.limit
    let size = money(limit.amount) + " " + (limit.renewal.map(rate) ?? Say.limitInAll)
    let (amount, _, until) = terms(standing)
    return Passage(
      Say.limitSet(name: title(limit), terms: size + (limit.rollsOver ? ", " + Say.limitRollsOver : "")),
      standing.left.minor < 0 ? left(standing) : Say.limitLeft(amount: amount, until: until), uncounted([standing]))
  }

  /// Each limit as a bar of what is left.
  func bars(_ standings: [LimitStanding]) -> Passage {
    guard !standings.isEmpty else { return Passage(Say.noLimits) }
    let isWide = screen.width ?? 80 >= 80
    var table = Table(.shrinking, .left, .right, .shrinking, .right)
    for standing in standings {
      let (amount, name, until) = terms(standing)
      let tint: Line.Tint = standing.left.minor < 0 ? .red : standing.isNearEnd ? .yellow : .green
      let width = isWide ? 10 : 5
      let whole = max(1, standing.available.minor, standing.left.minor)
      let filled = (max(0, standing.left.minor) * width + whole - 1) / whole
      let (full, empty) = screen.hasUnicode ? ("█", "░") : ("#", ".")
      table.add(
        Line(name.sentenceCased),
        Line(String(repeating: full, count: filled), tint)
          + Line(String(repeating: empty, count: width - filled), .dim),
        Line((standing.left.minor < 0 ? Say.limitCellOver : Say.limitCellLeft)(amount), tint),
        Line(Say.limitCellOf(amount: money(standing.available)) + until, .dim),
        Line(isWide ? daily(standing).map { Say.limitCellDaily(amount: money($0)) } ?? "" : ""))
    }
    let more = standings.count - Self.spokenLimits
    let said = Passage(
      standings.prefix(Self.spokenLimits).map(left).joined(separator: " "),
      more > 0 ? Say.limitsMore(count: more) : nil,
      standings.count == 1 ? daily(standings[0]).map { Say.limitAllows(amount: money($0)) } : nil, uncounted(standings))
    return Passage(said: said.said, shown: table.lines(on: screen) + (uncounted(standings)?.lines ?? []))
  }

  func verdict(_ standings: [LimitStanding], _ spendable: SpendingMoney?) -> Passage {
    let lefts = standings.map(\.left) + [spendable?.left].compactMap { $0 }
    guard !lefts.isEmpty else { return Passage(Say.affordUnknown) }
    let limits = standings.map { standing in
      let (amount, name, until) = terms(standing)
      return (standing.left.minor < 0 ? Say.affordExceeds : Say.affordLeaves)(amount, name, until)
    }
    return Passage(
      lefts.allSatisfy { $0.minor >= 0 } ? Say.affordYes : Say.affordNo,
      limits.isEmpty ? nil : limits.joined(separator: " "),
      spendable.map {
        ($0.left.minor < 0 ? Say.affordLeavesShort : Say.affordLeavesSpending)(money($0.left.magnitude), end($0))
      },
      uncounted(standings))
  }

  func passage(_ sum: SpendingMoney) -> Passage {
    let head =
      sum.left.minor < 0
      ? Say.spendableShort(amount: money(sum.left.magnitude), day: end(sum))
      : Say.spendable(amount: money(sum.left), day: end(sum), daily: money(daily(sum.left, until: sum.span.upperBound)))
    let remarks = [
      sum.unknown.isEmpty ? nil : Say.spendableUnknown(names: list(sum.unknown.map(excerpt))),
      sum.uncounted.isEmpty ? nil : Say.notCounted(amounts: money(sum.uncounted)),
      sum.endsAtPayday ? nil : Say.spendableNoPayday,
    ].compactMap { $0 }
    var table = Table(.left, .left, .right)
    table.add("", Line(Say.rowIncome), Line(money(sum.income)))
    for (name, amount) in [(Say.rowBills, sum.bills), (Say.rowSavings, sum.savings), (Say.rowSpent, sum.spent)] {
      table.add("-", Line(name), Line(money(amount)))
    }
    table.add("=", Line(Say.rowLeft, .bold), Line(money(sum.left), sum.left.minor < 0 ? .red : .green))
    let spoken = Say.spendableSum(
      income: money(sum.income), bills: money(sum.bills), savings: money(sum.savings), spent: money(sum.spent))
    return Passage(
      said: ([head, spoken] + remarks).joined(separator: " "),
      shown: [Line(head)] + table.lines(on: screen) + remarks.map { Line($0) })
  }

  /// What may be spent on each day that is left, today included.
  func daily(_ standing: LimitStanding) -> Money? {
    guard let last = standing.span?.upperBound, last > context.today, standing.left.minor > 0 else { return nil }
    return daily(standing.left, until: last)
  }

  private func daily(_ left: Money, until last: Day) -> Money {
    Money(left.minor / max(1, context.today.distance(to: last) + 1), left.currency)
  }

  private func end(_ sum: SpendingMoney) -> String {
    sum.endsAtPayday ? Say.payday(day: date(sum.span.upperBound + 1)) : date(sum.span.upperBound)
  }

  private func terms(_ standing: LimitStanding) -> (amount: String, name: String, until: String) {
    let until = standing.span.map { span in
      let (from, to, today) = (span.lowerBound, span.upperBound, context.today)
      let isCalendar =
        from == to || (from, to) == (today.startOfWeek, today.startOfWeek + 6)
        || (from, to) == (today.startOfMonth, today.endOfMonth)
        || from.parts.month == 1 && from == from.startOfMonth && to == from.adding(months: 12) - 1
      return " " + ((isCalendar ? when(Period(span)) : nil) ?? Say.untilDay(day: date(to)))
    }
    return (money(standing.left.magnitude), title(standing.limit), until ?? "")
  }

  private func uncounted(_ standings: [LimitStanding]) -> String? {
    standings.first { !$0.uncounted.isEmpty }.map { Say.notCounted(amounts: money($0.uncounted)) }
  }

  private func rate(_ renewal: Recurrence) -> String {
    switch renewal.named {
    case .day: Say.perDay
    case .week: Say.perWeek
    case .fortnight: Say.perFortnight
    case .month: Say.perMonth
    case .quarter: Say.perQuarter
    case .year: Say.perYear
    case nil: every(renewal)
    }
  }
}
