import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Resolves the words that narrow a question to some of the entries.
struct Narrowing {
  private static let topicLimit = 20
  /// How many past descriptions are compared with a topic that finds nothing.
  private static let hintLimit = 500
  private static let shortestMendable = 3

  let context: TurnContext

  private var books: BooksReader { context.books }

  func inquiry(_ spoken: SpokenScope) throws -> Inquiry {
    if let stray = context.speech.strays.first { throw Refusal.unplacedInQuestion(stray.text) }
    var scope = try scope(of: spoken)
    var filter = EntryFilter()
    if let topic = spoken.topic {
      filter.topics = try topics(meantBy: topic)
      if spoken.isTopicDoubtful, try !hasEntries(filter) {
        scope.topic = nil
        filter.topics = []
      }
    }
    try narrow(&filter, to: scope, spokenAs: spoken)
    if let topic = scope.topic, try !hasEntries(filter) { scope.hint = try hint(for: topic, missedBy: filter) }
    return try Inquiry(context: context, scope: scope, filter: filter)
  }

  private func scope(of spoken: SpokenScope) throws -> Scope {
    let period = try context.periods.period(spoken.period)
    var scope = Scope(period: period, topic: spoken.topic, exception: spoken.exception, tag: spoken.tag)
    for _ in 0..<spoken.stepsBack { scope.period = scope.period.previous }
    let names = context.names
    scope.group = try spoken.isShared ? names.groupInView(spoken.group) : names.groupID(spoken.group)
    scope.isPersonal = spoken.isPersonal
    scope.isWhole = try context.roster.group(scope.group)?.isJoint == true
    scope.person = try spoken.people.first.map { try names.person($0) }
    scope.currency = try context.currencies.named(spoken.currency)
    scope.amount = try spoken.amount.map(money)
    scope.above = try spoken.above.map(money)
    scope.below = try spoken.below.map(money)
    return scope
  }

  private func money(_ amount: SpokenAmount) throws -> Money {
    try context.amounts.money(amount, in: context.currencies.namedOrHome(amount.currencies))
  }

  private func narrow(_ filter: inout EntryFilter, to scope: Scope, spokenAs spoken: SpokenScope) throws {
    filter.period = scope.period
    filter.person = scope.person
    filter.tag = scope.tag
    filter.exception = try scope.exception.map(coverage)
    filter.pool = scope.isPersonal ? .personal : scope.group.map { .group($0) }
    filter.amount = scope.amount
    filter.above = scope.above
    filter.below = scope.below
    if spoken.includesBounds {
      filter.above?.minor -= 1
      filter.below?.minor += 1
    }
    if let kind = spoken.kind { filter.kinds = kind == .expense ? [.expense, .refund] : [kind.entryKind] }
  }

  /// The entries that mention all of these words, or are filed under the category that they name.
  private func coverage(of topic: String) throws -> Coverage {
    let names = try context.categories.named(topic).map { [$0] } ?? context.parser.categories(namedBy: topic)
    let current = try names.map { try context.categories.named($0) ?? $0 }
    return Coverage(words: topic.plainWords.map(Words.forms), categories: current)
  }

  /// "fish and chips" is one thing where the books have it, and two where they do not.
  private func topics(meantBy topic: String) throws -> [Coverage] {
    var whole = EntryFilter()
    whole.topics = [try coverage(of: topic)]
    let joiners = Say.topicJoiners.split(separator: " ")
    let pieces = topic.split(separator: ",").flatMap { part in
      part.split(separator: " ").split { joiners.contains($0.lowercased()[...]) }.map { $0.joined(separator: " ") }
    }
    if try pieces.count < 2 || hasEntries(whole) { return whole.topics }
    return try pieces.prefix(Self.topicLimit).map(coverage)
  }

  private func hasEntries(_ filter: EntryFilter) throws -> Bool {
    try !books.entries(filter, .newestFirst, limit: 1).isEmpty
  }

  private func hint(for topic: String, missedBy filter: EntryFilter) throws -> Scope.Hint? {
    var wider = filter
    wider.period = .always
    if filter.period != .always, let last = try books.entries(wider, .newestFirst, limit: 1).first {
      return .lastSeen(last.day)
    }
    if let near = try knownWord(near: topic) { return .word(near) }
    guard let category = try context.categories.category(for: topic), try category != context.categories.named(topic)
    else { return nil }
    var filed = EntryFilter()
    filed.category = category
    return try hasEntries(filed) ? .category(category) : nil
  }

  /// A category or a past description that the topic starts or misspells.
  private func knownWord(near topic: String) throws -> String? {
    let folded = topic.folded
    let typed = Array(folded.utf8)
    guard typed.count >= Self.shortestMendable else { return nil }
    let descriptions = try books.titles(startingWith: String(topic.prefix(1)), limit: Self.hintLimit)
    let known = try context.categories.all() + descriptions
    return (known + known.flatMap(\.plainWords)).first { word in
      word != folded && (word.hasPrefix(folded) || Slip(between: typed, and: Array(word.utf8)) != nil)
    }
  }
}
