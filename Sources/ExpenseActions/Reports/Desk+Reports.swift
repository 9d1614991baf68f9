import ExpenseModel
import ExpenseStore
import IntentParser

package enum ReportOutcome: Sendable {
  case list(Scope, [Entry], of: Int)
  case spending(Scope, [Money])
  case cost(Summary)
  case outlay(Identifier, Scope, [Money])
}

/// What a question was narrowed to.
package struct Scope: Sendable {
  package var period: Period
  package var topic: String?
  package var group: Identifier?
  package var person: Identifier?
}

extension Desk {
  func report(_ intent: ReportIntent) throws -> ReportOutcome {
    let scope = Scope(
      period: try period(intent.period), topic: intent.topic, group: try intent.group.map { try group($0).id },
      person: try intent.people.first.map { try person($0, strangers: .refuse) })
    var filter = EntryFilter()
    (filter.period, filter.words, filter.person) = (scope.period, scope.topic?.searchWords ?? [], scope.person)
    filter.pool = scope.group.map { .group($0) }
    switch intent.action {
    case .list:
      let entries = try books.entries(filter, .newestFirst, limit: intent.count ?? (intent.wantsAll ? nil : 20))
      return .list(scope, entries.reversed(), of: try books.count(filter))
    case .cost: return .cost(try summary(of: scope.group ?? roster.groups[0].id, during: scope.period))
    case .spending, .outlay:
      filter.kinds = [.expense, .refund]
      let person = try intent.action == .outlay ? scope.person ?? user : user
      let totals = try books.entries(filter, .lastMadeFirst).map { entry in
        Money(
          (intent.action == .outlay ? entry.paid : entry.owed).minor(of: person) * (entry.kind == .refund ? -1 : 1),
          entry.amount.currency)
      }.totals().filter { $0.minor != 0 }
      return intent.action == .outlay ? .outlay(person, scope, totals) : .spending(scope, totals)
    }
  }
}
