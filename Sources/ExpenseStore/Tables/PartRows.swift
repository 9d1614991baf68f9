import ExpenseModel
import UnicodeText

/// The rows that the parts of one receipt are searched and added up by.
struct PartRows {
  /// The parts, with the columns of `entries`, so that the same conditions apply to both.
  static let asEntries = """
    (SELECT number, id, live, grp, pool, kind, day, currency, charged_currency, fields,
      parts.amount, parts.own, parts.charged, parts.category, parts.title, parts.words
    FROM parts CROSS JOIN entries ON number = entry)
    """

  /// Every column from `position` on.
  let rows: [[SQLValue]]

  /// `own` is the user's share of the whole entry.
  init(of entry: Entry, own: Int) {
    let words = SearchText(of: entry).words
    let owns = entry.parts.scaled(to: own)
    let charges = entry.charged.map { entry.parts.scaled(to: $0.minor) }
    rows = entry.parts.enumerated().map { position, part in
      [
        .int(position), .int(part.minor), .int(owns[position].minor), SQLValue(charges?[position].minor),
        SQLValue(part.category), .text(entry.title(of: part).folded), .text(words),
      ]
    }
  }

  func write(under number: Int, in database: Database) throws {
    for row in rows { try database.write("REPLACE INTO parts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [.int(number)] + row) }
  }

  func areWritten(under number: Int, in database: Database) throws -> Bool {
    let sql =
      "SELECT 1 FROM parts WHERE (entry, position, amount, own, charged, category, title, words) IS (?, ?, ?, ?, ?, ?, ?, ?)"
    return try rows.allSatisfy { try database.int(sql, [.int(number)] + $0) != nil }
  }
}
