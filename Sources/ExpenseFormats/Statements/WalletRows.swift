import ExpenseModel

/// A wallet lists one purchase as up to four rows: the top-up, both halves of a conversion, and the payment.
struct WalletRows {
  private struct Instant: Hashable {
    let day: Day
    let minute: Int?
  }

  /// More rows than this at one time are a day's, and no one purchase's.
  private static let mostAtOnce = 40

  private var rows: [StatementRow]
  private var folded: Set<Int> = []

  /// Leaves the payment alone, in the currency that paid for it. Returns the rows that it has taken in.
  static func fold(_ statement: inout Statement) -> Set<Int> {
    let currency = statement.rows.first?.amount.currency
    let mayFold = statement.rows.contains {
      $0.amount.currency != currency || ($0.amount.minor > 0 && $0.role == .move && $0.minuteOfDay != nil)
    }
    guard mayFold, statement.account.sort != .card else { return [] }
    let instants = Dictionary(grouping: statement.rows.indices) {
      Instant(day: statement.rows[$0].day, minute: statement.rows[$0].minuteOfDay)
    }
    var wallet = WalletRows(rows: statement.rows)
    statement.rows = []
    for indices in instants.values where (2...mostAtOnce).contains(indices.count) {
      wallet.foldConversions(among: indices)
      wallet.foldTopUps(among: indices)
    }
    statement.rows = wallet.rows
    return wallet.folded
  }

  private mutating func foldConversions(among indices: [Int]) {
    let halves = indices.filter { BankWords.conversion.occur(in: rows[$0].labelledWords) }
    var sold = halves.filter { rows[$0].amount.minor < 0 }
    for bought in halves where rows[bought].amount.minor > 0 {
      guard let place = sold.firstIndex(where: { rows[$0].amount.currency != rows[bought].amount.currency }) else {
        continue
      }
      let source = sold.remove(at: place)
      let others = indices.filter { !halves.contains($0) && rows[$0].role != .move }
      for (met, kept) in [(bought, source), (source, bought)] {
        guard let payment = others.first(where: { cancels($0, met) && rows[$0].original == nil }) else { continue }
        rows[payment].original = rows[payment].amount.magnitude
        rows[payment].amount = rows[kept].amount
        rows[payment].fee = 0
        folded.formUnion([source, bought])
        break
      }
    }
  }

  private mutating func foldTopUps(among indices: [Int]) {
    for topUp in indices where rows[topUp].role == .move && rows[topUp].amount.minor > 0 && !folded.contains(topUp) {
      guard rows[topUp].minuteOfDay != nil, BankWords.topUp.occur(in: rows[topUp].labelledWords),
        let payment = indices.first(where: { rows[$0].role == .expense && !rows[$0].isPassedOn && cancels($0, topUp) })
      else { continue }
      rows[payment].isPassedOn = true
      folded.insert(topUp)
    }
  }

  private func cancels(_ one: Int, _ other: Int) -> Bool {
    rows[one].amount == Money(-rows[other].amount.minor, rows[other].amount.currency)
  }
}
