import ExpenseActions
import ExpenseModel

// What follows from balances and reports. The JSON and the values both read it here, so that they agree.

extension [Owing] {
  /// What each person is owed in each currency; negative where they owe.
  var netByCurrency: [(currency: Currency, shares: [Share])] {
    Set(map(\.amount.currency)).sorted().map { currency in
      var shares: [Share] = []
      for owing in self where owing.amount.currency == currency {
        shares.append(Share(owing.to, owing.amount.minor))
        shares.append(Share(owing.from, -owing.amount.minor))
      }
      return (currency, shares.merged())
    }
  }
}

extension ReportOutcome {
  var scope: Scope? {
    switch self {
    case .list(let scope, _, _), .longList(let scope, _), .ranking(let scope, _, _), .latest(let scope, _): scope
    case .spending(let scope, _), .earned(let scope, _), .leftover(let scope, _), .outlay(_, let scope, _): scope
    case .comparison(let scope, _, _, _), .average(let scope, _, _, _): scope
    case .count(let scope, _, _), .cost(let scope, _, _): scope
    case .breakdown(let breakdown), .overview(_, let breakdown, _): breakdown.scope
    case .page: nil
    }
  }
}

extension Scope {
  /// What scripts know as the topic.
  var subject: String? { topic ?? tag }

  /// Currencies stay apart, unless the answer was asked for in one.
  func amounts(of tally: Tally) -> [Money] { currency == nil ? tally.amounts : tally.converted }
}

extension Breakdown {
  func amounts(of flow: Flow) -> [Money] { scope.amounts(of: side(flow)) }

  /// A period with nothing in it is still listed, but a name is not.
  var listedParts: [(key: Key, flow: Flow)] {
    parts.filter { part in
      guard case .name = part.key else { return true }
      return side(part.flow).count != 0
    }
  }
}
