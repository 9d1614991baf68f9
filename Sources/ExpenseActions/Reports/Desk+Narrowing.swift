import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

extension Desk {
  /// Resolves the words that narrow a question.
  func inquiry(_ spoken: SpokenScope) throws -> Inquiry {
    if let stray = request.strays.first { throw Refusal.unplacedInQuestion(stray.text) }
    var scope = Scope(
      period: try period(spoken.period), topic: spoken.topic, exception: spoken.exception, tag: spoken.tag)
    for _ in 0..<spoken.stepsBack { scope.period = scope.period.previous }
    scope.group = try spoken.isShared ? groupInView(spoken.group) : spoken.group.map { try group($0).id }
    (scope.isPersonal, scope.isWhole) = (spoken.isPersonal, try roster.group(scope.group)?.isJoint == true)
    scope.person = try spoken.people.first.map { try person($0, strangers: .refuse) }
    scope.currency = try currency(named: [spoken.currency].compactMap { $0 })
    func size(_ amount: SpokenAmount?) throws -> Money? {
      try amount.map { try money($0, in: currencyOrHome($0.currencies)) }
    }
    (scope.amount, scope.above, scope.below) = (try size(spoken.amount), try size(spoken.above), try size(spoken.below))

    var filter = EntryFilter()
    if let topic = spoken.topic {
      filter.topics = try topics(meantBy: topic)
      if spoken.isTopicDoubtful, try !hasEntries(filter) { (scope.topic, filter.topics) = (nil, []) }
    }
    (filter.period, filter.person, filter.tag) = (scope.period, scope.person, scope.tag)
    filter.exception = try spoken.exception.map(coverage)
    filter.pool = scope.isPersonal ? .personal : scope.group.map { .group($0) }
    (filter.amount, filter.above, filter.below) = (scope.amount, scope.above, scope.below)
    if spoken.includesBounds {
      filter.above?.minor -= 1
      filter.below?.minor += 1
    }
    var kindOnly = EntryDetails()
    kindOnly.kind = spoken.kind
    if spoken.kind != nil { filter.kinds = spoken.kind == .expense ? [.expense, .refund] : [kindOnly.entryKind] }
    if let topic = scope.topic, try !hasEntries(filter) { scope.hint = try hint(for: topic, missedBy: filter) }
    return try inquiry(scope, filter)
  }

  func inquiry(_ scope: Scope, _ filter: EntryFilter) throws -> Inquiry {
    let target = try scope.currency ?? homeCurrency
    let currencies = try books.currenciesInUse() + [homeCurrency, target].compactMap { $0 }
    return Inquiry(
      desk: self, scope: scope, filter: filter, target: target, rates: try books.rates(among: Set(currencies)))
  }

  /// The entries that mention all of these words, or are filed under the category that they name.
  func coverage(of topic: String) throws -> Coverage {
    let names = try category(named: topic).map { [$0] } ?? parser.categories(namedBy: topic)
    return Coverage(
      words: Words(topic).all.map(Words.forms), categories: try names.map { try category(named: $0) ?? $0 })
  }

  /// "fish and chips" is one thing where the books have it, and two where they do not.
  private func topics(meantBy topic: String) throws -> [Coverage] {
    var whole = EntryFilter()
    whole.topics = [try coverage(of: topic)]
    let joiners = Say.topicJoiners.split(separator: " ")
    let pieces = topic.split(separator: ",").flatMap { part in
      part.split(separator: " ").split { joiners.contains($0.lowercased()[...]) }.map { $0.joined(separator: " ") }
    }
    return try pieces.count < 2 || hasEntries(whole) ? whole.topics : pieces.prefix(20).map(coverage)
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
    let typed = Array(topic.folded.utf8)
    let known = try categories() + books.titles(startingWith: String(topic.prefix(1)), limit: 500)
    let near = (known + known.flatMap { Words($0).all }).first { word in
      word != topic.folded && typed.count > 2
        && (word.hasPrefix(topic.folded) || Slip(between: typed, and: Array(word.utf8)) != nil)
    }
    if let near { return .word(near) }
    var filed = EntryFilter()
    filed.category = try category(for: topic)
    guard let category = filed.category, try category != self.category(named: topic), try hasEntries(filed) else {
      return nil
    }
    return .category(category)
  }
}
