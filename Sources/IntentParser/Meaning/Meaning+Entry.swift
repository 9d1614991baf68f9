extension Meaning {
  /// New entries, as in "coffee 3.50 and a sandwich 6". It is also the reading of a phrase that fits no command.
  public struct Record: Sendable, Equatable {
    /// The entries, in the order spoken.
    public let entries: [Entry]
  }

  /// What a phrase says about one entry. What it leaves unsaid is nil or empty.
  ///
  /// Uneven shares, and what each of several payers put in, are not given.
  public struct Entry: Sendable, Equatable {
    /// Why money moved.
    public struct Kind: Sendable, Hashable, CustomStringConvertible {
      /// "it was a cost"
      public static let expense = Kind(.expense)
      /// "Anna owes me 20"
      public static let debt = Kind(.debt)
      /// "got paid 1900"
      public static let income = Kind(.income)
      /// "sent Ben 15"
      public static let transfer = Kind(.transfer)
      /// "Anna paid me back 20"
      public static let repayment = Kind(.repayment)
      /// "lent Anna 50"
      public static let loan = Kind(.loan)
      /// "got a refund of 20"
      public static let refund = Kind(.refund)
      /// "moved 300 to savings"
      public static let move = Kind(.move)

      /// The name of the static member.
      public let description: String

      init(_ kind: EntryDetails.Kind) { description = kind.rawValue }
    }

    /// Nil unless the phrase names one, as a plain expense does not.
    public let kind: Kind?
    /// The amount as spoken. See `isAmountTotal`.
    public let amount: Amount?
    /// False when a tip, a discount, an "each" or a further payment may make the total differ from `amount`.
    public let isAmountTotal: Bool
    /// The codes that the currency may have, whether it stood beside the amount or apart.
    public let currencies: [String]
    /// What was bought, as typed.
    public let description: String?
    /// When it happened.
    public let day: Day?
    /// The name of the group.
    public let group: String?
    /// Who paid.
    public let payers: [Person]
    /// Who was handed the money.
    public let receivers: [Person]
    /// "with Anna": these share it with the speaker.
    public let companions: [Person]
    /// "between Anna and Ben": only these share it.
    public let sharers: [Person]
    /// "for Anna": it was paid for these.
    public let beneficiaries: [Person]
    /// "except Ben": these have no share.
    public let excluded: [Person]

    init(_ details: EntryDetails) {
      kind = details.kind.map(Kind.init)
      amount = details.amount.map(Amount.init)
      let isAdjusted = details.adjustments.contains { $0.operation != .included }
      // With nothing counted, "at 12" is the whole price.
      let isForEach = details.each == .price ? details.count != nil : details.each != nil
      isAmountTotal = !isAdjusted && !isForEach && details.payments.isEmpty
      currencies = details.currency?.codes ?? amount?.currencies ?? []
      description = details.wording.description
      day = details.date.map(Day.init)
      group = details.group?.spokenName
      payers = (details.payers + details.payments.flatMap(\.people)).map(Person.init)
      receivers = details.receivers.map(Person.init)
      companions = details.sharing.companions.map(Person.init)
      sharers = details.sharing.sharers.map(Person.init)
      beneficiaries = details.sharing.beneficiaries.map(Person.init)
      excluded = details.sharing.excluded.map(Person.init)
    }
  }
}

extension SpokenGroup {
  var spokenName: String {
    switch self {
    case .known(let name), .unknown(let name): name
    }
  }
}
