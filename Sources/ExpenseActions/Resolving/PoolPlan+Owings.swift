import ExpenseModel
import ExpenseStore

extension PoolPlan {
  /// What is between two people here, whichever way it runs. Either may stand for a couple.
  func owing(between one: Identifier, and other: Identifier) -> Owing? {
    let minor = owed(by: one, to: other)
    guard minor != 0 else { return nil }
    let amount = Money(abs(minor), currency)
    return minor > 0 ? Owing(from: one, to: other, amount: amount) : Owing(from: other, to: one, amount: amount)
  }

  /// Only the debts that all these people have a part in.
  func narrowed(to people: [Identifier]) -> PoolPlan {
    let settlers = people.map(settler)
    var narrowed = self
    narrowed.debts = debts.filter { debt in settlers.allSatisfy { $0 == debt.from || $0 == debt.to } }
    if Set(settlers).count < people.count { narrowed.debts = [] }
    return narrowed
  }
}

extension [PoolPlan] {
  /// Some debts of each pool, with those of each pair set off against each other.
  func owings(_ debts: (PoolPlan) -> [Debt]) -> [Owing] {
    Dictionary(grouping: self, by: \.currency).sorted { $0.key < $1.key }.flatMap { currency, plans in
      plans.flatMap(debts).netted().map { Owing($0, in: currency) }
    }
  }
}

extension Owing {
  init(_ debt: Debt, in currency: Currency) {
    self.init(from: debt.from, to: debt.to, amount: Money(debt.minor, currency))
  }
}
