package struct ScheduleIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case list
  }

  package var action: Action
  package var details: EntryDetails
  package var isReadOnly: Bool { true }

  static let slots: Set<Slot> = []

  init(_ action: Action, _ segment: Segment) {
    self.action = action
    details = EntryDetails(segment)
  }
}
