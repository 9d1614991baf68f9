/// A question about entries that are in the books.
package struct ReportIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case list, spending
    /// What a group spent in all.
    case cost
    /// What someone handed over.
    case outlay
  }

  package var action: Action
  package var period: SpokenPeriod?
  /// A category, or words of a description.
  package var topic: String?
  package var people: [SpokenPerson]
  package var group: SpokenGroup?
  package var isPersonal: Bool
  package var kind: EntryDetails.Kind?
  package var count: Int?
  /// The list is not to be cut short.
  package var wantsAll: Bool

  static let slots: Set<Slot> = [.period, .who, .group, .personal, .kind, .count, .everything]

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    (period, topic) = (captures.period, segment.wording.description)
    (people, group, isPersonal) = (captures.people(.who), captures.group(), captures.has(.personal))
    (kind, count, wantsAll) = (captures.choice(.kind), captures.whole(.count), captures.has(.everything))
  }
}
