import ExpenseModel
import ExpenseStore

/// Clears debts of any currency with money in one.
struct OneCurrency {
  /// A payment may be rounded up by this part of itself, and still be meant for the converted debt.
  private static let partsOfRounding = 10

  let turn: Turn
  let target: Currency

  /// The transfers that a payment stands for, if it pays what "who owes whom" says in its currency; otherwise nil.
  func entries(paying payment: Entry) throws -> [Entry]? {
    let pools = try turn.books.plans(in: payment.group)
    guard pools.contains(where: { $0.currency != target }) else { return nil }
    let paid = payment.amount.minor
    let owedAsItIs = pools.filter { $0.currency == target }.reduce(0) {
      $0 + $1.owed(by: payment.giver, to: payment.receiver)
    }
    // With a rate missing, nobody can have been told a sum.
    guard paid != owedAsItIs,
      let all = try? turn.debtValues.quotes(
        between: payment.giver, and: payment.receiver, in: payment.group, to: target)
    else { return nil }
    let total = all.reduce(0) { $0 + ($1.debt.from == payment.giver ? $1.price.minor : -$1.price.minor) }
    if total == paid, all.count > 1 || all.first?.pool.group != nil { return try clear(all, like: payment) }
    // A part payment, in a group whose debts it could not otherwise be set against.
    guard all.count == 1, let quote = all.first, let group = quote.pool.group, quote.pool.currency == target,
      pools.count(where: { $0.group == group }) > 1, paid > owedAsItIs, paid <= total + total / Self.partsOfRounding
    else { return nil }
    try settleInTarget(group)
    var entry = payment
    entry.group = group
    entry.plan = quote.pool.debts
    return [entry]
  }

  /// One transfer for each debt, with the day and the notes of `payment`.
  func clear(_ quotes: [Quote], like payment: Entry) throws -> [Entry] {
    try quotes.map { spoken in
      let quote = try inOwnCurrency(spoken) ?? spoken
      if let group = quote.pool.group, !quote.pool.converted.isEmpty { try settleInTarget(group) }
      let isForeign = quote.debt.amount.currency != target
      var entry = payment.transferring(quote.debt.amount, handedOver: try isForeign ? quote.price.positive() : nil)
      entry.id = turn.books.newID()
      entry.paid[0].person = quote.debt.from
      entry.owed[0].person = quote.debt.to
      entry.group = quote.pool.group
      entry.plan = quote.pool.planToFollow
      return entry
    }
  }

  /// Where a group has one currency and the same people pay either way, its debt can be paid as it stands.
  private func inOwnCurrency(_ quote: Quote) throws -> Quote? {
    func pairs(_ pool: PoolPlan) -> Set<[Identifier]> { Set(pool.debts.map { [$0.from, $0.to] }) }
    guard let group = quote.pool.group, case let pools = try turn.books.plans(in: group), pools.count == 1,
      pools[0].debts == quote.pool.debts || pairs(pools[0]) == pairs(quote.pool),
      let debt = pools[0].owing(between: quote.debt.from, and: quote.debt.to)
    else { return nil }
    return Quote(pool: pools[0], debt: debt, price: quote.price)
  }

  /// Once a converted debt has been paid, the currencies cannot be shown apart without making new ones.
  private func settleInTarget(_ id: Identifier) throws {
    guard var group = try turn.roster.group(id), group.currency == nil else { return }
    group.currency = target
    try turn.perform(.setGroup(group))
  }
}
