/// People who share a pool of expenses.
package struct Group: Record, Hashable {
  package static let kind = "group"
  package let id: Identifier
  package var name: String
  package var isArchived = false
  /// The members pool their money, so nobody owes anybody.
  package var isJoint = false

  package init(id: Identifier, name: String) {
    self.id = id
    self.name = name
  }

  package var scope: Identifier? { id }
  package var fields: JSON { ["name": JSON(name), "archived": JSON(flag: isArchived), "joint": JSON(flag: isJoint)] }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let name = fields["name"].string, scope == id else { return nil }
    self.init(id: id, name: name)
    isArchived = fields["archived"].isTrue
    isJoint = fields["joint"].isTrue
  }
}

/// A person's place in a group.
package struct Membership: Record, Hashable {
  package static let kind = "membership"
  package let id: Identifier
  package let group: Identifier
  package let person: Identifier
  /// The person's part of an entry that does not say how it is split.
  package var weight = Ratio.one
  package var hasLeft = false

  package init(group: Identifier, person: Identifier) {
    id = Identifier(naming: person.text, within: group)
    self.group = group
    self.person = person
  }

  package var scope: Identifier? { group }
  package var fields: JSON { ["person": JSON(person), "weight": JSON(weight.text), "left": JSON(flag: hasLeft)] }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let scope, let person = fields["person"].identifier, let weight = fields["weight"].ratio, !weight.isNegative
    else { return nil }
    self.init(group: scope, person: person)
    guard self.id == id else { return nil }
    self.weight = weight
    hasLeft = fields["left"].isTrue
  }
}
