/// A change to an entry that is in the books, or a new one like it.
package struct EditIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    /// "actually 45".
    case correct
    /// "change the taxi to 35".
    case change
    case delete, history
    /// "same as yesterday", "another one".
    case again
    /// "add Ben to that".
    case include
    /// "split the taxi 50/50", which is a new entry where there is no taxi.
    case resplit
    /// "those were all in euros".
    case several
    /// "bring back the taxi".
    case undelete
  }

  /// A part of an entry that can be named.
  package enum Field: String, CaseIterable, Sendable {
    case description, category, note, place, shop
    case amount, date, currency, payer, split, group, account
  }

  /// A new value that was given as text, whatever its words mean.
  package struct NewText: Sendable, Equatable {
    package let field: Field
    package let text: String

    package init(_ field: Field, _ text: String) {
      self.field = field
      self.text = text
    }
  }

  package var action: Action
  package var target = Target()
  /// The fields that were named, other than those of `texts`.
  package var fields: [Field] = []
  package var texts: [NewText] = []
  package var details: EntryDetails
  /// The phrase says "actually", "sorry" or the like, and not merely "it was".
  package var isExplicit: Bool

  static let slots = EntryDetails.slots.union([.target, .field, .title, .change])
  static let inquiries: [Action] = [.history]

  package init(correcting details: EntryDetails) {
    action = .correct
    isExplicit = false
    self.details = details
  }

  init(_ action: Action, _ segment: Segment) {
    self.action = action
    details = EntryDetails(segment)
    isExplicit = segment.captures.has(.revision)
    fields = segment.captures.choices(.field)
    let changes = segment.captures.all(.change).flatMap(\.parts)
    texts = zip(changes.choices(.field) as [Field], changes.all(.title)).map { NewText($0, String($1.text)) }
    if let title = segment.captures.text(.title) { texts.append(NewText(fields.popLast() ?? .description, title)) }
    if let parts = segment.captures[.target]?.parts { target = Target(parts) }
  }
}
