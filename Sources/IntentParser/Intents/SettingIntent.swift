/// A change to the user's settings and own words.
package struct SettingIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case name, currency, travel, home, show, shortcut, forget, shortcuts
    case taxYear = "tax-year"
    /// "my IBAN is ...": where someone is to be paid.
    case payTo = "pay-to"
  }

  package var action: Action
  /// The user's name, or a shortcut's trigger.
  package var name: String?
  /// What a shortcut stands for, or where someone is to be paid.
  package var meaning: String?
  package var person: SpokenPerson?
  package var currency: SpokenCurrency?
  package var until: SpokenDate?
  /// The day on which the tax year starts.
  package var start: SpokenDate?
  /// Words that the command has no place for.
  package var leftover: String?

  static let slots: Set<Slot> = [.name, .title, .currency, .until, .start, .who]
  static let inquiries: [Action] = [.show, .shortcuts]

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    name = captures.text(.name)
    meaning = captures.text(.title)
    person = captures.people(.who).first
    currency = captures.currency
    until = captures.date(.until)
    start = captures.date(.start)
    leftover = segment.wording.description
  }
}
