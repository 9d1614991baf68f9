import ExpenseActions
import ExpenseModel

extension Voice {
  func action(_ outcome: ReportOutcome) -> JSON {
    switch outcome {
    case .list(let scope, let entries, let count):
      scoped("list", scope, ["count": JSON(count), "entries": .array(entries.map(json))])
    case .longList(let scope, let list): scoped("list", scope, ["count": JSON(list.count), "entries": []])
    case .ranking(let scope, let entries, _): scoped("list", scope, ["entries": .array(entries.map(json))])
    case .latest(let scope, let entry): scoped("list", scope, ["entries": .array(entry.map { [json($0)] } ?? [])])
    case .spending(let scope, let tally): scoped("spending", scope, ["totals": json(tally, scope)])
    case .count(let scope, let count, let tally):
      scoped("spending", scope, ["totals": json(tally, scope), "count": JSON(count)])
    case .cost(let scope, let whole, let own):
      scoped("spending", scope, ["totals": json(own, scope), "group_totals": json(whole, scope)])
    case .average(let scope, let total, let each, let unit):
      scoped(
        "spending", scope,
        ["totals": json(total, scope), "average": json(each, scope), "per": JSON(unit?.rawValue ?? "entry")])
    case .comparison(let scope, let tally, let period, let other):
      scoped(
        "spending", scope,
        [
          "totals": json(tally, scope),
          "against": ["from": JSON(period.from), "to": JSON(period.to), "totals": json(other, scope)],
        ])
    case .breakdown(let breakdown):
      scoped(
        breakdown.isIncome ? "income.status" : "spending", breakdown.scope,
        ["totals": json(breakdown.side(breakdown.total), breakdown.scope), "parts": parts(breakdown)])
    case .earned(let scope, let tally): scoped("income.status", scope, ["totals": json(tally, scope)])
    case .leftover(let scope, let flow):
      scoped(
        "leftover.status", scope,
        ["totals": json(flow.leftover, scope), "earned": json(flow.earned, scope), "spent": json(flow.spent, scope)])
    case .outlay(let person, let scope, let tally):
      scoped("paid.status", scope, ["person": JSON(properName(person)), "totals": json(tally, scope)])
    case .overview(let today, let month, let balance):
      scoped(
        "overview.status", month.scope,
        [
          "today": json(today, month.scope), "spent": json(month.total.spent, month.scope),
          "earned": json(month.total.earned, month.scope), "parts": parts(month), "transfers": json(balance.owings),
        ])
    case .page(let path, _): ["type": "export", "path": JSON(path)]
    }
  }

  private func scoped(_ type: String, _ scope: Scope, _ rest: JSON) -> JSON {
    let head: JSON = [
      "type": JSON(type), "from": JSON(scope.period.from), "to": JSON(scope.period.to),
      "topic": JSON(scope.topic ?? scope.tag), "group": json(group: scope.group),
    ]
    return .object(head.members + rest.members)
  }

  private func json(_ tally: Tally, _ scope: Scope) -> JSON {
    json(totals: scope.currency == nil ? tally.amounts : tally.converted)
  }

  private func parts(_ breakdown: Breakdown) -> JSON {
    let scope = breakdown.scope
    return .array(
      breakdown.parts.compactMap { key, flow in
        let totals = json(breakdown.side(flow), scope)
        switch key {
        case .name(let name):
          return breakdown.side(flow).count == 0 ? nil : ["name": name.isEmpty ? .null : JSON(name), "totals": totals]
        case .days(let period):
          return [
            "from": JSON(period.from), "to": JSON(period.to), "totals": totals, "earned": json(flow.earned, scope),
          ]
        }
      })
  }
}
