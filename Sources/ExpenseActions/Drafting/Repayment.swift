import ExpenseModel
import ExpenseStore

/// Fits money that one person hands another to the debts between them.
struct Repayment {
  let context: TurnContext
  let payment: Entry

  private var books: BooksReader { context.books }

  /// Money paid back in a currency that nothing is owed in may be meant for a debt in another. That asks.
  func payingForeignDebt(index: Int) throws -> Entry {
    let paid = payment.amount
    // Such a group converts whatever it is paid in.
    guard try context.roster.group(payment.group)?.currency == nil else { return payment }
    let owed = try context.debts.owings(in: payment.group).filter {
      $0.from == payment.giver && $0.to == payment.receiver
    }
    guard owed.count == 1, let debt = owed.first, debt.amount.currency != paid.currency else { return payment }
    let rates = try books.rates(among: [debt.amount.currency, paid.currency])
    let pools = try books.plans(in: payment.group)
    guard let worth = try context.debtValues.worth(of: debt, among: pools, in: paid.currency, rates: rates),
      paid.minor <= worth.minor
    else { return payment }
    let part = Money(try debt.amount.minor.scaled(by: paid.minor, over: worth.minor), debt.amount.currency)
    guard part.minor > 0, try context.decide(.paysForeignDebt(index), asking: .paysForeignDebt(part), index: index)
    else { return payment }
    return payment.transferring(part, handedOver: paid)
  }

  /// Sends the money where the debt is: oldest pool first, and any rest outside groups.
  func routed() throws -> [Entry] {
    let pools = try books.plans(in: payment.group, currency: payment.amount.currency).filter { owed(in: $0) > 0 }
    guard payment.group == nil else {
      var entry = payment
      entry.plan = pools.first?.debts ?? []
      return [entry]
    }
    let parts = parts(over: try oldestFirst(pools.filter { $0.currency == payment.amount.currency }))
    var handedOver = payment.charged
    return try parts.enumerated().map { position, part in
      // The last part takes whatever rounding has left of the money that was handed over.
      var charged = handedOver
      if let whole = payment.charged, position < parts.count - 1 {
        let minor = try whole.minor.scaled(by: part.minor, over: payment.amount.minor)
        charged?.minor = minor
        handedOver?.minor -= minor
      }
      var entry = payment.transferring(Money(part.minor, payment.amount.currency), handedOver: charged)
      entry.id = books.newID()
      entry.group = part.pool?.group
      entry.plan = part.pool?.planToFollow ?? []
      return entry
    }
  }

  private func owed(in pool: PoolPlan) -> Int { pool.owed(by: payment.giver, to: payment.receiver) }

  private func oldestFirst(_ pools: [PoolPlan]) throws -> [PoolPlan] {
    guard pools.count > 1 else { return pools }
    let aged = try pools.map { pool in
      let oldest = try context.debts.trail(of: pool, debtor: payment.giver, creditor: payment.receiver).lines.first
      return (pool: pool, since: (oldest?.entry.day ?? context.today, oldest?.entry.number ?? .max))
    }
    return aged.sorted { $0.since < $1.since }.map(\.pool)
  }

  private func parts(over pools: [PoolPlan]) -> [(pool: PoolPlan?, minor: Int)] {
    var left = payment.amount.minor
    var parts: [(pool: PoolPlan?, minor: Int)] = []
    for pool in pools where left > 0 {
      let minor = min(left, owed(in: pool))
      parts.append((pool, minor))
      left -= minor
    }
    if let outside = parts.firstIndex(where: { $0.pool?.group == nil }) {
      parts[outside].minor += left
    } else if left > 0 {
      parts.append((nil, left))
    }
    return parts
  }
}

extension PoolPlan {
  /// What a payment stores, so that the rest of the plan stands. Debts outside groups are never rerouted.
  var planToFollow: [Debt] { group == nil ? [] : debts }
}

/// For transfers, which have one person on each side.
extension Entry {
  init(id: Identifier, transferOf owing: Owing, day: Day, description: String, group: Identifier?) {
    self.init(
      id: id, kind: .transfer, amount: owing.amount, paid: [Share(owing.from, owing.amount.minor)],
      owed: [Share(owing.to, owing.amount.minor)], day: day, description: description, group: group)
  }

  var giver: Identifier { paid[0].person }
  var receiver: Identifier { owed[0].person }

  /// The same transfer for another amount.
  func transferring(_ money: Money, handedOver: Money? = nil) -> Entry {
    var copy = self
    copy.amount = money
    copy.charged = handedOver
    copy.paid[0].minor = money.minor
    copy.owed[0].minor = money.minor
    return copy
  }
}
