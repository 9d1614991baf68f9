import ExpenseModel

/// One of a file's statements. An account may have many, such as one for each day.
struct StatementPart {
  private struct Key: Hashable {
    let number: String?
    let currency: Currency?
    let isCard: Bool
  }

  var statement: Statement
  var currency: Currency?

  private var key: Key {
    Key(number: statement.account.number, currency: currency, isCard: statement.account.sort == .card)
  }

  private var day: Day? { statement.lastDay ?? statement.rows.last.map { $0.bookingDay ?? $0.day } }

  /// One statement for each account and currency, with the earliest opening and the latest closing.
  static func joined(_ parts: [StatementPart]) -> [Statement] {
    let accounts = Dictionary(grouping: parts.indices) { parts[$0].key }.values.sorted { $0[0] < $1[0] }
    return accounts.map { indices in
      guard indices.count > 1 else { return parts[indices[0]].statement }
      let dated = indices.compactMap { index in parts[index].day.map { (day: $0, index: index) } }
      let order = dated.count == indices.count ? dated.sorted { $0 < $1 }.map(\.index) : indices
      var whole = parts[order[0]].statement
      whole.rows.reserveCapacity(order.reduce(0) { $0 + parts[$1].statement.rows.count })
      for index in order.dropFirst() { extend(&whole, with: parts[index].statement) }
      return whole
    }
  }

  private static func extend(_ whole: inout Statement, with next: Statement) {
    // A balance holds for the whole only if no rows lie beyond it.
    if whole.rows.isEmpty { whole.opening = whole.opening ?? next.opening }
    if next.closing != nil || !next.rows.isEmpty { whole.closing = next.closing }
    whole.rows += next.rows
    whole.remarks += next.remarks
    whole.firstDay = whole.firstDay.map { min($0, next.firstDay ?? $0) }
    whole.lastDay = next.lastDay.map { max($0, whole.lastDay ?? $0) }
  }
}
