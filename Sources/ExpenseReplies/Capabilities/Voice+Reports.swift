import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  func passage(_ outcome: ReportOutcome) -> Passage {
    switch outcome {
    case .list(let scope, let entries, let count):
      guard !entries.isEmpty else { return Passage(Say.listedNone(scope: words(scope))) }
      let said =
        count > entries.count
        ? Say.listedSome(shown: entries.count, count: count, scope: words(scope))
        : Say.listed(count: count, scope: words(scope))
      return Passage(said: said, shown: table(entries) + (count > entries.count ? [Line(said, .dim)] : []))
    case .spending(let scope, let totals): return Passage(Say.spent(amount: money(totals), scope: words(scope)))
    case .cost(let summary):
      return Passage(Say.groupCost(group: groupName(summary.group), amount: money(summary.total)))
    case .outlay(let person, var scope, let totals):
      scope.person = nil
      return Passage(Say.personPaid(person: name(person).sentenceCased, amount: money(totals), scope: words(scope)))
    }
  }

  func action(_ outcome: ReportOutcome) -> JSON {
    func scoped(_ type: String, _ scope: Scope, _ rest: JSON) -> JSON {
      let head: JSON = [
        "type": JSON(type), "from": JSON(scope.period.from), "to": JSON(scope.period.to), "topic": JSON(scope.topic),
      ]
      return .object(head.members + rest.members)
    }
    return switch outcome {
    case .list(let scope, let entries, _): scoped("list", scope, ["entries": .array(entries.map(json))])
    case .spending(let scope, let totals): scoped("spending", scope, ["totals": json(totals: totals)])
    case .cost(let summary): json(summary)
    case .outlay(let person, let scope, let totals):
      scoped("paid.status", scope, ["person": JSON(properName(person)), "totals": json(totals: totals)])
    }
  }

  /// " on coffee in Flat this month", with its leading space.
  private func words(_ scope: Scope) -> String {
    [
      scope.topic.map { Say.onTopic(topic: $0) }, scope.person.map { Say.withPerson(person: name($0)) },
      scope.group.map { Say.inGroup(group: groupName($0)) }, when(scope.period),
    ].compactMap { $0 }.map { " " + $0 }.joined()
  }
}
