import ExpenseModel

/// One account's statement in one currency, while its journal is still being read.
struct JournalAccount {
  /// Why money came from equity or went to it.
  enum Carrying {
    case opening, closing, adjustment
  }

  private let number: Int?
  private var statement = Statement()
  /// Accounts get their names only when all are known.
  private var moves: [(row: Int, farAccount: Int)] = []
  private var carried: [(row: StatementRow, reason: Carrying)] = []

  init(number: Int?) { self.number = number }

  mutating func add(_ row: StatementRow, farAccount: Int?) {
    if let farAccount { moves.append((statement.rows.count, farAccount)) }
    statement.rows.append(row)
  }

  mutating func add(_ row: StatementRow, as reason: Carrying) { carried.append((row, reason)) }

  mutating func finish(holders: [Int: Statement.Holder]) throws(FormatFault) -> Statement {
    statement.account = number.flatMap { holders[$0] } ?? Statement.Holder()
    for move in moves { statement.rows[move.row].farAccount = holders[move.farAccount] }
    try settleCarried()
    if !zip(statement.rows, statement.rows.dropFirst()).allSatisfy({ $0.line <= $1.line }) {
      statement.rows.sort { $0.line < $1.line }
    }
    return statement
  }

  /// Closing one year and opening the next cancel out. A closing alone would only hide what the account holds.
  private mutating func settleCarried() throws(FormatFault) {
    let firstDay = statement.rows.lazy.map(\.day).min()
    var closings: [StatementRow] = []
    for (var row, reason) in carried.sorted(by: { $0.row.day < $1.row.day }) {
      if reason == .closing {
        closings.append(row)
      } else if reason == .opening, let closing = closings.popLast() {
        row.amount = try Self.sum(row, closing.amount)
        addMove(row)
      } else if reason == .opening || (statement.opening == nil && row.day <= firstDay ?? row.day) {
        statement.opening = try Self.sum(row, statement.opening)
      } else {
        addMove(row)
      }
    }
    statement.remarks += closings.map { .leftOut($0.place) }
  }

  /// It changes the balance, and is neither spending nor income.
  private mutating func addMove(_ row: consuming StatementRow) {
    row.role = .move
    if row.amount.minor != 0 { statement.rows.append(row) }
  }

  private static func sum(_ row: StatementRow, _ other: Money?) throws(FormatFault) -> Money {
    guard let sum = Money(minorUnits: row.amount.minor + (other?.minor ?? 0), currency: row.amount.currency) else {
      throw FormatFault(.tooLarge, at: row.place)
    }
    return sum
  }
}

extension StatementRow {
  fileprivate var line: Int {
    switch place {
    case .line(let number), .item(let number): number
    }
  }
}
