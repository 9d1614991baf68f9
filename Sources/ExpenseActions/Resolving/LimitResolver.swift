import ExpenseModel
import ExpenseStore
import IntentParser

/// Says which limits some words name or a purchase touches, and where they stand.
struct LimitResolver {
  private static let pastPeriodLimit = 60
  private static let millisecondsInDay = 86_400_000

  let context: TurnContext

  private var books: BooksReader { context.books }
  private var today: Day { context.today }

  /// The limits in the order they were set: a group's, or else all but those of archived groups.
  func all(in group: Identifier? = nil) throws -> [Limit] {
    let roster = try context.roster
    return try books.all(Limit.self)
      .filter { group == nil ? roster.group($0.scope)?.isArchived != true : $0.scope == group }
      .sorted { $0.edition < $1.edition }
  }

  /// The limits that some words name.
  func named(_ name: String, among limits: [Limit]) throws -> [Limit] {
    let named = Words(name).pick(from: limits) { Words(folded: $0.words) }
    guard named.isEmpty else { return named }
    let category = try context.categories.named(name)
    let topic = NarrowTopic.named(Words(name))?.names
    return try limits.filter { limit in
      if let topic, NarrowTopic.named(Words(folded: limit.words))?.names == topic { return true }
      return try category.map(coverage(of: limit).categories.contains) ?? false
    }
  }

  /// The limit that an entry says it comes out of: its group's, or else the user's own.
  func envelope(named name: String, in group: Identifier?) throws -> Limit? {
    let found = try named(name, among: all())
    let own = found.filter { $0.scope == group }
    let usable = own.isEmpty ? found.filter { $0.scope == nil } : own
    return usable.count == 1 ? usable[0] : nil
  }

  /// The limits that a purchase would count against, in whichever group, the narrowest first.
  func covering(_ words: Words, category: String?, envelope: Identifier?) throws -> [Limit] {
    guard let envelope else { return try covering(words, category: category) }
    let named = try books.record(Limit.self, envelope).map { [$0] } ?? []
    return try named + books.records(Limit.self, near: []).filter(\.coversEverything)
  }

  func standing(_ limit: Limit) throws -> LimitStanding { try standing(limit, on: today) }

  /// How a limit ended each of its periods that lie in some days, by the terms that it then had.
  func standings(_ limit: Limit, during period: Period) throws -> [LimitStanding] {
    guard let renewal = limit.renewal, let first = period.from else { return [] }
    let last = min(period.to ?? today, today)
    var starts = Array(renewal.days(from: first).prefix { $0 <= last }.prefix(Self.pastPeriodLimit))
    if starts.isEmpty, first <= last { starts = [first] }
    return try starts.map { start in
      let end = renewal.span(around: start).upperBound
      let time =
        books.now.milliseconds - end.distance(to: today) * Self.millisecondsInDay
        + (Moment.minutesInDay - books.now.minuteOfDay) * 60_000
      return try standing(books.terms(of: limit, atMilliseconds: time), on: start)
    }
  }

  /// What a personal limit has counted so far of entries that are not in a group.
  func spentOutside(_ group: Identifier, against limit: Limit) throws -> Int {
    var filter = EntryFilter()
    filter.period = limit.counted(on: today)
    filter.kinds = [.expense, .refund]
    filter.excludedGroup = group
    if !limit.coversEverything { filter.topics = [try coverage(of: limit)] }
    return try Inquiry(context: context, scope: Scope(currency: limit.amount.currency), filter: filter).tally().worth
  }

  private func standing(_ limit: Limit, on day: Day) throws -> LimitStanding {
    let currency = limit.amount.currency
    let counted = limit.counted(on: day)
    let span = limit.renewal?.span(around: day)
    let present = span.map(Period.init) ?? counted
    var spending = try spent(against: limit, during: present)
    var available = limit.granted(during: present)
    if let from = counted.from, let span, from < span.lowerBound {
      let before = Period(from...span.lowerBound - 1)
      let earlier = try spent(against: limit, during: before)
      available += limit.granted(during: before) - earlier.minor
      spending.uncounted += earlier.uncounted
    }
    return LimitStanding(
      limit: limit, span: span, available: Money(available, currency),
      left: Money(available - spending.minor, currency), uncounted: spending.uncounted.totals())
  }

  /// Where the limits that an entry touches now stand.
  func note(for entry: Entry) throws -> BudgetNote {
    guard entry.kind == .expense || entry.kind == .refund else { return BudgetNote() }
    let covering = try entry.partsOrWhole.flatMap { part in
      let words = Words(entry.title(of: part), entry.place, entry.note, entry.tags.joined(separator: " "))
      return try self.covering(words, category: part.category, envelope: entry.envelope)
    }
    let bearsShare = try entry.owed.minor(of: context.user) > 0
    let touched = covering.uniqued.filter { limit in
      let isInScope = limit.scope == nil ? bearsShare : limit.scope == entry.group
      return isInScope && limit.counted(on: today).contains(entry.day)
    }
    return BudgetNote(limits: try touched.map(standing))
  }

  private func covering(_ words: Words, category: String?) throws -> [Limit] {
    var near = try words.everyForm + books.all(Category.self).filter { $0.successor != nil }.map(\.name)
    if let category { near.append(category) }
    let found = try books.records(Limit.self, near: near + topicWords(under: category))
    let particular = try found.filter { limit in
      guard !limit.coversEverything else { return false }
      let coverage = try coverage(of: limit)
      if coverage.categories.contains(where: { $0 == category }) { return true }
      let isNamed = words.mention(Words(folded: limit.words))
      return coverage.kin?.takesIn(words.all.joined(separator: " "), category: category, isNamed: isNamed) ?? isNamed
    }
    return particular + found.filter(\.coversEverything)
  }

  /// The first word of each name of the topics that a purchase in this category could belong to.
  private func topicWords(under category: String?) throws -> [String] {
    var topics = NarrowTopic.all
    let isMerged = try books.all(Category.self).contains { $0.successor != nil }
    if let category, !isMerged, CategoryResolver.builtIn.contains(category) {
      topics = topics.filter { $0.isUnder(category) }
    }
    return topics.flatMap(\.names).map { String($0.prefix { $0 != " " }) }
  }

  private func coverage(of limit: Limit) throws -> Coverage {
    try context.categories.coverage(of: Words(folded: limit.words), orUnder: categories(of: limit))
  }

  private func categories(of limit: Limit) throws -> [String] {
    guard try books.all(Category.self).contains(where: { $0.successor != nil }) else { return limit.categories }
    return try limit.categories.map { try context.categories.named($0) ?? $0 }
  }

  private func spent(against limit: Limit, during period: Period) throws -> LimitCost {
    try books.cost(of: limit, covering: coverage(of: limit), during: period)
  }
}
