import ExpenseModel
import Platform

/// What a total needs to know of one entry, read without decoding the rest of it.
package struct Counted {
  package let number: Int
  package let isIncome: Bool
  package let day: Day
  /// The part that counts, negative for a refund.
  package let part: Money
  package let whole: Money
  package let charged: Money?
  /// The value of the column that was asked for; empty where it has none.
  package let label: String
  package let isPartOfReceipt: Bool
  /// How many entries it stands for. Several that were added up have no number and no day of their own.
  package var count = 1
}

extension BooksReader {
  /// Up to here, the entries of a period are found sooner by their days.
  private static let daysOfShortPeriod = 400

  package enum Label: String {
    case none = "NULL"
    case category, title
    case shop = "coalesce(json_extract(fields, '$.place'), json_extract(fields, '$.description'))"
    /// Its identifier.
    case account = "json_extract(fields, '$.links[0][1]')"
    case group = "(SELECT json_extract(fields, '$.name') FROM records WHERE kind = 'group' AND id = grp)"
  }

  /// Visits the user's share of each entry, or with `whole` its full amount. Shares of nothing are passed over, and
  /// a receipt in parts is visited once for each part that fits.
  package func forEachCounted(_ filter: EntryFilter, whole: Bool, label: Label, visit: (Counted) -> Void) throws {
    let (condition, values) = filter.clause(roster: try roster(), searchingParts: false)
    try forEachCounted(where: condition, values, whole: whole, label: label, visit: visit)
  }

  /// The same for a caller that only adds up. What is in `currency` needs no converting, so it may come as sums.
  package func forEachSummand(
    _ filter: EntryFilter, whole: Bool, label: Label, in currency: Currency?, visit: (Counted) -> Void
  ) throws {
    guard let currency, label == .none || label == .category, try isOfAllInLongPeriod(filter) else {
      return try forEachCounted(filter, whole: whole, label: label, visit: visit)
    }
    let (condition, values) = filter.clause(roster: try roster(), searchingParts: false)
    let sources = try countedSources(indexing: "INDEXED BY entries_for_sums")
    let inOneCurrency = "\(sources[0]) \(condition) AND kind != 'transfer' AND currency = ?"
    try forEachSum(from: inOneCurrency, values, in: currency, whole: whole, label: label, visit: visit)
    for other in try currenciesInUse() where other != currency {
      try forEachCounted(from: inOneCurrency, values + [.text(other.code)], whole: whole, label: label, visit: visit)
    }
    for parts in sources.dropFirst() {
      try forEachCounted(
        from: parts + " " + condition, values, areParts: true, whole: whole, label: label, visit: visit)
    }
  }

  func forEachCounted(
    where condition: String, _ values: [SQLValue], whole: Bool, label: Label, visit: (Counted) -> Void
  ) throws {
    for (index, source) in try countedSources().enumerated() {
      try forEachCounted(
        from: source + " " + condition, values, areParts: index > 0, whole: whole, label: label, visit: visit)
    }
  }

  private func isOfAllInLongPeriod(_ filter: EntryFilter) throws -> Bool {
    let length = filter.period.from.map { $0.distance(to: filter.period.to ?? latestDay) } ?? .max
    guard length > Self.daysOfShortPeriod, !filter.kinds.isEmpty, !filter.kinds.contains(.transfer) else {
      return false
    }
    var plain = EntryFilter()
    plain.period = filter.period
    plain.kinds = filter.kinds
    return try plain.clause(roster: roster()).sql == filter.clause(roster: roster()).sql
  }

  private func forEachSum(
    from source: String, _ values: [SQLValue], in currency: Currency, whole: Bool, label: Label,
    visit: (Counted) -> Void
  ) throws {
    let part = whole ? "amount" : "own"
    let sql = "SELECT category, kind, sum(\(part)), count(*) FROM \(source) AND \(part) != 0 GROUP BY category, kind"
    try database.each(sql, values + [.text(currency.code)]) { row in
      let kind = Entry.Kind(rawValue: row.text(1))
      let sum = Money(kind == .refund ? -row.int(2) : row.int(2), currency)
      visit(
        Counted(
          number: 0, isIncome: kind == .income, day: latestDay, part: sum, whole: sum, charged: nil,
          label: label == .none ? "" : row.text(0), isPartOfReceipt: false, count: row.int(3)))
      return true
    }
  }

  private func forEachCounted(
    from source: String, _ values: [SQLValue], areParts: Bool = false, whole: Bool, label: Label,
    visit: (Counted) -> Void
  ) throws {
    let part = whole ? "amount" : "own"
    let sql = """
      SELECT number, kind = 'income', day, currency, CASE kind WHEN 'refund' THEN -\(part) ELSE \(part) END, amount,
        charged, charged_currency, \(label.rawValue)
      FROM \(source) AND \(part) != 0
      """
    var last: Currency?
    try database.each(sql, values) { row in
      let code = row.text(3)
      if last?.code != code { last = Currency(code) }
      guard let currency = last else { throw StoreError(path: path, cause: .damaged("entry \(row.int(0))")) }
      visit(
        Counted(
          number: row.int(0), isIncome: row.int(1) == 1, day: Day(number: row.int(2)),
          part: Money(row.int(4), currency), whole: Money(row.int(5), currency),
          charged: row.optionalInt(6).flatMap { minor in Currency(row.text(7)).map { Money(minor, $0) } },
          label: label == .none ? "" : row.text(8), isPartOfReceipt: areParts))
      return true
    }
  }

  /// What to select from, up to the start of a condition: the whole entries, and then the parts of the others.
  private func countedSources(indexing: String = "") throws -> [String] {
    guard try database.int("SELECT 1 FROM parts LIMIT 1") != nil else { return ["entries \(indexing) WHERE"] }
    return ["entries \(indexing) WHERE number NOT IN (SELECT entry FROM parts) AND", PartRows.asEntries + " WHERE"]
  }
}
