import ExpenseModel

/// Which entries a question is about. Unset parts do not narrow it.
package struct EntryFilter: Sendable {
  package enum Pool: Sendable, Equatable {
    case group(Identifier)
    /// Entries outside groups that leave someone owing.
    case betweenPeople
    /// Every entry outside groups.
    case personal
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
  /// Any one of these is enough.
  package var topics: [Coverage] = []
  /// It must hold besides one of the topics.
  package var place: Coverage?
  package var exceptions: [Coverage] = []
  /// Monday is 1.
  package var weekdays: Set<Int> = []
  package var tag: String?
  package var category: String?
  /// Each of them has a part in the entry.
  package var people: [Identifier] = []
  package var excludedPeople: [Identifier] = []
  package var excludedGroup: Identifier?
  package var payer: Identifier?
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
    case .personal: terms.append("grp IS NULL")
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
    require("instr(words, ?)", tag.map { .text("#\($0) ") })
    if !topics.isEmpty {
      terms.append("(" + topics.map(\.condition.sql).joined(separator: " OR ") + ")")
      values += topics.flatMap(\.condition.values)
    }
    if let (sql, patterns) = place?.condition {
      terms.append("(\(sql))")
      values += patterns
    }
    for (sql, patterns) in exceptions.map(\.condition) {
      terms.append("(\(sql)) IS NOT 1")
      values += patterns
    }
    if !weekdays.isEmpty {
      // Day zero was a Thursday.
      terms.append("(day % 7 + 10) % 7 + 1 IN (\(weekdays.sorted().map(String.init).joined(separator: ", ")))")
    }
    require("grp IS NOT ?", excludedGroup.map(SQLValue.id))
    func mention(of person: Identifier, in column: String = "fields") -> String {
      // Shares are stored as ["person",amount], which no escaped text can imitate.
      let aliases = roster.aliases(of: person)
      values += aliases.map { .text("[\"\($0.text)\",") }
      return "(" + aliases.map { _ in "instr(\(column), ?)" }.joined(separator: " OR ") + ")"
    }
    for person in people { terms.append(mention(of: person)) }
    for person in excludedPeople { terms.append("NOT " + mention(of: person)) }
    if let payer { terms.append(mention(of: payer, in: "json_extract(fields, '$.money.paid')")) }
    return (terms.joined(separator: " AND "), values)
  }
}

extension Coverage {
  /// Filed under one of the categories, or mentioning every word whole, or one of their kin.
  var condition: (sql: String, values: [SQLValue]) {
    // The plain search for a stem spares most rows the slower pattern.
    let mentions = words.map { forms in
      "(instr(title, ?) OR instr(words, ?)) AND ("
        + forms.map { _ in "' ' || title || ' ' || words || ' ' GLOB ?" }.joined(separator: " OR ") + ")"
    }
    var named = words.isEmpty ? "0" : mentions.joined(separator: " AND ")
    var values = words.flatMap { forms in
      let stem = Self.commonStart(of: forms)
      return [stem, stem] + forms.map { "*[^a-z0-9]\($0)[^a-z0-9]*" }
    }
    if let widened = kin?.condition(orNamed: named) {
      named = widened.sql
      values += widened.values
    }
    let tests = categories.map { _ in "category = ? COLLATE NOCASE" } + [named]
    return (tests.joined(separator: " OR "), (categories + values).map(SQLValue.text))
  }

  private static func commonStart(of forms: [String]) -> String {
    var start = (forms.first ?? "").unicodeScalars[...]
    while !forms.allSatisfy({ $0.unicodeScalars.starts(with: start) }) { start.removeLast() }
    return String(start)
  }
}
