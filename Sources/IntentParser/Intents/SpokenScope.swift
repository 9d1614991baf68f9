/// The words that narrow a question to some of the entries.
package struct SpokenScope: Sendable, Equatable {
  package var period: SpokenPeriod?
  /// How many periods like it the question has been moved back by.
  package var stepsBack = 0
  /// A category, or words of a description.
  package var topic: String?
  /// The topic may be only a passing remark.
  package var isTopicDoubtful: Bool
  /// A category or a word to leave out.
  package var exception: String?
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

  /// In a question of more tokens than this, a leftover word may well be chatter.
  private static let terseLength = 7

  static let slots: Set<Slot> = [
    .period, .name, .tag, .who, .group, .personal, .shared, .kind, .amount, .above, .below, .rest, .currency, .option,
  ]

  init(_ segment: Segment) {
    let captures = segment.captures
    let wording = segment.wording
    period = captures.period
    topic = wording.description
    tag = captures.text(.tag)?.lowercased()
    let isWordy = wording.wordCount > 1 || wording.isStatement || segment.length > Self.terseLength
    isTopicDoubtful = isWordy && !wording.isPurpose
    exception = captures.text(.name)
    people = captures.people(.who)
    group = captures.group()
    isPersonal = captures.has(.personal)
    isShared = captures.has(.shared)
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
    if later.period == nil { scope.stepsBack = stepsBack }
    if later.topic == nil {
      scope.topic = topic
      scope.isTopicDoubtful = isTopicDoubtful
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
}
