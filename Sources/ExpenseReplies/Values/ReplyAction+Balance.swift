import ExpenseActions
import ExpenseModel

extension ReplyAction {
  /// Who owes whom.
  public struct Balance: Sendable, Equatable {
    /// The person who was asked about, if any.
    public let person: String?
    /// The group that it covers; nil for everything.
    public let group: String?
    /// What each person is owed in each currency; negative where they owe.
    public let net: [Booking.Share]
    /// The payments that would clear it.
    public let payments: [Payment]

    init(_ found: ExpenseActions.Balance, roster: Roster) {
      let owings = found.owings
      person = found.person.map(roster.scriptName)
      group = roster.group(found.group)?.name
      net = (owings + found.withinCouples).netByCurrency.flatMap { currency, shares in
        shares.map { Booking.Share(person: roster.scriptName(of: $0.person), amount: Money($0.minor, currency)) }
      }
      payments = owings.map {
        Payment(from: roster.scriptName(of: $0.from), to: roster.scriptName(of: $0.to), amount: $0.amount)
      }
    }
  }

  /// What one person is to pay another.
  public struct Payment: Sendable, Equatable {
    /// Who owes.
    public let from: String
    /// Who is owed.
    public let to: String
    /// How much.
    public let amount: Money
  }
}
