import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  /// With more foreign debts than this in view, each is shown at today's rate rather than traced to its entries.
  private static let tracedLimit = 6

  /// A view of some debts, with what the foreign ones are worth at home.
  func balance(with person: Identifier?, in group: Identifier?, of owings: [Owing]) throws -> Balance {
    var balance = Balance(person: person, group: group, owings: owings)
    guard let home = try homeCurrency, case let foreign = owings.filter({ $0.amount.currency != home }),
      (1...Self.tracedLimit).contains(foreign.count)
    else { return balance }
    let (pools, rates) = (try books.plans(in: group), try books.ratesInUse(in: surroundings))
    for owing in foreign { balance.values[owing] = try worth(of: owing, among: pools, in: home, rates: rates) }
    return balance
  }

  /// The debts in one currency, with those of each pair set off against each other.
  func converting(_ owings: [Owing], in group: Identifier?, to target: Currency) throws -> [Owing] {
    let pools = try books.plans(in: group)
    return try owings.map { Debt(from: $0.from, to: $0.to, minor: try price(of: $0, among: pools, in: target).minor) }
      .netted().map { Owing(from: $0.from, to: $0.to, amount: Money($0.minor, target)) }
  }

  /// What a debt comes to in another currency. A missing rate is asked for.
  func price(of owing: Owing, among pools: [PoolPlan], in target: Currency) throws -> Money {
    let rates = try books.rates(among: Set(books.currenciesInUse() + [target]))
    guard let worth = try worth(of: owing, among: pools, in: target, rates: rates) else {
      throw askRate(from: owing.amount.currency, to: target)
    }
    return worth
  }

  /// A debt converts at the rates of the entries that made it, so that a new rate leaves it as it was.
  func worth(of owing: Owing, among pools: [PoolPlan], in target: Currency, rates: RateTable) throws -> Money? {
    let currency = owing.amount.currency
    guard currency != target else { return owing.amount }
    var made = Tally(in: target)
    for pool in pools where pool.currency == currency && pool.debts.owed(by: owing.from, to: owing.to) > 0 {
      for (entry, minor) in try trail(of: pool, debtor: owing.from, creditor: owing.to).lines where minor > 0 {
        let part = Money(minor, currency)
        made.add(part, worth: rates.convert(part, of: entry.amount, charged: entry.charged, to: target, on: entry.day))
      }
    }
    guard let whole = made.amounts.first, made.unconverted.isEmpty else {
      return rates.convert(owing.amount, to: target, on: today)?.money
    }
    return Money(try (Ratio(made.worth) * Ratio(owing.amount.minor, over: whole.minor)).rounded(), target)
  }

  /// Money paid back in a currency that nothing is owed in may be meant for a debt in another. That asks.
  func payingForeignDebt(_ payment: Entry, index: Int) throws -> Entry {
    let (from, to, paid) = (payment.paid[0].person, payment.owed[0].person, payment.amount)
    let owed = try owings(in: payment.group).filter { $0.from == from && $0.to == to }
    guard owed.count == 1, let debt = owed.first, debt.amount.currency != paid.currency,
      !request.confirmed.contains(.keptApart(index)),
      let worth = try worth(
        of: debt, among: books.plans(in: payment.group), in: paid.currency,
        rates: books.rates(among: [debt.amount.currency, paid.currency])), paid.minor <= worth.minor
    else { return payment }
    let part = try (Ratio(debt.amount.minor) * Ratio(paid.minor, over: worth.minor)).rounded()
    guard part > 0 else { return payment }
    try confirm(
      .foreignDebt(index), asking: .paysForeignDebt(Money(part, debt.amount.currency)), index: index,
      or: [Prompt.Option(.no) { $0.confirmed.insert(.keptApart(index)) }])
    return payment.transferring(Money(part, debt.amount.currency), handedOver: paid)
  }
}
