import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Records the transfers that clear two people, or the part of them that was spoken.
struct Settling {
  private struct Pool: Hashable {
    let group: Identifier?
    let currency: Currency
  }

  private static let longPlan = 20

  let turn: Turn
  let intent: BalanceIntent
  let group: Identifier?

  /// Who settles with whom. Nil if that cannot be told.
  ///
  /// "everyone has paid up" is every payment of the plan, and "Anna and Ben paid me back" is each of theirs.
  func pairs(among people: [Identifier]) throws -> [[Identifier]]? {
    let isEveryone = (intent.payers + intent.people).contains(where: \.isCollective)
    let sides = try [intent.payers, intent.people].map {
      try $0.filter { !$0.isCollective }.map { try turn.names.person($0) }
    }
    guard isEveryone || sides[0].count > 1 || (!sides[0].isEmpty && sides[1].count > 1) else {
      return try people.count == 2 ? [plannedPair(people, of: sides)] : nil
    }
    guard intent.amount == nil, intent.action == .settle else { return nil }
    let roster = try turn.roster
    let excluded = try intent.excluded.map { try turn.names.person($0) }
    let target = try turn.currencies.named(intent.currency)
    let pools = try turn.debts.pools(in: group, convertedTo: target)
    let pairs = pools.flatMap { pool in
      let (payers, payees) = (sides[0].map(pool.settler), sides[1].map(pool.settler))
      return pool.debts.filter { debt in
        (payers.isEmpty || payers.contains(debt.from)) && (payees.isEmpty || payees.contains(debt.to))
          && !excluded.contains(debt.from) && !roster.isKitty(debt.from) && !roster.isKitty(debt.to)
      }.map { [$0.from, $0.to] }
    }
    // With no group in view, only the user's own debts are known to be meant.
    guard group != nil || sides.joined().contains(roster.user) || !sides[0].isEmpty else { return nil }
    guard !pairs.isEmpty else { throw Refusal.alreadyEven(try turn.debts.balance(in: group)) }
    return pairs.uniqued
  }

  /// All the payments come from the plan as it stands. Only a pool's newest entry is asked for the plan, so in a crowd
  /// the others do not each store it.
  func record(between pairs: [[Identifier]]) throws -> [Entry] {
    var transfers = try pairs.flatMap(transfers)
    var pools: Set<Pool> = []
    for index in transfers.indices.reversed() where transfers[index].plan.count > Self.longPlan {
      let pool = Pool(group: transfers[index].group, currency: transfers[index].amount.currency)
      if !pools.insert(pool).inserted { transfers[index].plan = [] }
    }
    return try transfers.flatMap { try turn.perform(.record(borneByUser($0))).entries }
  }

  private func transfers(between pair: [Identifier]) throws -> [Entry] {
    let target = try intent.amount == nil ? turn.currencies.named(intent.currency) : nil
    let quotes =
      try target.map { try turn.debtValues.quotes(between: pair[0], and: pair[1], in: group, to: $0) }
      ?? quotes(between: pair)
    guard !quotes.isEmpty else { throw Refusal.alreadyEven(try turn.debts.balance(in: group, between: pair)) }
    let owings = quotes.map { quote in
      var pool = quote.pool
      pool.debts = [Debt(from: quote.debt.from, to: quote.debt.to, minor: quote.debt.amount.minor)]
      return pool
    }.owings(\.debts)
    try requireDirection(
      of: owings, from: intent.payers.count > 1 || intent.payers.contains(where: \.isCollective) ? pair[0] : nil)
    let day = try turn.days.ofEntry(intent.date)
    guard intent.amount == nil, intent.portion == nil else { return try pay(partOf: owings, on: day) }
    return try quotes.flatMap { quote in
      try OneCurrency(turn: turn, target: quote.price.currency).clear([quote], like: transfer(quote.debt, on: day))
    }
  }

  /// "Ben has paid up", where the plan has him pay one other member and not the user, is to that member.
  private func plannedPair(_ pair: [Identifier], of sides: [[Identifier]]) throws -> [Identifier] {
    guard let group, intent.action == .settle, sides[0] == [pair[1]], sides[1].isEmpty,
      try quotes(between: pair).isEmpty
    else { return pair }
    let creditors = try turn.books.plans(in: group).flatMap { pool in
      pool.debts.filter { $0.from == pool.settler(for: pair[1]) }.map(\.to)
    }.uniqued
    return creditors.count == 1 ? [pair[1], creditors[0]] : pair
  }

  private func quotes(between pair: [Identifier]) throws -> [Quote] {
    try turn.books.plans(in: group).compactMap { pool in
      pool.owing(between: pair[0], and: pair[1]).map { Quote(pool: pool, debt: $0, price: $0.amount) }
    }
  }

  private func requireDirection(of owings: [Owing], from known: Identifier?) throws {
    guard intent.action == .forgive || intent.isRepayment else { return }
    let payer = try known ?? turn.names.person(intent.payers.first ?? .me)
    let isRight =
      intent.action == .forgive ? owings.allSatisfy { $0.to == payer } : owings.contains { $0.from == payer }
    guard isRight else { throw Refusal.owesOtherWay(owings) }
  }

  /// What Work or a landlord never pays back was the user's own spending after all.
  private func borneByUser(_ transfer: Entry) throws -> Entry {
    guard intent.action == .forgive, try turn.roster.person(transfer.giver)?.role == .repayer else { return transfer }
    var cost = transfer
    cost.kind = .expense
    cost.description = Say.notPaidBack
    return cost
  }

  private func pay(partOf owings: [Owing], on day: Day) throws -> [Entry] {
    let currency = try turn.currencies.named(intent.amount?.currencies ?? [])
    let fitting = owings.filter { currency == nil || $0.amount.currency == currency }
    guard fitting.count == 1, let debt = fitting.first else { throw Refusal.owesOtherWay(owings) }
    let amount = try part(of: debt.amount).positive()
    guard amount.minor <= debt.amount.minor else { throw Refusal.owesOtherWay(owings) }
    let payment = transfer(Owing(from: debt.from, to: debt.to, amount: amount), on: day)
    return try Repayment(context: turn, payment: payment).routed()
  }

  private func part(of debt: Money) throws -> Money {
    if let spoken = intent.amount { return try turn.amounts.money(spoken, in: debt.currency) }
    switch intent.portion {
    case .fraction(let count, let parts): return try Money(units: debt.units * Ratio(count, over: parts), debt.currency)
    case .percent(let percent): return try Money(units: debt.units * percent.percentage, debt.currency)
    default: throw turn.speech.notUnderstood
    }
  }

  private func transfer(_ owing: Owing, on day: Day) -> Entry {
    let description = intent.action == .forgive ? Say.forgivenDescription : ""
    return Entry(id: turn.books.newID(), transferOf: owing, day: day, description: description, group: group)
  }
}
