/// A change to the people and groups, or a question about them.
package struct RosterIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case create, open, close, add, remove, rename, nickname, merge, archive, restore, groups, people
    /// A standing split.
    case weigh
    case join, separate
    /// "my wife is Sarah and we share all our money".
    case household
    /// "Liam is my son": someone whom the user pays for.
    case support
    /// "move my limits to Home".
    case gather
  }

  /// What is moved into a group.
  package enum Option: String, CaseIterable, Sendable {
    case limits, schedules
  }

  package var action: Action
  package var people: [SpokenPerson]
  package var group: SpokenGroup?
  /// A new name.
  package var title: String?
  package var sharing: Sharing
  /// The user's word for the person, such as "wife"; or the name of the one limit or schedule to move.
  package var name: String?
  /// The name that the user gives as their own.
  package var ownName: String?
  package var options: [Option] = []
  /// Words that the command has no place for.
  package var leftover: String?

  static let slots: Set<Slot> = [.who, .group, .title, .portion, .ratio, .sharer, .beneficiary, .name, .owner, .option]
  static let inquiries: [Action] = [.groups, .people]

  /// Every limit and schedule of the user's is to move into a group.
  package init(gatheringInto group: SpokenGroup) {
    action = .gather
    people = []
    self.group = group
    sharing = Sharing()
    options = Option.allCases
  }

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    people = captures.people(.who)
    group = captures.group()
    title = captures.text(.title)
    // "Will is moving in, so add Will" names one person.
    if action == .add || action == .remove { people = people.uniqued }
    sharing = Sharing(captures)
    name = captures.text(.name)
    ownName = captures.text(.owner)
    options = captures.choices(.option)
    leftover = segment.wording.description
  }
}
