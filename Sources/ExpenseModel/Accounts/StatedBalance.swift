/// What the user said that an account held. Only later entries move it.
package struct StatedBalance: Record, Hashable {
  package static let kind = "stated-balance"
  package let id: Identifier
  package let scope: Identifier?
  package var account: Identifier
  package var day: Day
  /// Negative for a debt.
  package var amount: Money
  /// The entries of that same day which it already takes in.
  package var counted: [Identifier] = []
  /// How many were stated before it, which decides between two of one day.
  package var position = 0

  package init(id: Identifier, scope: Identifier?, account: Identifier, day: Day, amount: Money) {
    self.id = id
    self.scope = scope
    self.account = account
    self.day = day
    self.amount = amount
  }

  package var fields: JSON {
    [
      "account": JSON(account), "day": JSON(day), "amount": amount.stored, "counted": .array(counted.map { JSON($0) }),
      "position": JSON(position),
    ]
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let account = fields["account"].identifier, let day = fields["day"].day,
      let amount = Money(stored: fields["amount"])
    else { return nil }
    self.init(id: id, scope: scope, account: account, day: day, amount: amount)
    position = fields["position"].int ?? 0
    counted = fields["counted"].elements.compactMap(\.identifier)
  }
}
