/// People who share a pool of expenses.
package struct Group: Record, Hashable {
  package static let kind = "group"

  package let id: Identifier
  package var name: String
  package var isArchived = false
  /// The members pool their money, so nobody owes anybody.
  package var isJoint = false
  /// The one currency that its debts are shown and paid in, if they are not kept apart.
  package var currency: Currency?
  /// Rates that hold for all its entries, whatever their days: one unit of a pair's first currency in its second.
  package var rates: [CurrencyPair: Ratio] = [:]

  package init(id: Identifier, name: String) {
    self.id = id
    self.name = name
  }

  package var scope: Identifier? { id }

  /// Stands where a person would, for the money that the members hold in common. It has no record.
  package var kitty: Identifier { Self.kitty(of: id) }

  /// The same on every device, and cheap enough to try for every group.
  package static func kitty(of group: Identifier) -> Identifier { Identifier(high: group.high, low: ~group.low) }

  package var fields: JSON {
    let pairs = rates.sorted { $0.key.text < $1.key.text }.map { pair, rate -> JSON in
      [JSON(pair.text), JSON(rate.text)]
    }
    return [
      "name": JSON(name), "archived": JSON(flag: isArchived), "joint": JSON(flag: isJoint),
      "currency": JSON(currency?.code), "rates": pairs.isEmpty ? .null : .array(pairs),
    ]
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let name = fields["name"].string, scope == id else { return nil }
    self.init(id: id, name: name)
    isArchived = fields["archived"].isTrue
    isJoint = fields["joint"].isTrue
    currency = fields["currency"].currency
    for stored in fields["rates"].elements {
      guard let pair = stored[0].string.flatMap(CurrencyPair.init(text:)), let rate = stored[1].ratio, rate.isPositive
      else { continue }
      rates[pair] = rate
    }
  }
}
