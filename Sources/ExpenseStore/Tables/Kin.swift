/// What a topic takes in besides its own words, as "gas" takes in "petrol" and "Shell".
package struct Kin: Sendable {
  private let members: Phrases
  private let lookalikes: Phrases
  private let foreignCategories: [String]

  /// - Parameters:
  ///   - lookalikes: What has the topic's words and is something else, such as "gas bill".
  ///   - foreignCategories: Where a member's name means something else, as "Shell" does under groceries.
  package init(members: Phrases, lookalikes: Phrases, foreignCategories: [String]) {
    self.members = members
    self.lookalikes = lookalikes
    self.foreignCategories = foreignCategories
  }

  /// Whether a purchase belongs to the topic. `isNamed` says that it has the topic's own words.
  package func takesIn(_ folded: String, category: String?, isNamed: Bool) -> Bool {
    let isAtHome = !foreignCategories.contains(category?.lowercased() ?? "")
    return (isNamed || (isAtHome && members.occur(in: folded.utf8))) && !lookalikes.occur(in: folded.utf8)
  }

  /// The same test in SQL, around the one for the topic's own words. Its values come after that one's.
  func condition(orNamed named: String) -> (sql: String, values: [String]) {
    let isAtHome = "NOT instr(?, char(10) || lower(ifnull(category, '')) || char(10))"
    let isMentioned = "mentions(title || ' ' || words, ?)"
    let foreign = "\n" + foreignCategories.joined(separator: "\n") + "\n"
    return (
      "(\(named) OR \(isAtHome) AND \(isMentioned)) AND NOT \(isMentioned)", [foreign, members.text, lookalikes.text]
    )
  }

  /// Differs whenever the test does.
  var terms: String { condition(orNamed: "").values.joined(separator: ";") }
}
