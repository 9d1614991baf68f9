import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Records the transfers that clear two people, or the part of them that was spoken.
struct Settling {
  let turn: Turn
  let intent: BalanceIntent
  let one: Identifier
  let other: Identifier
  let group: Identifier?

  func record(clearing owings: [Owing]) throws -> [Entry] {
    let pools = try turn.books.plans(in: group).filter { $0.owing(between: one, and: other) != nil }
    guard !pools.isEmpty else { throw Refusal.alreadyEven(other) }
    if intent.action == .forgive {
      let creditor = try turn.names.person(intent.payers.first ?? .me)
      guard owings.allSatisfy({ $0.to == creditor }) else { throw Refusal.owesOtherWay(owings) }
    }
    if intent.isRepayment {
      let debtor = try turn.names.person(intent.payers.first ?? .me)
      guard owings.contains(where: { $0.from == debtor }) else { throw Refusal.owesOtherWay(owings) }
    }
    let day = try turn.days.ofEntry(intent.date)
    let transfers = try intent.amount.map { try pay($0, toward: owings, on: day) } ?? clear(pools, on: day)
    return try transfers.flatMap { try turn.perform(.record(borneByUser($0))).entries }
  }

  /// What Work or a landlord never pays back was the user's own spending after all.
  private func borneByUser(_ transfer: Entry) throws -> Entry {
    guard intent.action == .forgive, try turn.roster.person(transfer.giver)?.role == .repayer else { return transfer }
    var cost = transfer
    cost.kind = .expense
    cost.description = Say.notPaidBack
    return cost
  }

  private func pay(_ spoken: SpokenAmount, toward owings: [Owing], on day: Day) throws -> [Entry] {
    let currency = try turn.currencies.named(spoken.currencies)
    let fitting = owings.filter { currency == nil || $0.amount.currency == currency }
    guard fitting.count == 1, let debt = fitting.first else { throw Refusal.owesOtherWay(owings) }
    let amount = try turn.amounts.money(spoken, in: debt.amount.currency).positive()
    guard amount.minor <= debt.amount.minor else { throw Refusal.owesOtherWay(owings) }
    let payment = transfer(Owing(from: debt.from, to: debt.to, amount: amount), in: group, on: day)
    return try Repayment(context: turn, payment: payment).routed()
  }

  private func clear(_ pools: [PoolPlan], on day: Day) throws -> [Entry] {
    let handedOver = try turn.currencies.named(intent.currency)
    return try pools.compactMap { pool in
      guard let debt = pool.owing(between: one, and: other) else { return nil }
      var entry = transfer(debt, in: pool.group, on: day)
      entry.plan = pool.planToFollow
      if let handedOver, handedOver != pool.currency {
        entry.charged = try turn.debtValues.price(of: debt, among: [pool], in: handedOver).positive()
      }
      return entry
    }
  }

  private func transfer(_ owing: Owing, in group: Identifier?, on day: Day) -> Entry {
    let description = intent.action == .forgive ? Say.forgivenDescription : ""
    return Entry(id: turn.books.newID(), transferOf: owing, day: day, description: description, group: group)
  }
}
