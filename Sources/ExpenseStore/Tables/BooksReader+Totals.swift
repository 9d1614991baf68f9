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
}

extension BooksReader {
  package enum Label: String {
    case none = "NULL"
    case category, title
    case group = "(SELECT json_extract(fields, '$.name') FROM records WHERE kind = 'group' AND id = grp)"
  }

  /// Visits the user's share of each entry, or with `whole` its full amount. Shares of nothing are passed over.
  package func forEachCounted(_ filter: EntryFilter, whole: Bool, label: Label, visit: (Counted) -> Void) throws {
    let (condition, values) = filter.clause(roster: try roster())
    let part = whole ? "amount" : "own"
    let sql = """
      SELECT number, kind = 'income', day, currency, CASE kind WHEN 'refund' THEN -\(part) ELSE \(part) END, amount,
        charged, charged_currency, \(label.rawValue)
      FROM entries WHERE \(condition) AND \(part) != 0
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
          label: label == .none ? "" : row.text(8)))
      return true
    }
  }
}
