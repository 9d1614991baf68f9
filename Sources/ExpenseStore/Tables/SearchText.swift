import ExpenseModel

/// The columns that an entry is searched by.
struct SearchText {
  let title: String
  let words: String

  init(of entry: Entry, fold: (String) -> String) {
    title = fold(entry.description)
    guard entry.place != nil || entry.note != nil || !entry.tags.isEmpty else {
      words = ""
      return
    }
    words = fold(([entry.place, entry.note].compactMap { $0 } + entry.tags.map { "#\($0) " }).joined(separator: " "))
  }

  /// Brings rows that an earlier release folded up to date. Only text outside ASCII can differ.
  static func refresh(in database: Database, fold: (String) -> String) throws {
    let sql = "SELECT number, id, grp, fields FROM entries WHERE length(fields) != length(CAST(fields AS BLOB))"
    let rows = try database.rows(sql) { row -> (number: Int, text: SearchText)? in
      guard let id = row.id(1), let fields = row.json(3) else { return nil }
      return Entry(id: id, scope: row.id(2), fields: fields).map { (row.int(0), SearchText(of: $0, fold: fold)) }
    }
    for (number, text) in rows {
      try database.run(
        "UPDATE entries SET title = ?, words = ? WHERE number = ?",
        [.text(text.title), .text(text.words), .int(number)])
    }
  }
}
