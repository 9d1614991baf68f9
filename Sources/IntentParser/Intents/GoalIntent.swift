/// A savings goal being set, dropped or asked about. Putting money toward one is an entry.
package struct GoalIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case set, status, remove, rename
  }

  enum Option: String, CaseIterable {
    case unsure
  }

  package var action: Action
  package var name: String?
  /// A new name.
  package var title: String?
  package var amount: SpokenAmount?
  package var deadline: SpokenDate?
  package var group: SpokenGroup?
  package var isPersonal: Bool
  /// "save 50 for Disney" may be money put toward a goal that is already set.
  package var mayBeContribution: Bool
  /// Words that the command has no place for.
  package var leftover: String?

  static let slots: Set<Slot> = [.goal, .title, .amount, .until, .group, .personal, .option]
  static let inquiries: [Action] = [.status]

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    name = captures.text(.goal)
    title = captures.text(.title)
    amount = captures.amount(.amount)
    deadline = captures.date(.until)
    group = captures.group()
    isPersonal = captures.has(.personal)
    mayBeContribution = captures.has(.option)
    leftover = segment.wording.description
  }
}
