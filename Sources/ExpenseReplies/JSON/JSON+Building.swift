import ExpenseModel

extension JSON {
  /// An amount without its currency, as a decimal string.
  init(amount: Money?) { self.init(amount?.decimal) }

  init(currency: Currency?) { self.init(currency?.code) }

  /// Amounts by the codes of their currencies.
  init(totals: [Money]) { self = .object(totals.map { Member($0.currency.code, JSON(amount: $0)) }) }

  init(strings: [String]) { self = .array(strings.map(JSON.string)) }

  /// An action: its `type`, and then its fields.
  init(_ kind: ReplyAction.Kind, fields: JSON) {
    self = .object([Member("type", .string(kind.description))] + fields.members)
  }

  /// This object's members, and then the other's.
  func followed(by other: JSON) -> JSON { .object(members + other.members) }
}
