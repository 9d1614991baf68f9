import ExpenseModel

/// A dated set of postings that add up to nothing.
struct JournalTransaction {
  struct Amount {
    var quantity: Ratio
    /// As written, without quotes. It may be empty.
    let commodity: String
  }

  /// What a posting says its account holds afterwards.
  struct Assertion {
    let amount: Amount
    let includesSubaccounts: Bool
    let excludesOtherCommodities: Bool
  }

  /// What few postings have, kept apart so that the others stay small.
  struct Extras {
    /// What the whole amount was exchanged for, with the amount's sign.
    var cost: Amount?
    /// What it once cost to buy, likewise.
    var lotCost: Amount?
    var assertion: Assertion?
  }

  struct Posting {
    var amount: Amount?
    /// Its number in the chart of accounts.
    let account: Int
    let line: Int
    var isVirtual = false
    var comment = JournalComment()
    private var storedExtras: [Extras] = []

    var extras: Extras {
      get { storedExtras.first ?? Extras() }
      set { storedExtras = [newValue] }
    }

    /// What it counts for when the transaction is balanced.
    var weight: Amount? { extras.cost ?? amount }
    /// Its amount is whatever brings the account to the stated balance.
    var isAssignment: Bool { amount == nil && extras.assertion != nil }

    init(amount: Amount?, account: Int, line: Int) {
      self.amount = amount
      self.account = account
      self.line = line
    }
  }

  static let postingLimit = 10_000

  let line: Int
  let day: Day
  let payee: String
  /// What follows the bar in "payee | note".
  let note: String?
  var comment = JournalComment()
  var postings: [Posting] = []

  var place: FilePlace { .line(line) }

  mutating func add(_ posting: Posting) throws(FormatFault) {
    guard postings.count < Self.postingLimit else { throw FormatFault(.rowTooLong, at: place) }
    postings.append(posting)
  }
}

extension JournalTransaction {
  init(line: Int, day: Day, description: Bytes) {
    let (payee, note) = description.cut(at: "|")
    let words = [payee.wording, note?.wording].compactMap { $0 }
    self.init(line: line, day: day, payee: words.first ?? "", note: words.dropFirst().first)
  }
}

extension FormatFault {
  /// The result of a sum, which is refused if it overflows.
  static func reckon<Value>(line: Int, _ sum: () throws -> Value) throws(FormatFault) -> Value {
    guard let value = try? sum() else { throw FormatFault(.tooLarge, line: line) }
    return value
  }
}
