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
}

extension BooksReader {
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

  func forEachCounted(
    where condition: String, _ values: [SQLValue], whole: Bool, label: Label, visit: (Counted) -> Void
  ) throws {
    let part = whole ? "amount" : "own"
    var last: Currency?
    for (index, source) in try countedSources().enumerated() {
      let sql = """
        SELECT number, kind = 'income', day, currency, CASE kind WHEN 'refund' THEN -\(part) ELSE \(part) END, amount,
          charged, charged_currency, \(label.rawValue)
        FROM \(source) \(condition) AND \(part) != 0
        """
      try database.each(sql, values) { row in
        let code = row.text(3)
        if last?.code != code { last = Currency(code) }
        guard let currency = last else { throw StoreError(path: path, cause: .damaged("entry \(row.int(0))")) }
        visit(
          Counted(
            number: row.int(0), isIncome: row.int(1) == 1, day: Day(number: row.int(2)),
            part: Money(row.int(4), currency), whole: Money(row.int(5), currency),
            charged: row.optionalInt(6).flatMap { minor in Currency(row.text(7)).map { Money(minor, $0) } },
            label: label == .none ? "" : row.text(8), isPartOfReceipt: index > 0))
        return true
      }
    }
  }

  /// What to select from, up to the start of a condition: the whole entries, and then the parts of the others.
  private func countedSources() throws -> [String] {
    guard try database.int("SELECT 1 FROM parts LIMIT 1") != nil else { return ["entries WHERE"] }
    return ["entries WHERE number NOT IN (SELECT entry FROM parts) AND", PartRows.asEntries + " WHERE"]
  }
}
