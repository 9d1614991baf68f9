import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  func standing(_ limit: Limit) throws -> LimitStanding {
    let (currency, counted) = (limit.amount.currency, limit.counted(on: today))
    let span = limit.renewal?.span(around: today)
    var period = span.map(Period.init) ?? counted
    var spending = try spent(against: limit, during: period)
    var available = limit.granted(during: period)
    if let from = counted.from, let span, from < span.lowerBound {
      period = Period(from...span.lowerBound - 1)
      let earlier = try spent(against: limit, during: period)
      available += limit.granted(during: period) - earlier.minor
      spending.uncounted += earlier.uncounted
    }
    return LimitStanding(
      limit: limit, span: span, available: Money(available, currency),
      left: Money(available - spending.minor, currency), uncounted: spending.uncounted.totals())
  }

  func budgetNote(for entry: Entry) throws -> BudgetNote {
    guard entry.kind == .expense || entry.kind == .refund else { return BudgetNote() }
    let words = Words(entry.description, entry.place, entry.note, entry.tags.joined(separator: " "))
    let bearsShare = try entry.owed.minor(of: user) > 0
    let touched = try limits(covering: words, category: entry.category, envelope: entry.envelope).filter {
      ($0.scope == nil ? bearsShare : $0.scope == entry.group) && $0.counted(on: today).contains(entry.day)
    }
    return BudgetNote(limits: try touched.map(standing))
  }

  /// The limits that a purchase would count against, in whichever group, the narrowest first.
  func limits(covering words: Words, category: String?, envelope: Identifier?) throws -> [Limit] {
    let renamed = try books.all(Category.self).filter { $0.successor != nil }.map(\.name)
    let near = envelope == nil ? words.all + renamed + [category].compactMap { $0 } : []
    let found = try books.records(Limit.self, near: near).filter {
      try $0.coversEverything
        || envelope == nil && (words.mention(Words(folded: $0.words)) || categories(of: $0).contains { $0 == category })
    }
    let named = try envelope.flatMap { try books.record(Limit.self, $0) }
    return [named].compactMap { $0 } + found.filter { !$0.coversEverything } + found.filter(\.coversEverything)
  }

  /// The limits in the order they were set: a group's, or else all of them.
  func limits(in group: Identifier?) throws -> [Limit] {
    let roster = try roster
    return try books.all(Limit.self)
      .filter { group == nil ? roster.group($0.scope)?.isArchived != true : $0.scope == group }
      .sorted { $0.edition < $1.edition }
  }

  /// The limits that some words name.
  func limits(named name: String, among limits: [Limit]) throws -> [Limit] {
    let named = Words(name).pick(from: limits) { Words(folded: $0.words) }
    guard named.isEmpty, let category = try category(named: name) else { return named }
    return try limits.filter { try categories(of: $0).contains(category) }
  }

  /// The limit that an entry says it comes out of: its group's, or else the user's own.
  func envelope(named name: String, in group: Identifier?) throws -> Limit? {
    let found = try limits(named: name, among: limits(in: nil))
    let own = found.filter { $0.scope == group }
    let usable = own.isEmpty ? found.filter { $0.scope == nil } : own
    return usable.count == 1 ? usable[0] : nil
  }

  private func categories(of limit: Limit) throws -> [String] {
    guard try books.all(Category.self).contains(where: { $0.successor != nil }) else { return limit.categories }
    return try limit.categories.map { try category(named: $0) ?? $0 }
  }

  private func spent(against limit: Limit, during period: Period) throws -> LimitCost {
    let coverage = Coverage(words: limit.words.map(Words.forms), categories: try categories(of: limit))
    return try books.cost(of: limit, covering: coverage, during: period)
  }

  /// Money in another currency at today's rate.
  func converted(_ money: Money, to target: Currency) throws -> Money {
    guard let result = try books.rates(among: [money.currency, target]).convert(money, to: target, on: today) else {
      throw Refusal.budget(.noRate(money.currency, target))
    }
    return result.money
  }
}
