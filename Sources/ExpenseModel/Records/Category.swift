/// A category that the user added, or a built-in one that they renamed or merged away.
package struct Category: Record, Hashable {
  package static let kind = "category"
  package let id: Identifier
  package let name: String
  /// The category that takes whatever would be filed under this one.
  package var successor: String?

  package init(name: String) {
    id = Identifier(naming: "category " + name)
    self.name = name
  }

  package var scope: Identifier? { nil }
  package var fields: JSON { ["name": JSON(name), "successor": JSON(successor)] }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let name = fields["name"].string else { return nil }
    self.init(name: name)
    successor = fields["successor"].string
  }
}

/// Descriptions that hold these words go under this category.
package struct CategoryRule: Record, Hashable {
  package static let kind = "category-rule"
  package let id: Identifier
  /// Folded.
  package let words: String
  /// The words as they were typed.
  package var title: String
  package var category: String

  package init(words: String, title: String, category: String) {
    id = Identifier(naming: "rule " + words)
    self.words = words
    self.title = title
    self.category = category
  }

  package var scope: Identifier? { nil }
  package var fields: JSON { ["name": JSON(words), "title": JSON(title), "category": JSON(category)] }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let words = fields["name"].string, let category = fields["category"].string else { return nil }
    self.init(words: words, title: fields["title"].string ?? words, category: category)
  }
}

/// What the user thinks of a place.
package struct Rating: Record, Hashable {
  package static let kind = "rating"
  package let id: Identifier
  package var place: String
  package var stars: Int

  package init(id: Identifier, place: String, stars: Int) {
    self.id = id
    self.place = place
    self.stars = stars
  }

  package var scope: Identifier? { nil }
  package var fields: JSON { ["name": JSON(place), "stars": JSON(stars)] }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let place = fields["name"].string, let stars = fields["stars"].int, (1...5).contains(stars) else {
      return nil
    }
    self.init(id: id, place: place, stars: stars)
  }
}
