import ExpenseModel

/// What is done to a statement whatever its format: the check against its balances, its rows' names, roles and identities.
enum StatementReview {
  static func review(_ statements: consuming [Statement], hints: ImportedFile.Hints) -> [Statement] {
    var statements = statements
    var identities = RowIdentities()
    for index in statements.indices {
      if statements.count == 1, let sort = hints.accountSort { statements[index].account.sort = sort }
      review(&statements[index], identities: &identities)
    }
    return statements
  }

  private static func review(_ statement: inout Statement, identities: inout RowIdentities) {
    applyCorrections(in: &statement)
    let words = statement.rows.map { Words($0.text) }
    var gone = BalanceCheck.run(on: &statement, words: words)
    var names = ShopName()
    for index in statement.rows.indices where !gone.contains(index) {
      let row = statement.rows[index]
      if row.amount.minor == 0, row.correction == nil {
        statement.remarks.append(.leftOut(row.place))
        gone.insert(index)
      }
      let name = row.name ?? row.text
      statement.rows[index].description = statement.isFromBank ? names.tidy(name) : name
      identities.assign(to: &statement.rows[index])
    }
    RowRoles.assign(in: &statement, words: words)
    for index in statement.rows.indices where statement.rows[index].category != nil {
      let row = statement.rows[index]
      statement.rows[index].category = row.role == .move ? nil : row.category?.asCategory
    }
    remove(gone, from: &statement.rows)
    let folded = WalletRows.fold(&statement)
    statement.remarks += folded.sorted().map { .partOfPurchase(statement.rows[$0].place) }
    remove(folded, from: &statement.rows)
    // Statements often run newest first; entries' numbers should rise with the days.
    if let first = statement.rows.first, let last = statement.rows.last, first.day > last.day {
      statement.rows.reverse()
    }
    guard let first = statement.rows.lazy.map(\.day).min(), let last = statement.rows.lazy.map(\.day).max() else {
      return
    }
    statement.days = min(first, statement.firstDay ?? first)...max(last, statement.lastDay ?? last)
  }

  /// A correction of a row in the same file is settled here, and any other by the books.
  private static func applyCorrections(in statement: inout Statement) {
    guard statement.rows.contains(where: { $0.correction != nil }) else { return }
    var places: [String: Int] = [:]
    for (index, row) in statement.rows.enumerated() where row.correction?.bankID != row.bankID {
      if let id = row.bankID { places[id] = index }
    }
    var gone: Set<Int> = []
    for row in statement.rows {
      guard let correction = row.correction, let wrong = places[correction.bankID], gone.insert(wrong).inserted
      else { continue }
      statement.remarks.append(.takenBack(statement.rows[wrong].place))
    }
    remove(gone, from: &statement.rows)
    for index in statement.rows.indices where statement.rows[index].correction?.isDeletion == true {
      statement.rows[index].amount.minor = 0
    }
  }

  private static func remove(_ indices: Set<Int>, from rows: inout [StatementRow]) {
    guard !indices.isEmpty else { return }
    rows.removeSubranges(RangeSet(indices, within: rows))
  }
}
