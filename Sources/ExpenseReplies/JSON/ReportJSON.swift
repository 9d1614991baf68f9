import ExpenseActions
import ExpenseModel

/// The fields of lists, sums and charts.
struct ReportJSON {
  let terms: JSONTerms

  func fields(of outcome: ReportOutcome) -> JSON {
    guard let scope = outcome.scope else { return findings(of: outcome) }
    let narrowing: JSON = [
      "from": JSON(scope.period.from),
      "to": JSON(scope.period.to),
      "topic": JSON(scope.subject),
      "group": terms.group(scope.group),
    ]
    return narrowing.followed(by: findings(of: outcome))
  }

  private func findings(of outcome: ReportOutcome) -> JSON {
    switch outcome {
    case .list(let scope, let entries, let count):
      let sums: JSON = scope.listTotal.map { ["totals": totals($0, scope)] } ?? [:]
      return sums.followed(by: ["count": JSON(count), "entries": terms.entries(entries)])
    // `Reply.writeJSON` fills the gap, a page at a time.
    case .longList(_, let list): return ["count": JSON(list.count), "entries": []]
    case .ranking(_, let entries, _): return ["entries": terms.entries(entries)]
    case .latest(_, let entry?): return ["entries": terms.entries([entry])]
    case .latest(_, nil): return ["entries": []]
    case .spending(let scope, let tally), .earned(let scope, let tally): return ["totals": totals(tally, scope)]
    case .count(let scope, let count, let tally): return ["totals": totals(tally, scope), "count": JSON(count)]
    case .cost(let scope, let whole, let own):
      return ["totals": totals(own, scope), "group_totals": totals(whole, scope)]
    case .average(let scope, let total, let average, let unit):
      let per = unit?.rawValue ?? "entry"
      return ["totals": totals(total, scope), "average": totals(average, scope), "per": .string(per)]
    case .comparison(let scope, let tally, let period, let other):
      return ["totals": totals(tally, scope), "against": sum(other, during: period, scope)]
    case .breakdown(let breakdown):
      return ["totals": JSON(totals: breakdown.amounts(of: breakdown.total)), "parts": parts(of: breakdown)]
    case .leftover(let scope, let flow):
      return [
        "totals": totals(flow.leftover, scope),
        "earned": totals(flow.earned, scope),
        "spent": totals(flow.spent, scope),
      ]
    case .outlay(let person, let scope, let tally):
      return ["person": terms.person(person), "totals": totals(tally, scope)]
    case .overview(let today, let month, let balance):
      return [
        "today": totals(today, month.scope),
        "spent": totals(month.total.spent, month.scope),
        "earned": totals(month.total.earned, month.scope),
        "parts": parts(of: month),
        "transfers": terms.payments(balance.owings),
      ]
    case .page(let path, _): return ["path": .string(path)]
    }
  }

  private func totals(_ tally: Tally, _ scope: Scope) -> JSON { JSON(totals: scope.amounts(of: tally)) }

  private func sum(_ tally: Tally, during period: Period, _ scope: Scope) -> JSON {
    ["from": JSON(period.from), "to": JSON(period.to), "totals": totals(tally, scope)]
  }

  private func parts(of breakdown: Breakdown) -> JSON {
    let scope = breakdown.scope
    let parts = breakdown.listedParts.map { key, flow -> JSON in
      let tally = breakdown.side(flow)
      switch key {
      case .name(let name): return ["name": name.isEmpty ? .null : .string(name), "totals": totals(tally, scope)]
      case .days(let period):
        return sum(tally, during: period, scope).followed(by: ["earned": totals(flow.earned, scope)])
      }
    }
    return .array(parts)
  }
}
