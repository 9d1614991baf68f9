import ExpenseFormats
import ExpenseModel

extension ImportedFile {
  init(text: String, currency: String? = "EUR") throws(FormatFault) {
    var hints = Hints()
    hints.currency = currency.flatMap { Currency($0) }
    try self.init(reading: Array(text.utf8), hints: hints)
  }

  /// Each entry in a line, such as "2026-03-01 expense 3.50 EUR Coffee".
  var lines: [String] {
    entries.map { "\($0.day.iso) \($0.kind) \($0.amount.decimal) \($0.amount.currency.code) \($0.description)" }
  }

  /// Each person's balance in smallest units.
  var net: [String: Int] {
    let effects = entries.flatMap(\.effects)
    return Dictionary(uniqueKeysWithValues: people.map { ($0.name, effects.minor(of: $0.id)) })
  }
}
