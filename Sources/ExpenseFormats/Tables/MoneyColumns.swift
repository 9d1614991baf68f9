import ExpenseModel

/// One way to read the money in a table: which columns hold it, and what says which way it went.
struct MoneyColumns: Equatable {
  /// A column that says "debit" or "credit", in words or in a code of its own.
  struct Direction: Equatable {
    let column: Int
    /// The code for money in; nil where the words are known.
    var incomingMark: String?
    /// What an empty cell means beside known words.
    var isBlankIncoming: Bool?

    func isIncoming(_ cell: Bytes) -> Bool? {
      if let incomingMark { return cell.text.lowercased() == incomingMark }
      return cell.isEmpty ? isBlankIncoming : Self.isIncoming(cell)
    }

    static func isIncoming(_ cell: Bytes) -> Bool? {
      if cell.count == 1, cell.first == UInt8(ascii: "+") || cell.first == UInt8(ascii: "-") {
        return cell.first == UInt8(ascii: "+")
      }
      let words = Words(cell.text)
      if Sayings.incoming.isWhole(words) { return true }
      return Sayings.outgoing.isWhole(words) ? false : nil
    }
  }

  /// What arrived, in files whose amount is what left the sender.
  struct Arrival: Equatable {
    let amount: Int
    let currency: Int?
  }

  var amount: Int?
  var debit: Int?
  var credit: Int?
  var fee: Int?
  var balance: Int?
  var direction: Direction?
  var arrival: Arrival?
  /// The columns of money out or in that are written with a minus.
  var negated: [Int] = []
  /// The amounts have no sign, and only the balance shows which way they went.
  var isSignedByBalance = false
  /// Every sign is the other way round, as where spending is positive.
  var isFlipped = false
  /// Headings, words or marks such as "CR" leave no doubt about that.
  var isSignKnown = false
  /// The balance is what is owed.
  var isDebt = false

  var columns: [Int] { [amount, debit, credit].compactMap { $0 } }

  var flipped: MoneyColumns {
    var other = self
    other.isFlipped.toggle()
    return other
  }

  /// A figure of one of the columns, positive for money in. `marked` is what "CR" or "DR" beside it says, and `way`
  /// what the column of directions does.
  func signed(_ value: Int, in column: Int, marked: Bool?, way: Bool?) -> Int {
    if let marked { return marked ? abs(value) : -abs(value) }
    let isOutgoing = way.map { !$0 } ?? (column == debit)
    let isTurned = negated.contains(column) != isFlipped
    return isOutgoing != isTurned ? -value : value
  }

  /// What the user would say to mean this reading.
  var answer: LayoutAnswer {
    var answer = LayoutAnswer()
    answer.columns[.amount] = amount
    answer.columns[.out] = isFlipped ? credit : debit
    answer.columns[.in] = isFlipped ? debit : credit
    answer.columns[.fee] = fee
    answer.columns[.direction] = direction?.column
    answer.incomingMark = direction?.incomingMark
    if amount != nil { answer.isPositiveSpending = isFlipped }
    return answer
  }
}
