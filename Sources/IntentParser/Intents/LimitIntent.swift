/// A wish to set or change a limit, or a question about what is left to spend.
package struct LimitIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case set
    /// A new amount, with whatever is not said kept.
    case change
    /// "by 50", for good.
    case raise, lower
    /// For this period only.
    case add, take, move
    case remove, rollover, status, afford, spendable
  }

  enum Option: String, CaseIterable {
    case rolling, fixed, once, unsure
    /// The amount is a step up or down, and it is for the present period.
    case more, less, present
  }

  package var action: Action
  /// The amount, the group, and in its wording the limit's name.
  package var details: EntryDetails
  /// The limit's name, where a clause marks it out.
  package var name: String?
  /// The limit that money is moved out of.
  package var source: String?
  package var recurrence = SpokenRecurrence()
  package var start: SpokenDate?
  package var rollsOver: Bool?
  /// It was said to have no period.
  package var isOneOff = false
  /// "top up the phone by 20" and "raise the rent to 950" mean a limit only if one has that name.
  package var mayBeExpense = false
  /// The time that a question is about.
  package var period: SpokenPeriod?
  /// The words of `recurrence`.
  package var periodWords: String?
  package var looseEnds = LooseEnds()

  static let slots = EntryDetails.slots.union([.name, .source, .recurrence, .start, .option, .period, .account])
  static let inquiries: [Action] = [.status, .afford, .spendable]

  package init(_ action: Action, details: EntryDetails) {
    self.action = action
    self.details = details
  }

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    let options: [Option] = captures.choices(.option)
    self.init(action, details: EntryDetails(segment))
    name = captures.text(.name)
    source = captures.text(.source)
    recurrence = SpokenRecurrence(captures)
    start = captures.date(.start)
    period = captures.period
    periodWords = period?.text ?? captures.text(.recurrence)
    looseEnds = LooseEnds(segment)
    if options.contains(.rolling) { rollsOver = true }
    if options.contains(.fixed) { rollsOver = false }
    isOneOff = options.contains(.once)
    mayBeExpense = options.contains(.unsure)
    if action == .rollover, details.amount != nil { self.action = .set }
    if details.amount != nil, let step = Self.step(of: action, options) { self.action = step }
    guard action == .set || action == .change, details.amount == nil else { return }
    if rollsOver != nil {
      self.action = .rollover
    } else if action == .set, !details.hasVerb {
      // A bare "groceries budget" asks about it.
      self.action = .status
    }
  }

  /// What "20 more" or "by 20" makes of an action, if the phrase has such words.
  private static func step(of action: Action, _ options: [Option]) -> Action? {
    guard [.set, .change, .raise, .lower].contains(action) else { return nil }
    let isForNow = options.contains(.present)
    if action == .raise || options.contains(.more) { return isForNow ? .add : .raise }
    if action == .lower || options.contains(.less) { return isForNow ? .take : .lower }
    return nil
  }
}
