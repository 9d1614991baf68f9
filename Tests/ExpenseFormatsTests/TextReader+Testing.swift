import ExpenseModel

@testable import ExpenseFormats

/// A reader of a text format, with hints for a test.
struct TextReader {
  let reading: ([UInt8], ImportedFile.Hints) throws -> [Statement]

  func read(_ text: String, currency: String? = "EUR", isMonthFirst: Bool? = nil) throws -> [Statement] {
    var hints = ImportedFile.Hints()
    hints.currency = currency.flatMap { Currency($0) }
    hints.isMonthFirst = isMonthFirst
    return try reading(Array(text.utf8), hints)
  }

  /// Each row in a line, such as "Giro 2026-03-01 -3.50 EUR expense Cafe #Coffee".
  func rows(_ text: String, currency: String? = "EUR", isMonthFirst: Bool? = nil) throws -> [String] {
    try read(text, currency: currency, isMonthFirst: isMonthFirst).flatMap { statement in
      statement.rows.map { row in
        let words: [String?] = [
          statement.account.name, row.day.iso, "\(row.amount)", row.role.map { "\($0)" }, row.text,
          row.category.map { "#" + $0 }, row.farAccount?.name.map { ">" + $0 }, row.original.map { "(\($0))" },
        ]
        return words.compactMap { $0 }.joined(separator: " ")
      }
    }
  }

  func fault(_ text: String, currency: String? = "EUR") -> FormatFault? {
    do {
      _ = try read(text, currency: currency)
      return nil
    } catch {
      return error as? FormatFault
    }
  }
}
