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

  static let slots: Set<Slot> = [
    .period, .name, .tag, .who, .group, .personal, .shared, .kind, .amount, .above, .below, .rest, .currency, .option,
  ]

  init(_ segment: Segment) {
    let (captures, wording) = (segment.captures, segment.wording)
    (period, topic, tag) = (captures.period, wording.description, captures.text(.tag)?.lowercased())
    isTopicDoubtful = !wording.isPurpose && (wording.wordCount > 1 || wording.isStatement || segment.length > 7)
    exception = captures.text(.name)
    (people, group) = (captures.people(.who), captures.group())
    (isPersonal, isShared, kind) = (captures.has(.personal), captures.has(.shared), captures.choice(.kind))
    (amount, above, below) = (captures.amount(.amount), captures.amount(.above), captures.amount(.below))
    (includesBounds, currency) = (captures.has(.rest), captures.currency)
  }

  /// This scope with whatever a later phrase says put in its place.
  package func narrowed(by later: SpokenScope) -> SpokenScope {
    var scope = later
    (scope.period, scope.tag, scope.kind) = (later.period ?? period, later.tag ?? tag, later.kind ?? kind)
    (scope.currency, scope.isShared) = (later.currency ?? currency, later.isShared || isShared)
    scope.exception = later.exception ?? exception
    if later.period == nil { scope.stepsBack = stepsBack }
    if later.topic == nil { (scope.topic, scope.isTopicDoubtful) = (topic, isTopicDoubtful) }
    if later.people.isEmpty { scope.people = people }
    if later.group == nil, !later.isPersonal { (scope.group, scope.isPersonal) = (group, isPersonal) }
    if later.above == nil, later.below == nil, later.amount == nil {
      (scope.amount, scope.above, scope.below, scope.includesBounds) = (amount, above, below, includesBounds)
    }
    return scope
  }
}
