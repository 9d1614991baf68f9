/// A remark about the conversation itself.
package struct TalkIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case help, undo, redo, cancel, yes, no, again, hello, thanks, quit
    /// "how much were those", "show them".
    case total, list
  }

  enum Option: String, CaseIterable {
    case back
  }

  package var action: Action
  /// The page of help that is wanted.
  package var subject: String?
  package var count: Int?

  /// "put it back" redoes what was just undone, and otherwise undoes a deletion. With no question open, "scratch that"
  /// undoes an entry that was just made.
  package var bringsBack = false

  package static let undo = TalkIntent(action: .undo)

  static let slots: Set<Slot> = [.subject, .count, .option]
  static let inquiries: [Action] = [.help, .again, .total, .list]

  private init(action: Action) { self.action = action }

  init(_ action: Action, _ segment: Segment) {
    self.action = action
    // Any value counts, since grammars that were written for the first release may have any.
    bringsBack = segment.captures.has(.option)
    subject = segment.captures.text(.subject)
    count = segment.captures.whole(.count)
  }
}

/// Words that mean something only as the answer to a question.
package struct AnswerIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case yes, no
    /// "the second one"; a negative count is from the end.
    case pick
    /// A kind of entry, a nationality or a group, which the details hold.
    case detail
    /// "he's my son".
    case dependant
    /// Yes, and do not ask again.
    case always
  }

  package var action: Action
  package var position: Int?
  package var percent: Numeral?
  package var details: EntryDetails

  static let slots = EntryDetails.slots.union([.offset, .number, .percent])
  static let inquiries: [Action] = []

  init(_ action: Action, _ segment: Segment) {
    self.action = action
    position = segment.captures.int(.offset) ?? segment.captures.whole(.number)
    percent = segment.captures.numeral(.percent)
    details = EntryDetails(segment)
  }
}
