/// A change to the people and groups, or a question about them.
package struct RosterIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case create, open, close, add, remove, rename, nickname, merge, archive, restore, groups, people
    /// A standing split.
    case weigh
    case join, separate
  }

  package var action: Action
  package var people: [SpokenPerson]
  package var group: SpokenGroup?
  /// A new name.
  package var title: String?
  package var sharing: Sharing
  /// Words that the command has no place for.
  package var leftover: String?

  static let slots: Set<Slot> = [.who, .group, .title, .portion, .ratio, .sharer]
  static let inquiries: [Action] = [.groups, .people]

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    people = captures.people(.who)
    group = captures.group()
    title = captures.text(.title)
    // "Will is moving in, so add Will" names one person.
    if action == .add || action == .remove { people = people.uniqued }
    sharing = Sharing(captures)
    leftover = segment.wording.description
  }
}
