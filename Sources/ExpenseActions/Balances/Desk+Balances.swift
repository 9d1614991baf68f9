import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  func balance(_ intent: BalanceIntent) throws -> [Outcome] {
    let group = try groupInView(intent.group)
    let user = try user
    let named = try (intent.payers + intent.people).filter { $0 != .pronoun(.us) && $0 != .pronoun(.everyone) }
      .map { try person($0, strangers: .refuse) }.uniqued.filter { $0 != user }
    let pair = named.count == 1 ? [user, named[0]] : named
    let between = try owings(in: group).filter { pair.isEmpty || (pair.contains($0.from) && pair.contains($0.to)) }
    let view = Balance(person: named.first, group: group, owings: between)
    switch intent.action {
    case .show:
      let target = try currency(named: [intent.currency].compactMap { $0 })
      var shown =
        try target.map {
          Balance(person: named.first, group: group, owings: try converting(between, in: group, to: $0))
        } ?? balance(with: named.first, in: group, of: between)
      shown.other = named.dropFirst().first
      return [.balance(.balance(shown))]
    case .summary: return [.balance(.summary(try summary(of: group ?? askForGroup())))]
    case .explain:
      let pairs =
        pair.count == 2 ? [pair] : between.filter { $0.from == user || $0.to == user }.map { [$0.from, $0.to] }.uniqued
      let trails = try books.plans(in: group).flatMap { pool in
        try pairs.compactMap { pair -> Trail? in
          let owed = pool.debts.owed(by: pair[0], to: pair[1])
          return owed == 0 ? nil : try trail(of: pool, debtor: pair[owed > 0 ? 0 : 1], creditor: pair[owed > 0 ? 1 : 0])
        }
      }
      return [.balance(.explanation(view, trails))]
    case .settle, .forgive:
      guard pair.count == 2 else {
        return pair.isEmpty && intent.payers.isEmpty ? [.balance(.balance(view))] : try askWhom()
      }
      return try receipts(for: settle(intent, between: pair, in: group, owing: between))
    }
  }

  /// Who owes whom, over one group or everything, with the pools of each pair set off against each other.
  func owings(in group: Identifier?, currency: Currency? = nil) throws -> [Owing] {
    Dictionary(grouping: try books.plans(in: group, currency: currency), by: \.currency).sorted { $0.key < $1.key }
      .flatMap {
        currency, plans in
        plans.flatMap(\.debts).netted().map { Owing(from: $0.from, to: $0.to, amount: Money($0.minor, currency)) }
      }
  }

  /// Walks back through a pool until the entries add up to the debt, so that settled history is left out.
  func trail(of pool: PoolPlan, debtor: Identifier, creditor: Identifier) throws -> Trail {
    let total = pool.debts.owed(by: debtor, to: creditor)
    var trail = Trail(group: pool.group, debtor: debtor, creditor: creditor, total: Money(total, pool.currency))
    var filter = EntryFilter()
    (filter.pool, filter.currency, filter.period.to) = (
      pool.group.map { .group($0) } ?? .betweenPeople, pool.currency, books.now.day
    )
    var (left, seen) = (total, 0)
    try books.forEachEntry(filter, .lastMadeFirst) { entry in
      let minor = entry.debts.owed(by: debtor, to: creditor)
      if minor != 0 { trail.lines.append((entry, minor)) }
      (left, seen) = (left - minor, seen + 1)
      return left != 0 && seen < 1000
    }
    trail.lines.sort { ($0.entry.day, $0.entry.number) < ($1.entry.day, $1.entry.number) }
    if seen < 1000, pool.group != nil { trail.rerouted = left } else { trail.earlier = left }
    return trail
  }

  func summary(of group: Identifier, during period: Period = .always) throws -> Summary {
    var filter = EntryFilter()
    (filter.pool, filter.kinds, filter.period) = (.group(group), [.expense, .refund], period)
    var paid: [Identifier: [Currency: Int]] = [:]
    try books.forEachEntry(filter, .lastMadeFirst) { entry in
      for share in entry.paid {
        paid[share.person, default: [:]][entry.amount.currency, default: 0] +=
          entry.kind == .refund ? -share.minor : share.minor
      }
      return true
    }
    let rows = try roster.inOrder(paid.keys).map { ($0, (paid[$0] ?? [:]).map { Money($1, $0) }.totals()) }
    return Summary(group: group, total: rows.flatMap(\.1).totals(), paid: rows, owings: try owings(in: group))
  }

  private func askForGroup() throws -> Identifier {
    let options = try roster.groups.map { group in
      Prompt.Option(.group(group.id)) { request in
        guard case .balance(var intent) = request.intent else { return }
        intent.group = .known(group.name)
        request.intent = .balance(intent)
      }
    }
    throw Prompt(.group, options: options)
  }

  private func askWhom() throws -> [Outcome] {
    throw Prompt(.counterpart).accepting { request, reading, _ in
      guard case .balance(var intent) = request.intent, let details = reading.intent.details.first else { return false }
      intent.people = details.named + details.sharing.companions
      request.intent = .balance(intent)
      return !intent.people.isEmpty
    }
  }
}
