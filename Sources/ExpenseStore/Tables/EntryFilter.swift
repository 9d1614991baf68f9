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
  package var isUncategorised = false
  /// It is on, from or into one of these accounts.
  package var accounts: [Identifier] = []
  /// Nil for any.
  package var numbers: [Int]?
  /// It looks among the entries that were deleted, instead of the others.
  package var isDeleted = false

  package init() {}

  /// With `searchingParts`, an entry also fits where one of its parts has the subject.
  func clause(roster: Roster, searchingParts: Bool = true) -> (sql: String, values: [SQLValue]) {
    var terms = [isDeleted ? "NOT live" : "live"]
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
    require("instr(words, ?)", tag.map { .text("#\($0) ") })
    if let subject {
      let inParts = searchingParts ? " OR number IN (SELECT entry FROM parts WHERE \(subject.sql))" : ""
      terms.append("(\(subject.sql)\(inParts))")
      values += searchingParts ? subject.values + subject.values : subject.values
    }
    if !accounts.isEmpty {
      terms.append("(" + accounts.map { _ in "instr(fields, ?)" }.joined(separator: " OR ") + ")")
      values += accounts.map { .text("\",\"\($0.text)\",") }
    }
    if let numbers { terms.append("number IN (\(numbers.map(String.init).joined(separator: ", ")))") }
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

  /// The conditions on what was bought, which each part of a receipt answers for itself. Nil if there are none.
  private var subject: (sql: String, values: [SQLValue])? {
    var terms: [(sql: String, values: [SQLValue])] = []
    if let category { terms.append(("category = ? COLLATE NOCASE", [.text(category)])) }
    if isUncategorised { terms.append(("category IS NULL", [])) }
    for word in words {
      terms.append(
        ("instr(' ' || title || ' ' || words || ' ' || lower(ifnull(category, '')), ?)", [.text(" " + word)]))
    }
    if !topics.isEmpty {
      let conditions = topics.map(\.condition)
      terms.append((conditions.map(\.sql).joined(separator: " OR "), conditions.flatMap(\.values)))
    }
    if let place { terms.append(place.condition) }
    for (sql, patterns) in exceptions.map(\.condition) { terms.append(("(\(sql)) IS NOT 1", patterns)) }
    guard !terms.isEmpty else { return nil }
    return (terms.map { "(\($0.sql))" }.joined(separator: " AND "), terms.flatMap(\.values))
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
