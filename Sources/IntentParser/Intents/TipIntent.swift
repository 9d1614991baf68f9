/// A question to the calculator, or the wish to record its last answer.
package struct TipIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case calculate
    /// "round up each", said of the last answer.
    case round
    case record
  }

  package var action: Action
  package var percent: Numeral?
  package var roundsUp: Bool
  /// The bill, a tip given as an amount, the number of people, and what "log that" adds.
  package var details: EntryDetails

  static let slots = EntryDetails.slots.union([.percent, .rest])
  static let inquiries: [Action] = [.calculate]

  init(_ action: Action, _ segment: Segment) {
    self.action = action
    percent = segment.captures.numeral(.percent)
    roundsUp = action == .round || segment.captures.has(.rest)
    details = EntryDetails(segment)
  }
}
