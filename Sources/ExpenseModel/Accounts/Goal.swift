/// A sum that is being saved up. What has been put toward it is in the entries.
package struct Goal: Record, Hashable {
  package static let kind = "goal"
  package let id: Identifier
  package let scope: Identifier?
  package var name: String
  package var amount: Money
  package var deadline: Day?
  /// How many there were before it, which is the order they are listed in.
  package var position = 0

  package init(id: Identifier, scope: Identifier?, name: String, amount: Money) {
    self.id = id
    self.scope = scope
    self.name = name
    self.amount = amount
  }

  package var fields: JSON {
    ["name": JSON(name), "amount": amount.stored, "by": JSON(deadline), "position": JSON(position)]
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let name = fields["name"].string, let amount = Money(stored: fields["amount"]), amount.minor > 0 else {
      return nil
    }
    self.init(id: id, scope: scope, name: name, amount: amount)
    position = fields["position"].int ?? 0
    deadline = fields["by"].day
  }
}
