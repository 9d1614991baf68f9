/// The words that narrow a question to some of the entries.
package struct SpokenScope: Sendable, Equatable {
  package var period: SpokenPeriod?
  /// How many periods like it the question has been moved back by.
  package var stepsBack = 0
  /// A category, or words of a description.
  package var topic: String?
  /// The topic may be only a passing remark.
  package var isTopicDoubtful: Bool
  /// The topic follows "at".
  package var isTopicAPlace: Bool
  /// The days of the week that count, where Monday is 1. Empty for all.
  package var weekdays: Set<Int>
  /// Categories or words to leave out.
  package var exception: String?
  package var excludedPeople: [SpokenPerson]
  package var excludedGroup: SpokenGroup?
  package var payer: SpokenPerson?
  package var tag: String?
  package var people: [SpokenPerson]
  package var group: SpokenGroup?
  package var isPersonal: Bool
  /// It asks what "we" spent.
  package var isShared: Bool
  package var kind: EntryDetails.Kind?
  package var amount: SpokenAmount?
  package var above: SpokenAmount?
  package var below: SpokenAmount?
  /// "at least 50" takes in 50 itself.
  package var includesBounds: Bool
  /// The currency that the answer is wanted in.
  package var currency: SpokenCurrency?
  package var isUncategorised: Bool
  package var looseEnds: LooseEnds

  /// In a question of more tokens than this, a leftover word may well be chatter.
  private static let terseLength = 7

  static let slots: Set<Slot> = LooseEnds.slots.union([
    .period, .name, .tag, .who, .group, .personal, .shared, .kind, .amount, .above, .below, .rest, .currency, .option,
    .weekday, .without, .payer, .category,
  ])

  init(_ segment: Segment) {
    let captures = segment.captures
    let wording = segment.wording
    period = captures.period
    topic = wording.description
    tag = captures.text(.tag)?.lowercased()
    let isWordy = wording.wordCount > 1 || wording.isStatement || segment.length > Self.terseLength
    isTopicAPlace = wording.place != nil && wording.place == topic
    isTopicDoubtful = isWordy && !wording.isPurpose
    exception = captures.text(.name)
    let excluded = captures.all(.without).flatMap(\.parts)
    weekdays = captures.weekdays
    if !excluded.weekdays.isEmpty {
      weekdays = (weekdays.isEmpty ? Set(1...7) : weekdays).subtracting(excluded.weekdays)
    }
    excludedPeople = excluded.people(.who)
    excludedGroup = excluded.group()
    payer = captures.people(.payer).first
    looseEnds = LooseEnds(segment)
    people = captures.people(.who)
    group = captures.group()
    isPersonal = captures.has(.personal)
    isShared = captures.has(.shared)
    isUncategorised = captures.has(.category)
    kind = captures.choice(.kind)
    amount = captures.amount(.amount)
    above = captures.amount(.above)
    below = captures.amount(.below)
    includesBounds = captures.has(.rest)
    currency = captures.currency
  }

  /// This scope with whatever a later phrase says put in its place.
  package func narrowed(by later: SpokenScope) -> SpokenScope {
    var scope = later
    scope.period = later.period ?? period
    scope.tag = later.tag ?? tag
    scope.kind = later.kind ?? kind
    scope.currency = later.currency ?? currency
    scope.isShared = later.isShared || isShared
    scope.exception = later.exception ?? exception
    scope.excludedGroup = later.excludedGroup ?? excludedGroup
    scope.payer = later.payer ?? payer
    scope.looseEnds.account = later.looseEnds.account ?? looseEnds.account
    scope.isUncategorised = later.isUncategorised || (isUncategorised && later.topic == nil)
    if later.weekdays.isEmpty { scope.weekdays = weekdays }
    if later.excludedPeople.isEmpty { scope.excludedPeople = excludedPeople }
    if later.period == nil { scope.stepsBack = stepsBack }
    if later.topic == nil {
      scope.topic = topic
      scope.isTopicDoubtful = isTopicDoubtful
      scope.isTopicAPlace = isTopicAPlace
    }
    if later.people.isEmpty { scope.people = people }
    if later.group == nil, !later.isPersonal {
      scope.group = group
      scope.isPersonal = isPersonal
    }
    if later.above == nil, later.below == nil, later.amount == nil {
      scope.amount = amount
      scope.above = above
      scope.below = below
      scope.includesBounds = includesBounds
    }
    return scope
  }

  /// Whether it has a condition that only a question about entries can apply.
  package var siftsEntries: Bool {
    let leavesOut = exception != nil || !excludedPeople.isEmpty || excludedGroup != nil
    return leavesOut || !weekdays.isEmpty || payer != nil || tag != nil || above != nil || below != nil
  }
}

extension [Capture] {
  fileprivate var weekdays: Set<Int> { Set(all(.weekday).compactMap { [$0].whole(.weekday) }) }
}
