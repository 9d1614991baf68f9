import ExpenseModel
import ExpenseStore

/// Says who owes whom.
struct DebtResolver {
  let context: TurnContext

  private var books: BooksReader { context.books }

  /// Who owes whom, over one group or everything, with the pools of each pair set off against each other.
  func owings(in group: Identifier?) throws -> [Owing] {
    try books.plans(in: group).owings(\.debts)
  }

  func pools(in group: Identifier?, convertedTo target: Currency?) throws -> [PoolPlan] {
    try target.map { try context.debtValues.pools(in: group, convertedTo: $0) } ?? books.plans(in: group)
  }

  /// The debts of one group or of everything, or only those between two people.
  func balance(in group: Identifier?, between pair: [Identifier] = [], convertedTo target: Currency? = nil) throws
    -> Balance
  {
    let pools = try pools(in: group, convertedTo: target)
    let user = try context.user
    let others = pair.filter { $0 != user }
    let shown = pools.map { $0.narrowed(to: pair) }
    var balance = Balance(person: others.first, group: group, owings: shown.owings(\.debts))
    balance.other = others.dropFirst().first
    balance.withinCouples = pair.isEmpty ? pools.owings(\.withinCouples) : []
    balance.couples = pools.flatMap(\.partners).sorted { $0.key < $1.key }.map { [$0.value, $0.key] }.uniqued.filter {
      pair.isEmpty || $0.contains(where: pair.contains)
    }
    if group != nil, balance.owings.isEmpty {
      balance.elsewhere = try books.plans().map { $0.narrowed(to: pair) }.owings(\.debts).filter {
        !pair.isEmpty || $0.from == user || $0.to == user
      }
    }
    if group != nil, others.count == 1 {
      let own = pools.map { $0.narrowed(to: others) }.owings(\.debts)
      balance.elsewhere += own.filter { !balance.owings.contains($0) }
    }
    guard target == nil else { return balance }
    balance.rateless = try pools.filter { pool in
      try context.roster.group(pool.group)?.currency.map { $0 != pool.currency } == true
    }.map(\.currency).uniqued
    return try context.debtValues.valued(balance)
  }

  func trail(of pool: PoolPlan, debtor: Identifier, creditor: Identifier) throws -> Trail {
    try Tracing(context: context, pool: pool).trail(debtor: debtor, creditor: creditor)
  }

  /// In the group's own currency if it has one, or in `target`; what has no rate stays apart.
  func summary(of group: Identifier, during period: Period = .always, in target: Currency? = nil) throws -> Summary {
    let roster = try context.roster
    let balance = try balance(in: group, convertedTo: target)
    let valuation = try roster.group(group).flatMap { group in
      try (target ?? group.currency).map { try books.valuation(of: group, in: $0) }
    }
    var filter = EntryFilter()
    filter.pool = .group(group)
    filter.kinds = [.expense, .refund]
    filter.period = period
    var paid = SumsByPerson(valuation)
    var borne = SumsByPerson(valuation)
    try books.forEachEntry(filter, .lastMadeFirst) { entry in
      paid.add(entry.paid, of: entry)
      borne.add(entry.owed, of: entry)
      return true
    }
    let rows = paid.rows(in: roster)
    return Summary(
      group: group, total: rows.flatMap(\.amounts).totals(), paid: rows, costs: borne.rows(in: roster), balance: balance
    )
  }

  /// With no group, of every entry that the person shares with anyone.
  func statement(of person: Identifier, in group: Identifier?, convertedTo target: Currency? = nil) throws
    -> PersonalStatement
  {
    var statement = PersonalStatement(of: person, in: group)
    var filter = EntryFilter()
    filter.pool = group.map { .group($0) }
    filter.people = [person]
    filter.period.to = books.now.day
    let roster = try context.roster
    try books.forEachEntry(filter, .newestFirst) { entry in
      if group != nil || (entry.people.count > 1 && !roster.isJoint(entry.group)) { statement.add(entry) }
      return true
    }
    let pools = try pools(in: group, convertedTo: target)
    statement.left = pools.map { $0.narrowed(to: [person]) }.owings(\.debts).map { ($0.from, $0.to, $0.amount) }
    if let group, (target ?? roster.group(group)?.currency) != nil {
      let summary = try summary(of: group, in: target)
      statement.paid = summary.paid.first { $0.person == person }?.amounts ?? []
      statement.share = summary.costs.first { $0.person == person }?.amounts ?? []
    }
    return statement
  }
}

/// What each person paid or bore, in one currency as far as there are rates.
private struct SumsByPerson {
  private let valuation: Valuation?
  private var sums: [Currency: [Identifier: Valuation.Fine]] = [:]

  init(_ valuation: Valuation?) { self.valuation = valuation }

  mutating func add(_ shares: [Share], of entry: Entry) {
    for share in shares {
      let minor = entry.costSign * share.minor
      if let valuation, let worth = valuation.worth(of: minor, in: entry) {
        sums[valuation.target, default: [:]][share.person, default: 0] += worth
      } else {
        sums[entry.amount.currency, default: [:]][share.person, default: 0] += Valuation.fine(minor)
      }
    }
  }

  func rows(in roster: Roster) -> [Summary.Row] {
    let rounded = sums.mapValues { Valuation.rounded($0) }.sorted { $0.key < $1.key }
    return roster.inOrder(Set(sums.values.flatMap(\.keys))).map { person in
      (person, rounded.filter { $0.value.people.contains(person) }.map { Money($0.value.minor(of: person), $0.key) })
    }
  }
}

extension Entry {
  /// A refund counts against what was spent.
  var costSign: Int { kind == .refund ? -1 : 1 }
}

extension [Currency: Int] {
  /// Sums of smallest units as money, in the order of their codes.
  var totals: [Money] { map { Money($1, $0) }.totals() }
}
