extension Meaning {
  /// A change to an entry that is in the books, or a new one like it.
  public struct Edit: Sendable, Equatable {
    /// What is to be done with the entry.
    public struct Action: Sendable, Hashable, CustomStringConvertible {
      /// "actually 45"
      public static let correct = Action(.correct)
      /// "change the taxi to 35"
      public static let change = Action(.change)
      /// "delete the taxi"
      public static let delete = Action(.delete)
      /// "show the history of the taxi"
      public static let history = Action(.history)
      /// "same as yesterday"
      public static let again = Action(.again)
      /// "add Ben to that"
      public static let include = Action(.include)
      /// "split the taxi 50/50"
      public static let resplit = Action(.resplit)
      /// "delete all coffee", and any other edit of more than one entry
      public static let several = Action(.several)
      /// "bring back the taxi"
      public static let undelete = Action(.undelete)

      /// The name of the static member.
      public let description: String

      init(_ action: EditIntent.Action) { description = action.rawValue }
    }

    /// Which entry is meant. With nothing set, it is the last one spoken.
    public struct Target: Sendable, Equatable {
      /// The 13 of "entry 13".
      public let number: Int?
      /// Words of its description.
      public let words: String?
      /// The 30 of "the 30 euro taxi".
      public let amount: Amount?
      /// Its day.
      public let day: Day?
      /// People who have a part in it.
      public let people: [Person]
      /// The name of its group.
      public let group: String?
      /// The kind of "the refund".
      public let kind: Entry.Kind?
      /// "the last taxi": of those that fit, the latest.
      public let isLatest: Bool

      init(_ target: EditIntent.Target) {
        number = target.number
        words = target.words
        amount = target.amount.map(Amount.init)
        day = target.date.map(Day.init)
        people = target.people.map(Person.init)
        group = target.group?.spokenName
        kind = target.kind.map(Entry.Kind.init)
        isLatest = target.isLatest
      }
    }

    /// What is to be done.
    public let action: Action
    /// The entry to do it with.
    public let target: Target
    /// The new values. A new category, note or place is not given.
    public let changes: Entry

    init(_ intent: EditIntent) {
      action = Action(intent.target.plurality == nil ? intent.action : .several)
      target = Target(intent.target)
      var details = intent.details
      // The words are a description only if no other field claims them.
      if !intent.texts.isEmpty || intent.fields.contains(where: { $0 != .description }) {
        details.wording.description = intent.texts.first { $0.field == .description }?.text
      }
      changes = Entry(details)
    }
  }
}
