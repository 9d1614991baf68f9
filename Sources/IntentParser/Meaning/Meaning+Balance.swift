extension Meaning {
  /// A question about who owes whom, or a wish to clear it.
  public struct Balance: Sendable, Equatable {
    /// What is wanted.
    public struct Action: Sendable, Hashable, CustomStringConvertible {
      /// "who owes whom"
      public static let show = Action(.show)
      /// "settle up with Ben"
      public static let settle = Action(.settle)
      /// "forgive Ben's debt"
      public static let forgive = Action(.forgive)
      /// "why do I owe Anna"
      public static let explain = Action(.explain)
      /// "sum up Lisbon"
      public static let summary = Action(.summary)

      /// The name of the static member.
      public let description: String

      init(_ action: BalanceIntent.Action) { description = action.rawValue }
    }

    /// What is wanted.
    public let action: Action
    /// Whose balance it is about.
    public let people: [Person]
    /// Who the phrase says has paid or forgiven.
    public let payers: [Person]
    /// The name of the group.
    public let group: String?
    /// How much is settled or forgiven, if that is said.
    public let amount: Amount?
    /// The codes that the currency may have, as in "who owes whom in pounds".
    public let currencies: [String]
    /// When it was settled.
    public let day: Day?

    init(_ intent: BalanceIntent) {
      action = Action(intent.action)
      people = intent.people.map(Person.init)
      payers = intent.payers.map(Person.init)
      group = intent.group?.spokenName
      amount = intent.amount.map(Amount.init)
      currencies = intent.currency?.codes ?? amount?.currencies ?? []
      day = intent.date.map(Day.init)
    }
  }
}
