import ExpenseModel

/// Which entries a question is about. Unset parts do not narrow it.
package struct EntryFilter: Sendable {
  package enum Pool: Sendable, Equatable {
    case group(Identifier)
    /// Entries outside groups that leave someone owing.
    case betweenPeople
  }

  package var period = Period.always
  package var pool: Pool?
  package var kinds: [Entry.Kind] = []
  package var currency: Currency?
  package var amount: Money?
  /// The whole description, folded.
  package var title: String?
  /// Folded words, each of which starts a word of the description, place, note, tags or category.
  package var words: [String] = []
  package var category: String?
  package var person: Identifier?
  package var above: Money?
  package var below: Money?

  package init() {}

  func clause(roster: Roster) -> (sql: String, values: [SQLValue]) {
    var terms = ["live"]
    var values: [SQLValue] = []
    func require(_ term: String, _ value: SQLValue?) {
      guard let value else { return }
      terms.append(term)
      values.append(value)
    }
    require("day >= ?", period.from.map { .int($0.number) })
    require("day <= ?", period.to.map { .int($0.number) })
    switch pool {
    case .group(let id): require("pool = ?", .id(id))
    case .betweenPeople: require("pool = ?", .id(.blank))
    case nil: break
    }
    if !kinds.isEmpty { terms.append("kind IN (\(kinds.map { "'\($0.rawValue)'" }.joined(separator: ", ")))") }
    require("currency = ?", (currency ?? (amount ?? above ?? below)?.currency).map { .text($0.code) })
    require("amount = ?", amount.map { .int($0.minor) })
    require("amount > ?", above.map { .int($0.minor) })
    require("amount < ?", below.map { .int($0.minor) })
    require("title = ?", title.map(SQLValue.text))
    require("category = ? COLLATE NOCASE", category.map(SQLValue.text))
    for word in words {
      require("instr(' ' || title || ' ' || words || ' ' || lower(ifnull(category, '')), ?)", .text(" " + word))
    }
    if let person {
      // Shares are stored as ["person",amount], which no escaped text can imitate.
      let aliases = roster.aliases(of: person)
      terms.append("(" + aliases.map { _ in "instr(fields, ?)" }.joined(separator: " OR ") + ")")
      values += aliases.map { .text("[\"\($0.text)\",") }
    }
    return (terms.joined(separator: " AND "), values)
  }
}
