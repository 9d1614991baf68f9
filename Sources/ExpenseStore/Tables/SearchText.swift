import ExpenseModel
import UnicodeText

/// The columns that an entry is searched by.
struct SearchText {
  let title: String
  let words: String

  init(of entry: Entry) {
    title = entry.description.folded
    guard entry.place != nil || entry.note != nil || !entry.tags.isEmpty else {
      words = ""
      return
    }
    words = ([entry.place, entry.note].compactMap { $0 } + entry.tags.map { "#\($0) " }).joined(separator: " ").folded
  }

  /// Brings rows that an earlier release folded up to date. Only text outside ASCII can differ.
  static func refresh(in database: Database) throws {
    let sql = "SELECT number, id, grp, fields FROM entries WHERE length(fields) != length(CAST(fields AS BLOB))"
    let rows = try database.rows(sql) { $0.entry.map { (number: $0.number, text: SearchText(of: $0)) } }
    for (number, text) in rows {
      try database.run(
        "UPDATE entries SET title = ?, words = ? WHERE number = ?",
        [.text(text.title), .text(text.words), .int(number)])
    }
  }
}
