/// Sharing books through a folder.
package struct SyncIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case share, join, now, stop, status
    /// What came from other devices.
    case news
    /// The user is another member than the one whom they joined as.
    case claim
  }

  package var action: Action
  package var group: SpokenGroup?
  /// All the books, rather than one group.
  package var isEverything: Bool
  /// The folder as typed.
  package var path: String?
  /// The member that the user says they are.
  package var name: String?
  package var period: SpokenPeriod?
  /// Words that the command has no place for.
  package var leftover: String?

  static let slots: Set<Slot> = [.group, .everything, .path, .name, .period]
  static let inquiries: [Action] = [.status, .news]

  package init(claiming name: String) {
    action = .claim
    isEverything = false
    self.name = name
  }

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    group = captures.group()
    isEverything = captures.has(.everything)
    path = captures.text(.path)
    name = captures.text(.name)
    period = captures.period
    leftover = segment.wording.description
  }
}
