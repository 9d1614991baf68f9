import ExpenseModel

/// The suggested payments of one pool in one currency. Every view of a balance is drawn from these.
package struct PoolPlan: Sendable {
  /// Nil for debts outside groups, which stay between the two people concerned.
  package let group: Identifier?
  package var currency: Currency
  package var debts: [Debt]
  /// What is between those who pay as one. It counts in each one's balance, and is never asked for.
  package var withinCouples: [Debt] = []
  /// For each who pays as one with another, the name that their debts go under.
  package var partners: [Identifier: Identifier] = [:]
  /// The other currencies whose entries were converted into it.
  package var converted: [Currency] = []

  /// The name that someone's debts go under.
  package func settler(for person: Identifier) -> Identifier { partners[person] ?? person }

  /// What `debtor` is to pay `creditor`, each with any partner; negative when it runs the other way.
  package func owed(by debtor: Identifier, to creditor: Identifier) -> Int {
    debts.owed(by: settler(for: debtor), to: settler(for: creditor))
  }

  package func holds(_ other: Currency) -> Bool { other == currency || converted.contains(other) }
}

extension [PoolPlan] {
  /// What someone is owed in each, without zeros; negative where they owe.
  package func nets(of person: Identifier) -> [Money] {
    map { plan in
      let debts = plan.debts + plan.withinCouples
      let net = debts.reduce(0) { $0 + ($1.to == person ? $1.minor : 0) - ($1.from == person ? $1.minor : 0) }
      return Money(net, plan.currency)
    }.filter { $0.minor != 0 }
  }
}
