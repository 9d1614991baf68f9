import ExpenseModel
import Platform

/// What is done to a statement whatever its format: the check against its balances, its rows' names, roles and identities.
enum StatementReview {
  static func review(_ statements: consuming [Statement], hints: ImportedFile.Hints) -> [Statement] {
    var identities = RowIdentities(expecting: statements.reduce(0) { $0 + $1.rows.count })
    for index in statements.indices {
      if statements.count == 1, let sort = hints.accountSort { statements[index].account.sort = sort }
      review(&statements[index], identities: &identities)
    }
    return statements
  }

  private static func review(_ statement: inout Statement, identities: inout RowIdentities) {
    applyCorrections(in: &statement)
    let naming = names(of: statement)
    let words = statement.rows.indices.map { Words(statement.rows[$0].text) }
    var gone = BalanceCheck.run(on: &statement, words: words)
    for index in statement.rows.indices where !gone.contains(index) {
      if statement.rows[index].amount.minor == 0, statement.rows[index].correction == nil {
        statement.remarks.append(.leftOut(statement.rows[index].place))
        gone.insert(index)
      }
      identities.assign(to: &statement.rows[index])
    }
    for (index, name) in naming().enumerated() { statement.rows[index].description = name }
    RowRoles.assign(in: &statement, words: words)
    for index in statement.rows.indices where statement.rows[index].category != nil {
      let isMove = statement.rows[index].role == .move
      statement.rows[index].category = isMove ? nil : statement.rows[index].category?.asCategory
    }
    remove(gone, from: &statement.rows)
    let folded = WalletRows.fold(&statement)
    statement.remarks += folded.sorted().map { .partOfPurchase(statement.rows[$0].place) }
    remove(folded, from: &statement.rows)
    // Statements often run newest first; entries' numbers should rise with the days.
    if let first = statement.rows.first, let last = statement.rows.last, first.day > last.day {
      statement.rows.reverse()
    }
    let days = statement.rows.indices.map { statement.rows[$0].day }
    guard let first = days.min(), let last = days.max() else { return }
    statement.days = min(first, statement.firstDay ?? first)...max(last, statement.lastDay ?? last)
  }

  /// Begins on what each row is to be called. For a long statement, another core sees to it meanwhile.
  private static func names(of statement: Statement) -> () -> [String] {
    let written = statement.rows.indices.map { statement.rows[$0].name ?? statement.rows[$0].text }
    guard statement.isFromBank else { return { written } }
    func tidied() -> [String] {
      var names = ShopName()
      return written.map { names.tidy($0) }
    }
    return written.count < ImportedFile.manyRows ? tidied : SideTask(tidied).result
  }

  /// A correction of a row in the same file is settled here, and any other by the books.
  private static func applyCorrections(in statement: inout Statement) {
    guard statement.rows.indices.contains(where: { statement.rows[$0].correction != nil }) else { return }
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
