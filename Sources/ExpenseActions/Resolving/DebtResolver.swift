import ExpenseModel
import ExpenseStore

/// Says who owes whom, and why.
struct DebtResolver {
  /// How many entries a debt is traced back through.
  private static let trailLimit = 1000

  let context: TurnContext

  private var books: BooksReader { context.books }

  /// Who owes whom, over one group or everything, with the pools of each pair set off against each other.
  func owings(in group: Identifier?, currency: Currency? = nil) throws -> [Owing] {
    let pools = Dictionary(grouping: try books.plans(in: group, currency: currency), by: \.currency)
    return pools.sorted { $0.key < $1.key }.flatMap { currency, plans in
      plans.flatMap(\.debts).netted().map { Owing($0, in: currency) }
    }
  }

  /// Walks back through a pool until the entries add up to the debt, so that settled history is left out.
  func trail(of pool: PoolPlan, debtor: Identifier, creditor: Identifier) throws -> Trail {
    let total = pool.debts.owed(by: debtor, to: creditor)
    var trail = Trail(group: pool.group, debtor: debtor, creditor: creditor, total: Money(total, pool.currency))
    var filter = EntryFilter()
    filter.pool = pool.group.map { .group($0) } ?? .betweenPeople
    filter.currency = pool.currency
    filter.period.to = books.now.day
    var left = total
    var seen = 0
    try books.forEachEntry(filter, .lastMadeFirst) { entry in
      let minor = entry.debts.owed(by: debtor, to: creditor)
      if minor != 0 { trail.lines.append((entry, minor)) }
      left -= minor
      seen += 1
      return left != 0 && seen < Self.trailLimit
    }
    trail.lines.sort { ($0.entry.day, $0.entry.number) < ($1.entry.day, $1.entry.number) }
    if seen < Self.trailLimit, pool.group != nil { trail.rerouted = left } else { trail.earlier = left }
    return trail
  }

  func summary(of group: Identifier, during period: Period = .always) throws -> Summary {
    var filter = EntryFilter()
    filter.pool = .group(group)
    filter.kinds = [.expense, .refund]
    filter.period = period
    var paid: [Identifier: [Currency: Int]] = [:]
    try books.forEachEntry(filter, .lastMadeFirst) { entry in
      for share in entry.paid {
        paid[share.person, default: [:]][entry.amount.currency, default: 0] += entry.costSign * share.minor
      }
      return true
    }
    let rows = try context.roster.inOrder(paid.keys).map { person in
      (person: person, amounts: paid[person, default: [:]].totals)
    }
    return Summary(group: group, total: rows.flatMap(\.amounts).totals(), paid: rows, owings: try owings(in: group))
  }
}

extension Owing {
  init(_ debt: Debt, in currency: Currency) {
    self.init(from: debt.from, to: debt.to, amount: Money(debt.minor, currency))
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
