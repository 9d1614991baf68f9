import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

extension Desk {
  /// Records the transfers that clear two people, or the part of them that was spoken.
  func settle(_ intent: BalanceIntent, between pair: [Identifier], in group: Identifier?, owing: [Owing]) throws
    -> [Entry]
  {
    let pools = try books.plans(in: group).filter { $0.debts.owed(by: pair[0], to: pair[1]) != 0 }
    guard !pools.isEmpty else { throw Refusal.alreadyEven(pair[1]) }
    var debts = owing
    if intent.action == .forgive {
      let creditor = try intent.payers.first.map { try person($0) } ?? user
      guard owing.allSatisfy({ $0.to == creditor }) else { throw Refusal.owesOtherWay(owing) }
    }
    let day = try entryDay(intent.date)
    func transfer(_ amount: Money, from: Identifier, to: Identifier, in group: Identifier?) -> Entry {
      Entry(
        id: books.newID(), kind: .transfer, amount: amount, paid: [Share(from, amount.minor)],
        owed: [Share(to, amount.minor)], day: day,
        description: intent.action == .forgive ? Say.forgivenDescription : "", group: group)
    }
    var entries: [Entry]
    if let spoken = intent.amount {
      if let currency = try currency(named: spoken.currencies) {
        debts = debts.filter { $0.amount.currency == currency }
      }
      guard debts.count == 1, let debt = debts.first,
        case let amount = try positive(money(spoken, in: debt.amount.currency)),
        amount.minor <= debt.amount.minor
      else { throw Refusal.owesOtherWay(owing) }
      entries = try route(transfer(amount, from: debt.from, to: debt.to, in: group))
    } else {
      let handedOver = try currency(named: [intent.currency].compactMap { $0 })
      entries = try pools.map { pool in
        let owed = pool.debts.owed(by: pair[0], to: pair[1])
        let amount = try positive(Money(abs(owed), pool.currency))
        var entry = transfer(amount, from: pair[owed > 0 ? 0 : 1], to: pair[owed > 0 ? 1 : 0], in: pool.group)
        entry.plan = pool.group == nil ? [] : pool.debts
        if let handedOver, handedOver != pool.currency {
          let debt = Owing(from: entry.paid[0].person, to: entry.owed[0].person, amount: amount)
          entry.charged = try positive(price(of: debt, among: [pool], in: handedOver))
        }
        return entry
      }
    }
    for index in entries.indices { try add(spoken: &entries[index]) }
    return entries
  }
}
