import ExpenseModel

/// An entry of the books, with its people and its group by name.
///
///     for share in booking.owed { print(share.person, share.amount) }  // Anna 21.00 EUR
public struct Booking: Sendable, Equatable {
  /// Which way the money moved. Kinds may be added, so a `switch` over them needs a `default`.
  public struct Kind: Sendable, Hashable, CustomStringConvertible {
    /// Money that was spent.
    public static let expense = Kind(.expense)
    /// Money that went from one person to another, such as a loan or a repayment.
    public static let transfer = Kind(.transfer)
    /// Money that was earned.
    public static let income = Kind(.income)
    /// Money that came back for an expense.
    public static let refund = Kind(.refund)

    package let entryKind: Entry.Kind

    package init(_ entryKind: Entry.Kind) { self.entryKind = entryKind }

    /// The entry's `type` in JSON, such as "expense".
    public var description: String { entryKind.rawValue }
  }

  /// One person's part of an amount.
  public struct Share: Sendable, Hashable {
    /// The person's name. The user is "me" until they give one.
    public var person: String
    /// Their part.
    public var amount: Money

    /// The part of the person of this name.
    public init(person: String, amount: Money) {
      self.person = person
      self.amount = amount
    }
  }

  /// The short number that this device shows for the entry, which is `id` in JSON.
  public var number: Int
  /// Which way the money moved.
  public var kind: Kind
  /// The whole amount. In the books it is positive, whatever the kind.
  public var amount: Money
  /// The day on which the money moved.
  public var day: Day
  /// What it was for; it may be empty.
  public var description: String
  /// The category that it is filed under.
  public var category: String?
  /// A remark that was kept with it.
  public var note: String?
  /// The name of its group; nil outside groups.
  public var group: String?
  /// Who handed the money over; for a refund or income, who got it.
  public var paid: [Share]
  /// Who bears the cost; for a transfer, who received it.
  public var owed: [Share]

  /// An entry that is yet to be recorded. Its number is zero until then.
  public init(
    _ kind: Kind, _ amount: Money, _ description: String, on day: Day, paid: [Share], owed: [Share],
    in group: String? = nil
  ) {
    number = 0
    self.kind = kind
    self.amount = amount
    self.description = description
    self.day = day
    self.paid = paid
    self.owed = owed
    self.group = group
  }

  package init(_ entry: Entry, roster: Roster) {
    func named(_ share: ExpenseModel.Share) -> Share {
      Share(person: roster.scriptName(of: share.person), amount: Money(share.minor, entry.amount.currency))
    }
    number = entry.number
    kind = Kind(entry.kind)
    amount = entry.amount
    day = entry.day
    description = entry.description
    category = entry.category
    note = entry.note
    group = roster.group(entry.group)?.name
    paid = entry.paid.map(named)
    owed = entry.owed.map(named)
  }
}
