import ExpenseModel
import IntentParser

/// One rate for a whole trip, whatever the days of its entries.
struct GroupRate {
  let turn: Turn
  let intent: RateIntent

  func fix() throws -> [Outcome] {
    var group = try turn.names.group(intent.group) {
      try currencies(in: $0.id).count > 1
    } meaning: { group in
      var chosen = intent
      chosen.group = group
      return .rate(chosen)
    }
    let rate = try rate(for: group)
    let stored = try rate.from < rate.to ? rate.ratio : .one / rate.ratio
    guard Ratio(text: stored.text) != nil else { throw ArithmeticFault.tooLarge }
    group.rates[CurrencyPair(rate.from, rate.to)] = stored
    if intent.isSettling { group.currency = rate.to }
    try turn.perform(.setGroup(group))
    // Read-backs and reports need a rate too, and have none better.
    if try known(rate.from, rate.to) == nil { try turn.perform(.setRates([rate])) }
    guard intent.isSettling else { return [.rate(.fixed(rate, for: group.id))] }
    _ = try turn.debtValues.pools(in: group.id, convertedTo: rate.to)
    return [.roster(.settlesIn(group.id, isImplied: false)), .rate(.fixed(rate, for: group.id))]
  }

  /// What the phrase leaves out, the group's own currencies and today's rate supply.
  private func rate(for group: Group) throws -> Rate {
    guard intent.base.currencies.isEmpty || intent.quote.amount == nil else {
      return try Rates(turn: turn).rate(in: intent)
    }
    let used = try currencies(in: group.id)
    let to = try turn.currencies.named(intent.quote.currencies) ?? group.currency ?? turn.currencies.namedOrHome()
    let foreign = try turn.currencies.named(intent.base.currencies).map { [$0] } ?? used.filter { $0 != to }
    guard foreign.count == 1, let from = foreign.first else { throw Refusal.group(.whichPair(group.id)) }
    let usual = try known(from, to)
    guard case .number(let number)? = intent.quote.amount?.sum else {
      guard let usual else { throw Prompt.rate(from: from, to: to) }
      return Rate(from: from, to: to, ratio: usual, day: turn.today)
    }
    let ratio = try number.ratio
    guard ratio.isPositive else { throw Refusal.rateNotPositive }
    // A bare number runs whichever way is nearer the rate that is known.
    let isTurnedRound = try usual.map { try ($0 - .one).isNegative != (ratio - .one).isNegative } ?? false
    return Rate(from: from, to: to, ratio: try isTurnedRound ? .one / ratio : ratio, day: turn.today)
  }

  private func known(_ from: Currency, _ to: Currency) throws -> Ratio? {
    try turn.books.rates().rate(from: from, to: to, on: turn.today)?.ratio
  }

  private func currencies(in group: Identifier) throws -> [Currency] {
    try turn.books.plans(in: group).flatMap { pool in
      try pool.converted
        + (pool.converted.isEmpty || turn.books.currenciesInUse().contains(pool.currency) ? [pool.currency] : [])
    }
  }
}
