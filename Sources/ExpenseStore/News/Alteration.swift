import ExpenseModel

/// A record as it was and as it is. Nil is one that is not in the books.
package struct Versions<Kept: Record & Equatable>: Sendable {
  package let before: Kept?
  package let after: Kept?
  /// As it is; or, if it is gone, as it was.
  package let latest: Kept

  /// Nil if nothing differs.
  init?(_ step: LogStep) {
    func read(_ fields: JSON?) -> Kept? { fields.flatMap { Kept(id: step.record, scope: step.scope, fields: $0) } }
    before = read(step.before)
    after = read(step.after)
    guard let latest = after ?? before, before != after else { return nil }
    self.latest = latest
  }
}

/// What became of something other than an entry, for undo and for news to tell.
package indirect enum Alteration: Sendable {
  case person(Versions<Person>)
  case group(Versions<Group>)
  case membership(Versions<Membership>)
  case schedule(Versions<Schedule>)
  case limit(Versions<Limit>)
  case account(Versions<Account>)
  case statedBalance(Versions<StatedBalance>)
  case outsideChange(Versions<OutsideChange>)
  case goal(Versions<Goal>)
  case rates(Versions<RateSeries>)
  case reminder(Versions<Reminder>)
  case preferences(Versions<Preferences>)
  case shortcut(Versions<Shortcut>)
  case category(Versions<Category>)
  case rule(Versions<CategoryRule>)
  case rating(Versions<Rating>)

  /// The rest are what a shared group says of its people, under the names that it had for them.
  case renamed(String, to: String, in: Identifier)
  case merged(String, String, in: Identifier)
  case parted(String, String, in: Identifier)
  /// A device now speaks for the member.
  case joined(Identifier, as: String)

  /// Nil for a kind that is not spoken of, and where nothing differs.
  init?(_ step: LogStep) {
    let alteration: Alteration? =
      switch step.kind {
      case Person.kind: Versions(step).map(Self.person)
      case Group.kind: Versions(step).map(Self.group)
      case Membership.kind: Versions(step).map(Self.membership)
      case Schedule.kind: Versions(step).map(Self.schedule)
      case Limit.kind: Versions(step).map(Self.limit)
      case Account.kind: Versions(step).map(Self.account)
      case StatedBalance.kind: Versions(step).map(Self.statedBalance)
      case OutsideChange.kind: Versions(step).map(Self.outsideChange)
      case Goal.kind: Versions(step).map(Self.goal)
      case RateSeries.kind: Versions(step).map(Self.rates)
      case Reminder.kind: Versions(step).map(Self.reminder)
      case Preferences.kind: Versions(step).map(Self.preferences)
      case Shortcut.kind: Versions(step).map(Self.shortcut)
      case Category.kind: Versions(step).map(Self.category)
      case CategoryRule.kind: Versions(step).map(Self.rule)
      case Rating.kind: Versions(step).map(Self.rating)
      default: nil
      }
    guard let alteration else { return nil }
    self = alteration
  }

  /// Whether it can move anyone's money, now or later, or change whose it seems to be.
  var isNews: Bool {
    switch self {
    case .person(let versions): versions.before != nil && versions.before?.name != ""
    case .group, .membership, .schedule, .limit, .account, .statedBalance, .outsideChange, .goal, .rates: true
    case .renamed, .merged, .parted, .joined: true
    case .reminder, .preferences, .shortcut, .category, .rule, .rating: false
    }
  }
}
