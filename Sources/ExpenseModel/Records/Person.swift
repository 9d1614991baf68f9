/// Someone who pays or owes, the user included.
package struct Person: Record, Hashable {
  package enum Role: String, Sendable {
    case sharer
    /// Someone whom the user pays for, such as a child, and who never owes.
    case dependant
    /// An employer or a landlord, who only ever pays money back.
    case repayer
  }

  package static let kind = "person"
  package let id: Identifier
  /// Empty for a user who has not given one.
  package var name: String
  package var nicknames: [String] = []
  /// Set when two names turned out to be one person. Entries keep the old identifier and are read through the link.
  package var sameAs: Identifier?
  /// No longer offered or matched, but still named in old entries.
  package var isRetired = false
  package var role = Role.sharer
  /// The user's word for them, such as "wife".
  package var relation: String?
  /// The link or account number that a request to pay them gives.
  package var payTo: String?

  package init(id: Identifier, name: String) {
    self.id = id
    self.name = name
  }

  package var scope: Identifier? { nil }

  package var fields: JSON {
    [
      "name": JSON(name), "nicknames": nicknames.isEmpty ? .null : .array(nicknames.map(JSON.string)),
      "same_as": JSON(sameAs), "retired": JSON(flag: isRetired),
      "role": role == .sharer ? .null : JSON(role.rawValue), "relation": JSON(relation), "pay_to": JSON(payTo),
    ]
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    self.init(id: id, name: fields["name"].string ?? "")
    nicknames = fields["nicknames"].elements.compactMap(\.string)
    sameAs = fields["same_as"].identifier
    isRetired = fields["retired"].isTrue
    role = fields["role"].string.flatMap(Role.init) ?? .sharer
    relation = fields["relation"].string
    payTo = fields["pay_to"].string
  }
}
