import ExpenseModel

extension Statement {
  /// One payment that its file splits over categories becomes one row with parts.
  func joiningSplits() -> Statement {
    var joined = self
    joined.rows = []
    joined.rows.reserveCapacity(rows.count)
    for row in rows {
      if joined.rows.last?.takes(row) == true {
        joined.rows[joined.rows.count - 1].add(row)
      } else {
        joined.rows.append(row)
      }
    }
    return joined
  }
}

extension StatementRow {
  private var isCost: Bool { amount.minor < 0 && (role ?? .expense) == .expense && original == nil }
  private var asPart: ReceiptPart { ReceiptPart(-amount.minor, category: category?.asCategory, label: "") }

  fileprivate func takes(_ other: StatementRow) -> Bool {
    place == other.place && text == other.text && amount.currency == other.amount.currency && isCost && other.isCost
      && parts.count < ReceiptPart.limit && -(amount.minor + other.amount.minor) < Money.limit
  }

  fileprivate mutating func add(_ other: StatementRow) {
    parts = (parts.isEmpty ? [asPart] : parts) + [other.asPart]
    amount.minor += other.amount.minor
    if let more = other.note, note?.contains(more) != true { note = note.map { $0 + "; " + more } ?? more }
  }
}
