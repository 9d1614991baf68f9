/// A wish about recurring bills, income and savings, or about reminders.
package struct ScheduleIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case add, change, skip, pause, resume, end, list, due
    /// A spoken entry that turned out to be a scheduled bill.
    case pay
    /// What to do with the bills that are held back after a long gap.
    case catchup, discard
    case remind, forget, reminders, timer
  }

  enum Option: String, CaseIterable {
    case saving, bills, deliberate, `repeat`, unsure
  }

  package var action: Action
  /// The entry that recurs; for other actions, its wording names the schedule.
  package var details: EntryDetails
  package var recurrence = SpokenRecurrence()
  package var start: SpokenDate?
  package var until: SpokenDate?
  /// The days that a question about bills covers.
  package var period: SpokenPeriod?
  package var varies = false
  package var isSaving = false
  /// The phrase says in so many words that it sets up a schedule.
  package var isDeliberate = false
  /// "make that monthly": it takes its terms from an entry, which `title` may name.
  package var repeatsEntry = false
  /// "rent 1725 from May", which is an entry unless that is a schedule and May lies ahead.
  package var mayBeEntry = false
  /// What a reminder is to say.
  package var title: String?
  /// How long before a bill a reminder comes; nil for one that is not about bills.
  package var daysBefore: Int?

  static let slots = EntryDetails.slots.union([.recurrence, .start, .until, .varies, .option, .title, .period])
  static let inquiries: [Action] = [.list, .due, .reminders]

  package init(_ action: Action, details: EntryDetails) {
    self.action = action
    self.details = details
  }

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    let options: [Option] = captures.choices(.option)
    self.init(action, details: EntryDetails(segment))
    recurrence = SpokenRecurrence(captures)
    start = captures.date(.start)
    until = captures.date(.until)
    varies = captures.has(.varies)
    title = captures.text(.title)
    period = captures.period
    isSaving = options.contains(.saving)
    mayBeEntry = options.contains(.unsure)
    isDeliberate = options.contains(.deliberate)
    repeatsEntry = options.contains(.repeat)
    // "in May" is when a yearly bill falls, but elsewhere it is the days meant.
    if action != .add, action != .change, period == nil, let month = recurrence.month, recurrence.days.isEmpty {
      period = SpokenPeriod(month: month)
      recurrence.month = nil
    }
    if options.contains(.bills) { daysBefore = period?.lengthInDays ?? 1 }
  }
}

extension SpokenPeriod {
  /// The length of "3 days" or "a week".
  fileprivate var lengthInDays: Int {
    let daysInWeek = 7
    let units = count ?? 1
    return unit == .week ? units * daysInWeek : units
  }
}
