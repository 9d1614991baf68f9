import ExpenseModel

/// One running balance: a person's in a group, or outside groups what `other` owes `person`.
struct BalanceKey: Hashable {
  let pool: Identifier
  let currency: Currency
  let person: Identifier
  let other: Identifier
}

extension BalanceKey {
  /// The key's columns, and then the balance.
  static let selection = "SELECT pool, currency, person, other, amount FROM balances"

  init?(_ row: Row) {
    guard let pool = row.id(0), let currency = Currency(row.text(1)), let person = row.id(2), let other = row.id(3)
    else { return nil }
    self.init(pool: pool, currency: currency, person: person, other: other)
  }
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
      cache.doubted.formUnion(RawRecord(kind: kind, id: id, scope: scope, fields: state).references)
    } else {
      doubtRemoval(of: RawRecord(kind: kind, id: id, scope: scope, fields: state))
      try database.run("DELETE FROM records WHERE kind = ? AND id = ?", [.text(kind), .id(id)])
    }
    cache.records[kind] = nil
    cache.forgetRoster()
    if let aliases, try aliases != userAliases() { try refreshOwnShares() }
  }

  private func projectEntry(_ state: JSON?, id: Identifier, scope: Identifier?) throws {
    var number = try number(of: id)
    if let known = number {
      let holder = try storedEntry(known)
      if let holder, holder.id == id {
        try withdraw(holder)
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
    cache.doubted.formUnion(entry.references)
  }

  private static let entryTable = WriteBatch.Table(
    "entries (\(rowColumns), fields, number, live)", width: 16)
  private static let replaceRow =
    "REPLACE INTO \(entryTable.name) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"

  /// Writes a live entry's row, under a new number if it has none. `isFresh` promises that it has no row yet, which
  /// spares SQLite a copy of every page that the statement touches.
  func place(_ entry: Entry, text: String, number: Int?, isFresh: Bool = false) throws -> Int {
    let number = try number ?? takeEntryNumber()
    var values = try columns(of: entry)
    values.append(.text(text))
    values.append(.int(number))
    values.append(.int(1))
    try isFresh ? database.add(values, to: Self.entryTable) : database.write(Self.replaceRow, values)
    tally(entry, sign: 1)
    try writeParts(of: entry, under: number)
    return number
  }

  private func takeEntryNumber() throws -> Int {
    let number = try (cache.lastEntryNumber ?? database.int("SELECT max(number) FROM entries") ?? 0) + 1
    cache.lastEntryNumber = number
    return number
  }

  /// Takes a live entry, as it is stored, out of the derived tables. Its row stays, and keeps its number.
  func withdraw(_ entry: Entry) throws {
    try untally(entry)
    try database.write("UPDATE entries SET live = 0 WHERE number = ?", [.int(entry.number)])
  }

  /// Brings a live entry's row in line with a change to some of its fields.
  /// Only the columns that differ are written, so that SQLite leaves the other indexes alone.
  func update(_ old: Entry, to new: Entry, changing fields: [JSON.Member], text: String) throws {
    if fields.count == 1, fields[0].key == "category" {
      let sql = "UPDATE entries SET category = ?, fields = json_patch(fields, ?) WHERE number = ?"
      return try database.write(sql, [SQLValue(new.category), .text(text), .int(old.number)])
    }
    try untally(old)
    let isIndexedAlike = (new.paid == new.owed) == (old.paid == old.owed) && new.parts.isEmpty
    guard isIndexedAlike, fields.count == 1, fields[0].key == "money" else {
      _ = try place(new, text: new.filledFields.text, number: old.number)
      return
    }
    try database.write(
      """
      UPDATE entries SET kind = ?, currency = ?, amount = ?, own = ?, charged = ?, charged_currency = ?, fields = ?
      WHERE number = ?
      """,
      [
        .text(new.kind.rawValue), .text(new.amount.currency.code), .int(new.amount.minor), .int(try ownShare(of: new)),
        SQLValue(new.charged?.minor), SQLValue(new.charged?.currency.code),
        .text(new.filledFields(money: fields[0].value).text), .int(old.number),
      ])
    tally(new, sign: 1)
  }

  private func writeParts(of entry: Entry, under number: Int) throws {
    if !entry.parts.isEmpty { try partRows(of: entry).write(under: number, in: database) }
  }

  private func untally(_ entry: Entry) throws {
    tally(entry, sign: -1)
    if !entry.parts.isEmpty { try database.run("DELETE FROM parts WHERE entry = ?", [.int(entry.number)]) }
  }

  /// Running totals gather in memory, so that an import writes each of them once.
  private func tally(_ entry: Entry, sign: Int) {
    if !cache.plans.isEmpty { cache.plans = [] }
    for move in entry.balanceMoves { cache.balanceChanges[move.key, default: 0] += sign * move.minor }
    for move in entry.holdingMoves { cache.holdingChanges[move.key, default: 0] += sign * move.minor }
    cache.currencyChanges[entry.amount.currency, default: 0] += sign
  }

  /// Works out the user's share of every entry again, after someone turned out to be the user.
  private func refreshOwnShares() throws {
    for number in try database.rows("SELECT number FROM entries WHERE live", read: { $0.int(0) }) {
      guard let entry = try storedEntry(number) else { continue }
      try database.run("UPDATE entries SET own = ? WHERE number = ?", [.int(try ownShare(of: entry)), .int(number)])
      try writeParts(of: entry, under: number)
    }
  }
}
