import ExpenseModel
import ExpenseStore
import IntentParser

/// Resolves the words that narrow a question to some of the entries.
struct Narrowing {
  /// How many past descriptions are compared with a topic that finds nothing.
  private static let hintLimit = 500
  private static let shortestMendable = 3

  let context: TurnContext

  private var books: BooksReader { context.books }

  private var topics: Topics { Topics(context: context) }

  /// The entries that a question is about, and the words of its topic and exception that had to be passed over.
  func inquiry(_ said: SpokenScope) throws -> (inquiry: Inquiry, unapplied: [String]) {
    var spoken = try takingAccountAsTopic(said)
    try takeDependantAsTopic(in: &spoken)
    let accounts = try accounts(named: spoken.looseEnds.account)
    spoken.looseEnds.account = nil
    try spoken.looseEnds.requireAnswerable()
    if let stray = context.speech.strays.first { throw Refusal.unplacedInQuestion(stray.text) }
    var scope = try scope(of: spoken)
    var filter = EntryFilter()
    scope.accounts = accounts
    filter.accounts = try accounts.flatMap(context.roster.identifiers)
    var unapplied = try applyTopic(of: spoken, to: &filter, &scope)
    if let exception = spoken.exception {
      let pieces = try topics.pieces(of: exception)
      filter.exceptions = try pieces.map(topics.coverage)
      unapplied += try pieces.filter { try !topics.isUnderstood($0) }
    }
    narrow(&filter, to: scope, spokenAs: spoken)
    if let topic = scope.topic, try !books.hasEntries(filter) { scope.hint = try hint(for: topic, missedBy: filter) }
    return (try Inquiry(context: context, scope: scope, filter: filter), unapplied)
  }

  /// A child has no shares, and is only named in descriptions.
  private func takeDependantAsTopic(in spoken: inout SpokenScope) throws {
    let roster = try context.roster
    guard spoken.people.count == 1, let child = roster.candidates(for: spoken.people[0]).first.flatMap(roster.person),
      child.role == .dependant
    else { return }
    spoken.people = []
    spoken.topic = [spoken.topic, child.name].compactMap { $0 }.joined(separator: " ")
  }

  private func accounts(named name: String?) throws -> [Account] {
    guard let name else { return [] }
    let found = try context.accounts.candidates(for: name)
    guard !found.isEmpty else { throw Refusal.household(.noSuchAccount(name)) }
    return found
  }

  /// "on the visa" is about a travel visa where the books have one, and no such card.
  private func takingAccountAsTopic(_ spoken: SpokenScope) throws -> SpokenScope {
    guard let account = spoken.looseEnds.account, spoken.topic == nil,
      try context.accounts.candidates(for: account).isEmpty, try topics.isMentioned(account)
    else {
      return spoken
    }
    var scope = spoken
    scope.topic = account
    scope.looseEnds.account = nil
    return scope
  }

  /// Returns the words that it passed over.
  private func applyTopic(of spoken: SpokenScope, to filter: inout EntryFilter, _ scope: inout Scope) throws -> [String]
  {
    guard let topic = spoken.topic else { return [] }
    let pieces = try topics.pieces(of: topic)
    if pieces.count == 1, try !topics.isMentioned(topic), let (thing, place) = topics.thingAndPlace(in: topic) {
      filter.topics = [try topics.coverage(of: thing)]
      filter.place = try topics.coverage(of: place)
      if try topics.isUnderstood(thing) || topics.isUnderstood(place) { return [] }
      filter.place = nil
    }
    filter.topics = try pieces.map(topics.coverage)
    let unknown = try pieces.filter { try !topics.isUnderstood($0) }
    let isName = topic.first?.isUppercase == true && !context.speech.firstLine.hasPrefix(topic.prefix { $0 != "," })
    if spoken.isTopicAPlace || (isName && pieces.count == 1) { return [] }
    if spoken.isTopicDoubtful, try !books.hasEntries(filter) {
      scope.topic = nil
      filter.topics = []
      return [topic]
    }
    guard unknown.count == pieces.count else { return unknown }
    scope.isTopicUnderstood = false
    return []
  }

  private func scope(of spoken: SpokenScope) throws -> Scope {
    let period = try context.periods.period(spoken.period)
    var scope = Scope(period: period, topic: spoken.topic, exception: spoken.exception, tag: spoken.tag)
    for _ in 0..<spoken.stepsBack { scope.period = scope.period.previous }
    let names = context.names
    scope.group = try spoken.isShared ? names.groupInView(spoken.group) : names.groupID(spoken.group)
    scope.isPersonal = spoken.isPersonal
    scope.isUncategorised = spoken.isUncategorised
    scope.isWhole = try context.roster.isJoint(scope.group)
    scope.people = try spoken.people.map { try names.person($0) }.uniqued
    scope.excludedPeople = try spoken.excludedPeople.map { try names.person($0) }
    scope.excludedGroup = try names.groupID(spoken.excludedGroup)
    scope.payer = try spoken.payer.map { try names.person($0) }
    scope.weekdays = spoken.weekdays
    scope.currency = try context.currencies.named(spoken.currency)
    scope.amount = try spoken.amount.map(money)
    scope.above = try spoken.above.map(money)
    scope.below = try spoken.below.map(money)
    return scope
  }

  private func money(_ amount: SpokenAmount) throws -> Money {
    try context.amounts.money(amount, in: context.currencies.namedOrHome(amount.currencies))
  }

  private func narrow(_ filter: inout EntryFilter, to scope: Scope, spokenAs spoken: SpokenScope) {
    filter.period = scope.period
    filter.weekdays = scope.weekdays
    filter.people = scope.people
    filter.excludedPeople = scope.excludedPeople
    filter.excludedGroup = scope.excludedGroup
    filter.payer = scope.payer
    filter.tag = scope.tag
    filter.isUncategorised = scope.isUncategorised
    filter.pool = scope.isPersonal ? .personal : scope.group.map { .group($0) }
    filter.amount = scope.amount
    filter.above = scope.above
    filter.below = scope.below
    if spoken.includesBounds {
      filter.above?.minor -= 1
      filter.below?.minor += 1
    }
    if scope.isUncategorised { filter.kinds = [.expense, .refund] }
    if let kind = spoken.kind { filter.kinds = kind == .expense ? [.expense, .refund] : [kind.entryKind] }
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
    return try books.hasEntries(filed) ? .category(category) : nil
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
