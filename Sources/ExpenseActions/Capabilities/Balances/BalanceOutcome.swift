import ExpenseModel

/// What one person owes another.
package struct Owing: Sendable, Hashable {
  package let from: Identifier
  package let to: Identifier
  package let amount: Money

  package init(from: Identifier, to: Identifier, amount: Money) {
    self.from = from
    self.to = to
    self.amount = amount
  }
}

package indirect enum BalanceOutcome: Sendable {
  case balance(Balance)
  case explanation(Balance, [Trail])
  case summary(Summary)
}

package struct Balance: Sendable {
  package let person: Identifier?
  package let group: Identifier?
  package let owings: [Owing]
  /// The second person named, where the question is not about the user.
  package var other: Identifier?
  /// What foreign debts are worth at home, by the rates of their entries.
  package var values: [Owing: Money] = [:]

  package init(person: Identifier?, group: Identifier?, owings: [Owing]) {
    self.person = person
    self.group = group
    self.owings = owings
  }
}

/// The entries behind what one person owes another in one pool. The lines and the two other parts add up to `total`.
package struct Trail: Sendable {
  package let group: Identifier?
  package let debtor: Identifier
  package let creditor: Identifier
  package let total: Money
  /// Oldest first, each with what it adds to the debt.
  package var lines: [(entry: Entry, minor: Int)] = []
  /// What comes from entries too old to list.
  package var earlier = 0
  /// What the group's plan passes through these two on behalf of others.
  package var rerouted = 0
}

/// A group's spending and debts, to paste into a chat.
package struct Summary: Sendable {
  package let group: Identifier
  package let total: [Money]
  package let paid: [(person: Identifier, amounts: [Money])]
  package let owings: [Owing]
}
