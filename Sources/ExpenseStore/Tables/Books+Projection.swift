import ExpenseModel

/// One running balance: a person's in a group, or outside groups what `other` owes `person`.
struct BalanceKey: Hashable {
  let pool: Identifier
  let currency: Currency
  let person: Identifier
  let other: Identifier
}

extension Identifier {
  /// Stands for "no group" and "nobody" in keys, where SQLite allows no null.
  static let blank = Identifier(high: 0, low: 0)
}

extension Entry {
  /// The running balances that the entry moves, and by how much.
  var balanceMoves: [(key: BalanceKey, minor: Int)] {
    if let group {
      return effects.map {
        (BalanceKey(pool: group, currency: amount.currency, person: $0.person, other: .blank), $0.minor)
      }
    }
    guard paid != owed else { return [] }
    return debts.map { (BalanceKey(pool: .blank, currency: amount.currency, person: $0.to, other: $0.from), $0.minor) }
  }
}

extension Books {
  /// Writes a record's present state to the derived tables.
  func project(_ state: JSON, of id: Identifier, kind: String, scope: Identifier?) throws {
    let isLive = !state[Change.deletedField].isTrue
    guard kind != Entry.kind else { return try projectEntry(isLive ? state : nil, id: id, scope: scope) }
    let aliases = kind == Person.kind ? try userAliases() : nil
    if isLive {
      try database.run(
        "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)",
        [.text(kind), .id(id), SQLValue(scope), .text(state.text)])
    } else {
      try database.run("DELETE FROM records WHERE kind = ? AND id = ?", [.text(kind), .id(id)])
    }
    (cache.records[kind], cache.roster, cache.userAliases) = (nil, nil, nil)
    if let aliases, try aliases != userAliases() { try refreshOwnShares() }
  }

  /// The short number of an entry, whether it is live, deleted or moved.
  package func number(of id: Identifier) throws -> Int? {
    try database.int(
      "SELECT number FROM entries WHERE id = ?1 UNION ALL SELECT number FROM former_ids WHERE id = ?1", [.id(id)])
  }

  private func projectEntry(_ state: JSON?, id: Identifier, scope: Identifier?) throws {
    var number = try number(of: id)
    if let known = number {
      let holder = try storedEntry(known)
      if let holder, holder.id == id {
        tally(holder, sign: -1)
        try database.run("UPDATE entries SET live = 0 WHERE number = ?", [.int(known)])
      } else if holder != nil {
        // A moved entry's old self came back while the new one lives, so it needs a number of its own.
        number = nil
      }
    }
    guard let state, let entry = Entry(id: id, scope: scope, fields: state) else { return }
    if let number {
      try database.run(
        "INSERT OR IGNORE INTO former_ids SELECT id, number FROM entries WHERE number = ? AND id != ?",
        [.int(number), .id(id)])
    }
    _ = try place(entry, text: state.text, number: number)
  }

  private static let rowValues =
    "INTO entries VALUES (?15, ?1, 1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)"
  private static let (insertRow, replaceRow) = ("INSERT " + rowValues, "REPLACE " + rowValues)

  /// Writes a live entry's row, under a new number if it has none. `isFresh` promises that it has no row yet, which
  /// spares SQLite a copy of every page that the statement touches.
  func place(_ entry: Entry, text: String, number: Int?, isFresh: Bool = false) throws -> Int {
    try database.run(
      isFresh ? Self.insertRow : Self.replaceRow,
      try columns(of: entry) + [.text(text), SQLValue(number)])
    tally(entry, sign: 1)
    return database.lastRowID
  }

  /// Whether an entry's row says just what `place` would write.
  func isProjected(_ entry: Entry) throws -> Bool {
    let sql = """
      SELECT fields FROM entries WHERE live AND
        (id, grp, pool, kind, day, currency, amount, own, charged, charged_currency, category, title, words)
        IS (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
      """
    let fields = try database.rows(sql, columns(of: entry)) { $0.json(0) }.first
    return fields.flatMap { Entry(id: entry.id, scope: entry.group, fields: $0) } == entry
  }

  /// Every column from `id` to `words`, but for `live`.
  private func columns(of entry: Entry) throws -> [SQLValue] {
    var words = ""
    if entry.place != nil || entry.note != nil || !entry.tags.isEmpty {
      words = fold(([entry.place, entry.note].compactMap { $0 } + entry.tags.map { "#\($0) " }).joined(separator: " "))
    }
    return [
      .id(entry.id), SQLValue(entry.group), SQLValue(entry.group ?? (entry.paid == entry.owed ? nil : .blank)),
      .text(entry.kind.rawValue), .int(entry.day.number), .text(entry.amount.currency.code), .int(entry.amount.minor),
      .int(try ownShare(of: entry)), SQLValue(entry.charged?.minor), SQLValue(entry.charged?.currency.code),
      SQLValue(entry.category), .text(fold(entry.description)), .text(words),
    ]
  }

  /// Running totals gather in memory, so that an import writes each of them once.
  private func tally(_ entry: Entry, sign: Int) {
    for move in entry.balanceMoves { cache.balanceChanges[move.key, default: 0] += sign * move.minor }
    cache.currencyChanges[entry.amount.currency, default: 0] += sign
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
    (cache.balanceChanges, cache.currencyChanges) = ([:], [:])
  }

  private func userAliases() throws -> Set<Identifier> {
    if let known = cache.userAliases { return known }
    let aliases = try roster().aliases(of: roster().user)
    cache.userAliases = aliases
    return aliases
  }

  private func ownShare(of entry: Entry) throws -> Int {
    let aliases = try userAliases()
    return entry.owed.reduce(0) { $0 + (aliases.contains($1.person) ? $1.minor : 0) }
  }

  /// Works out the user's share of every entry again, after someone turned out to be the user.
  private func refreshOwnShares() throws {
    for number in try database.rows("SELECT number FROM entries WHERE live", read: { $0.int(0) }) {
      guard let entry = try storedEntry(number) else { continue }
      try database.run("UPDATE entries SET own = ? WHERE number = ?", [.int(try ownShare(of: entry)), .int(number)])
    }
  }
}
