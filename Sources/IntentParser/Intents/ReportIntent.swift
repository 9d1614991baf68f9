/// A question about entries that are in the books.
package struct ReportIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case list, spending, earned
    /// Income less spending.
    case leftover
    case breakdown, compare, largest, smallest, average, latest, count, overview
    /// Spending and income, day by day.
    case chart
    /// A page to keep or send.
    case page
    /// What a group spent in all.
    case cost
    /// What someone handed over.
    case outlay
    /// A year or a month looked back on.
    case review
  }

  /// What a breakdown is by, other than time.
  package enum Grouping: String, Sendable {
    case category, group, description, shop, account
    /// Weekends against weekdays.
    case weekend
  }

  package var action: Action
  package var scope: SpokenScope
  /// The period that a comparison is with. Without one, it is the period before.
  package var against: SpokenPeriod?
  package var unit: TimeUnit?
  package var grouping: Grouping?
  package var count: Int?
  /// The list is not to be cut short.
  package var wantsAll: Bool
  package var path: String?
  /// It opens with "and", so what it leaves unsaid comes from the question before.
  package var isContinued: Bool

  static let slots = SpokenScope.slots.union([.against, .unit, .subject, .count, .everything, .path, .continued])
  static let inquiries = Action.allCases

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    scope = SpokenScope(segment)
    against = captures[.against].map(SpokenPeriod.init)
    unit = captures.choice(.unit)
    grouping = captures.choice(.subject)
    count = captures.whole(.count)
    wantsAll = captures.has(.everything)
    path = captures.text(.path)
    isContinued = captures.has(.continued)
  }
}

/// A few words that narrow or vary the question before them, such as "and last month?".
package struct FollowUpIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case narrow
  }

  enum Option: String, CaseIterable {
    case earlier
  }

  /// The words, read as a question of their own.
  package var report: ReportIntent
  /// "and the month before?"
  package var goesBack: Bool

  static let slots = ReportIntent.slots
  static let inquiries = Action.allCases

  init(_ action: Action, _ segment: Segment) {
    report = ReportIntent(.spending, segment)
    // Any value counts, since grammars that were written for the first release may have any.
    goesBack = segment.captures.has(.option)
  }
}
