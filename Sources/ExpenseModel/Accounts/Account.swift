/// A bank account, a card or a purse. It exists once it has been named.
package struct Account: Record, Hashable {
  package enum Kind: String, Sendable {
    case bank, card, cash, savings
  }

  package static let kind = "account"
  package let id: Identifier
  /// Nil for the user's own, which nobody else sees.
  package let scope: Identifier?
  package var name: String
  /// What tells it from other accounts. Two devices may each make one with the same key, and they count as one.
  package var key: String
  package var sort: Kind
  package var currency: Currency
  package var isClosed = false
  /// How many there were before it, which is the order they are listed in.
  package var position = 0

  package init(id: Identifier, scope: Identifier?, name: String, key: String, sort: Kind, currency: Currency) {
    self.id = id
    self.scope = scope
    self.name = name
    self.key = key
    self.sort = sort
    self.currency = currency
  }

  package var fields: JSON {
    [
      "name": JSON(name), "key": JSON(key), "sort": JSON(sort.rawValue), "currency": JSON(currency.code),
      "closed": JSON(flag: isClosed), "position": JSON(position),
    ]
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let name = fields["name"].string, let key = fields["key"].string, let currency = fields["currency"].currency
    else { return nil }
    let sort = fields["sort"].string.flatMap(Kind.init) ?? .bank
    self.init(id: id, scope: scope, name: name, key: key, sort: sort, currency: currency)
    position = fields["position"].int ?? 0
    isClosed = fields["closed"].isTrue
  }
}
