import ExpenseModel

/// A posting in money, which is used up part by part as it is matched with others.
struct JournalLeg {
  let account: Int
  let kind: AccountPath.Kind
  let comment: JournalComment
  /// What is left of it in its own currency.
  var own: Money
  /// The same in the currency in which its transaction balances.
  var worth: Money
  /// Both sizes before any part was taken, which fix its rate.
  private var whole: (own: Int, worth: Int)?

  var isExchanged: Bool { own.currency != worth.currency }

  init(account: Int, kind: AccountPath.Kind, comment: JournalComment, own: Money, worth: Money) {
    self.account = account
    self.kind = kind
    self.comment = comment
    self.own = own
    self.worth = worth
  }

  /// Takes a part of its worth, and gives that part in its own currency. The last part takes the odd units.
  mutating func take(_ part: Int, at place: FilePlace) throws(FormatFault) -> Money {
    let whole = whole ?? (own: own.minor, worth: worth.minor)
    self.whole = whole
    let hasRate = isExchanged && whole.worth != 0
    var share = Int128(part)
    if hasRate { share = part == worth.minor ? Int128(own.minor) : share * Int128(whole.own) / Int128(whole.worth) }
    guard share.magnitude < Money.limit else { throw FormatFault(.tooLarge, at: place) }
    worth.minor -= part
    guard hasRate || !isExchanged else { return Money(part, worth.currency) }
    own.minor -= Int(share)
    return Money(Int(share), own.currency)
  }
}
