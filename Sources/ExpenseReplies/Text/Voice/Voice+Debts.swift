import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  /// "Anna and Ben each owe you €13.00 and you owe Chloe €4.00", with no capital or full stop.
  func debts(_ owings: [Owing], values: [Owing: Money] = [:]) -> String {
    func worded(_ owing: Owing) -> String { values[owing].map { beside(owing.amount, $0) } ?? money(owing.amount) }
    var clauses: [String] = []
    var rest = owings.filter(involvesUser) + owings.filter { !involvesUser($0) }
    while let first = rest.first {
      // One clause takes several debtors of one amount, or else one debtor's several currencies.
      let sameAmount = rest.filter { owing in
        owing.to == first.to && owing.amount == first.amount && (owing.from == user) == (first.from == user)
      }
      let samePeople = sameAmount.count > 1 ? [first] : rest.filter { $0.from == first.from && $0.to == first.to }
      rest.removeAll(where: (sameAmount + samePeople).contains)
      clauses.append(clause(debtors: sameAmount.map(\.from), creditor: first.to, amount: list(samePeople.map(worded))))
    }
    return list(clauses)
  }

  func involvesUser(_ owing: Owing) -> Bool { owing.from == user || owing.to == user }

  /// Where the user stands in a group, in each currency; a net is negative where they owe.
  func standing(in group: Identifier, nets: [Money]) -> String {
    let owed = nets.filter { $0.minor > 0 }
    let owing = nets.filter { $0.minor < 0 }.map(\.magnitude)
    if owing.isEmpty { return Say.inGroupOwed(group: groupName(group), amount: money(owed)) }
    if owed.isEmpty { return Say.inGroupOwing(group: groupName(group), amount: money(owing)) }
    return Say.inGroupOwedAndOwing(group: groupName(group), owed: money(owed), owing: money(owing))
  }

  private func clause(debtors: [Identifier], creditor: Identifier, amount: String) -> String {
    let people = names(debtors)
    if debtors.count > 1 {
      if creditor == user { return Say.eachOweYou(people: people, amount: amount) }
      return Say.eachOwe(people: people, creditor: name(creditor), amount: amount)
    }
    if creditor == user { return Say.owesYou(person: people, amount: amount) }
    if debtors == [user] { return Say.youOwe(person: name(creditor), amount: amount) }
    return Say.owes(debtor: people, creditor: name(creditor), amount: amount)
  }
}
