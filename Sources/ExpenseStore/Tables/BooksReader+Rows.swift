import ExpenseModel

extension BooksReader {
  /// Those of an entry's row that are derived from its fields.
  static let rowColumns =
    "id, grp, pool, kind, day, currency, amount, own, charged, charged_currency, category, title, words"

  /// The short number of an entry, whether it is live, deleted or moved.
  package func number(of id: Identifier) throws -> Int? {
    try database.int(
      "SELECT number FROM entries WHERE id = ?1 UNION ALL SELECT number FROM former_ids WHERE id = ?1", [.id(id)])
  }

  /// Whether an entry's row says just what `place` would write.
  func isProjected(_ entry: Entry) throws -> Bool {
    let sql = """
      SELECT fields FROM entries WHERE live AND (\(Self.rowColumns)) IS (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
      """
    let fields = try database.rows(sql, columns(of: entry)) { $0.json(0) }.first
    guard fields.flatMap({ Entry(id: entry.id, scope: entry.group, fields: $0) }) == entry else { return false }
    guard !entry.parts.isEmpty else { return true }
    return try number(of: entry.id).map { try partRows(of: entry).areWritten(under: $0, in: database) } ?? false
  }

  func partRows(of entry: Entry) throws -> PartRows { PartRows(of: entry, own: try ownShare(of: entry)) }

  /// The values of `rowColumns`.
  func columns(of entry: Entry) throws -> [SQLValue] {
    let text = SearchText(of: entry)
    return [
      .id(entry.id), SQLValue(entry.group), SQLValue(entry.group ?? (entry.paid == entry.owed ? nil : .blank)),
      .text(entry.kind.rawValue), .int(entry.day.number), .text(entry.amount.currency.code), .int(entry.amount.minor),
      .int(try ownShare(of: entry)), SQLValue(entry.charged?.minor), SQLValue(entry.charged?.currency.code),
      SQLValue(entry.category), .text(text.title), .text(text.words),
    ]
  }

  func flushTotals() throws {
    for (key, minor) in cache.balanceChanges where minor != 0 {
      try database.run(
        """
        INSERT INTO balances VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (pool, currency, person, other) DO UPDATE SET amount = amount + excluded.amount
        """,
        [.id(key.pool), .text(key.currency.code), .id(key.person), .id(key.other), .int(minor)])
    }
    for (currency, count) in cache.currencyChanges where count != 0 {
      try database.run(
        "INSERT INTO currencies VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET entries = entries + excluded.entries",
        [.text(currency.code), .int(count)])
    }
    // In the order of their days, each row lies beside the last.
    let holdings = cache.holdingChanges.sorted { $0.key.day < $1.key.day }
    for (key, minor) in holdings where minor != 0 { try key.add(minor, in: database) }
    cache.holdingChanges = [:]
    cache.balanceChanges = [:]
    cache.currencyChanges = [:]
  }

  func userAliases() throws -> Set<Identifier> {
    if let known = cache.userAliases { return known }
    // Undoing an import of many people would otherwise read them all again for each.
    let isAlone = try cache.storedRoster == nil && !hasMergedPeople()
    let aliases = try isAlone ? [local.user ?? .blank] : storedRoster().aliases(of: storedRoster().user)
    cache.userAliases = aliases
    return aliases
  }

  func hasMergedPeople() throws -> Bool {
    let sql = #"SELECT 1 FROM records WHERE kind = ? AND instr(fields, '"same_as":"')"#
    return try database.int(sql, [.text(Person.kind)]) != nil
  }

  func ownShare(of entry: Entry) throws -> Int {
    let aliases = try userAliases()
    return entry.owed.reduce(0) { $0 + (aliases.contains($1.person) ? $1.minor : 0) }
  }
}
