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
  case costs(Summary)
  case statement(PersonalStatement)
  case requests([PaymentRequest], group: Identifier?)
  /// What a group's kitty holds, and the payments that would hand it back.
  case kitty(Identifier, holds: [Money], handedBack: [Owing])
}

package struct Balance: Sendable {
  package let person: Identifier?
  package let group: Identifier?
  package let owings: [Owing]
  /// The second person named, where the question is not about the user.
  package var other: Identifier?
  /// What foreign debts are worth at home, by the rates of their entries.
  package var values: [Owing: Money] = [:]

  /// What is between those who pay as one. It counts in each one's net, and is no payment.
  package var withinCouples: [Owing] = []
  /// Those who pay as one, under the first name.
  package var couples: [[Identifier]] = []
  /// What the person has with others in the group, and with the user outside it where nothing is owed in it.
  package var elsewhere: [Owing] = []
  /// The currencies that stay apart in a group that settles in one, for want of a rate.
  package var rateless: [Currency] = []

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
  /// Whose debts to the creditor that takes over; or, where it is negative, who pays the creditor instead.
  package var otherDebtors: [Identifier] = []
  /// Whom the debtor no longer pays because of it; or, where it is negative, whom they pay instead.
  package var otherCreditors: [Identifier] = []
}

/// A group's spending and debts, to paste into a chat.
package struct Summary: Sendable {
  package typealias Row = (person: Identifier, amounts: [Money])

  package let group: Identifier
  package let total: [Money]
  package let paid: [Row]
  /// Each person's shares.
  package let costs: [Row]
  package let balance: Balance
}

/// What one person is asked to pay another.
package struct PaymentRequest: Sendable {
  package let from: Identifier
  package let to: Identifier
  package let amounts: [Money]
  /// The payee's link or account number.
  package let payTo: String?
}
