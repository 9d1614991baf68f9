import ExpenseModel
import ExpenseStore

/// A debt in its pool, and what it comes to in some currency.
struct Quote {
  let pool: PoolPlan
  let debt: Owing
  let price: Money
}

/// Says what debts are worth in another currency.
struct DebtValueResolver {
  /// With more foreign debts than this in view, each is shown at today's rate rather than traced to its entries.
  private static let tracedLimit = 6

  let context: TurnContext

  private var books: BooksReader { context.books }

  /// A view of some debts, with what the foreign ones are worth at home.
  func valued(_ plain: Balance) throws -> Balance {
    guard let home = try context.currencies.home else { return plain }
    let foreign = plain.owings.filter { $0.amount.currency != home }
    guard (1...Self.tracedLimit).contains(foreign.count) else { return plain }
    let pools = try books.plans(in: plain.group)
    let rates = try books.ratesInUse(in: context.surroundings)
    var balance = plain
    for owing in foreign { balance.values[owing] = try worth(of: owing, among: pools, in: home, rates: rates) }
    return balance
  }

  /// Every pool in one currency. A group is netted first and simplified once; any other debt is converted as it stands.
  func pools(in group: Identifier?, convertedTo target: Currency) throws -> [PoolPlan] {
    try plans(in: group, convertedTo: target).map { pool in
      func priced(_ debts: [Debt]) throws -> [Debt] {
        try debts.map { debt in
          Debt(
            from: debt.from, to: debt.to,
            minor: try price(of: Owing(debt, in: pool.currency), among: [pool], in: target).minor)
        }
      }
      var converted = pool
      converted.currency = target
      converted.debts = try priced(pool.debts)
      converted.withinCouples = try priced(pool.withinCouples)
      return converted
    }
  }

  /// What is between two people in each pool, with its price in one currency.
  func quotes(between one: Identifier, and other: Identifier, in group: Identifier?, to target: Currency) throws
    -> [Quote]
  {
    let concerned = try plans(in: group, convertedTo: target) { pool in
      pool.debts.contains { [$0.from, $0.to].contains(pool.settler(for: one)) }
        && pool.debts.contains { [$0.from, $0.to].contains(pool.settler(for: other)) }
    }
    return try concerned.compactMap { pool in
      try pool.owing(between: one, and: other).map {
        Quote(pool: pool, debt: $0, price: try price(of: $0, among: [pool], in: target))
      }
    }
  }

  /// It asks for a rate that a group lacks, if that concerns the question.
  private func plans(
    in group: Identifier?, convertedTo target: Currency, concerning isConcerned: (PoolPlan) -> Bool = { _ in true }
  ) throws -> [PoolPlan] {
    let roster = try context.roster
    let pools = try books.plans(in: group, convertedTo: target).filter(isConcerned)
    for pool in pools {
      guard let wanted = roster.group(pool.group).map({ $0.currency ?? target }), pool.currency != wanted else {
        continue
      }
      throw Prompt.rate(from: pool.currency, to: wanted)
    }
    return pools
  }

  /// What a debt comes to in another currency. A missing rate is asked for.
  func price(of owing: Owing, among pools: [PoolPlan], in target: Currency) throws -> Money {
    guard owing.amount.currency != target else { return owing.amount }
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
    for pool in pools where pool.currency == currency && pool.owed(by: owing.from, to: owing.to) > 0 {
      // It has been converted once already, and is now simply so much money.
      guard pool.converted.isEmpty else { continue }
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
