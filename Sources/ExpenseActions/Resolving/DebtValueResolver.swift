import ExpenseModel
import ExpenseStore

/// Says what debts are worth in another currency.
struct DebtValueResolver {
  /// With more foreign debts than this in view, each is shown at today's rate rather than traced to its entries.
  private static let tracedLimit = 6

  let context: TurnContext

  private var books: BooksReader { context.books }

  /// A view of some debts, with what the foreign ones are worth at home.
  func balance(with person: Identifier?, in group: Identifier?, of owings: [Owing]) throws -> Balance {
    var balance = Balance(person: person, group: group, owings: owings)
    guard let home = try context.currencies.home else { return balance }
    let foreign = owings.filter { $0.amount.currency != home }
    guard (1...Self.tracedLimit).contains(foreign.count) else { return balance }
    let pools = try books.plans(in: group)
    let rates = try books.ratesInUse(in: context.surroundings)
    for owing in foreign { balance.values[owing] = try worth(of: owing, among: pools, in: home, rates: rates) }
    return balance
  }

  /// The debts in one currency, with those of each pair set off against each other.
  func converting(_ owings: [Owing], in group: Identifier?, to target: Currency) throws -> [Owing] {
    let pools = try books.plans(in: group)
    let debts = try owings.map { owing in
      Debt(from: owing.from, to: owing.to, minor: try price(of: owing, among: pools, in: target).minor)
    }
    return debts.netted().map { Owing($0, in: target) }
  }

  /// What a debt comes to in another currency. A missing rate is asked for.
  func price(of owing: Owing, among pools: [PoolPlan], in target: Currency) throws -> Money {
    let rates = try books.rates(among: Set(books.currenciesInUse() + [target]))
    guard let worth = try worth(of: owing, among: pools, in: target, rates: rates) else {
      throw Prompt.rate(from: owing.amount.currency, to: target)
    }
    return worth
  }

  /// A debt converts at the rates of the entries that made it, so that a new rate leaves it as it was.
  func worth(of owing: Owing, among pools: [PoolPlan], in target: Currency, rates: RateTable) throws -> Money? {
    let currency = owing.amount.currency
    guard currency != target else { return owing.amount }
    var made = Tally(in: target)
    for pool in pools where pool.currency == currency && pool.debts.owed(by: owing.from, to: owing.to) > 0 {
      let trail = try context.debts.trail(of: pool, debtor: owing.from, creditor: owing.to)
      for (entry, minor) in trail.lines where minor > 0 {
        let part = Money(minor, currency)
        made.add(part, worth: rates.convert(part, of: entry.amount, charged: entry.charged, to: target, on: entry.day))
      }
    }
    guard let whole = made.amounts.first, made.unconverted.isEmpty else {
      return rates.convert(owing.amount, to: target, on: context.today)?.money
    }
    return Money(try made.worth.scaled(by: owing.amount.minor, over: whole.minor), target)
  }
}

extension Int {
  /// The same part of this as `part` is of `whole`, rounded.
  func scaled(by part: Int, over whole: Int) throws -> Int { try (Ratio(self) * Ratio(part, over: whole)).rounded() }
}
