import ExpenseFormats
import ExpenseModel

extension ImportedFile {
  init(text: String, currency: String? = "EUR") throws(FormatFault) {
    var hints = Hints()
    hints.currency = currency.flatMap { Currency($0) }
    try self.init(reading: Array(text.utf8), hints: hints)
  }

  var rows: [StatementRow] { statements.flatMap(\.rows) }

  /// Each entry or row in a line, such as "2026-03-01 expense 3.50 EUR Coffee".
  var lines: [String] {
    func line(_ day: Day, _ kind: String, _ amount: Money, _ description: String) -> String {
      "\(day.iso) \(kind) \(amount.decimal) \(amount.currency.code) \(description)"
    }
    return entries.map { line($0.day, $0.kind.rawValue, $0.amount, $0.description) }
      + rows.map { line($0.day, $0.role.map { "\($0)" } ?? "", $0.amount.magnitude, $0.description) }
  }

  /// Each person's balance in smallest units.
  var net: [String: Int] {
    let effects = entries.flatMap(\.effects)
    return Dictionary(uniqueKeysWithValues: people.map { ($0.name, effects.minor(of: $0.id)) })
  }
}

extension FormatFault {
  var doubt: LayoutDoubt? { if case .needsLayout(let doubt) = cause { doubt } else { nil } }
}
