/// Weighs whether a reading has money going the right way. Banks write spending as negative; card issuers and people
/// write it as positive.
struct SignEvidence {
  /// A lean of this much either way needs no question.
  static let enough = 2
  private static let rowsReadForWords = 300
  /// So many more shops on one side than on the other are enough by themselves.
  private static let manyShops = 3

  /// Positive if the reading is right, and negative if every sign is the other way round.
  private(set) var lean = 0
  /// The same from the rows' words alone.
  private(set) var words = 0
  private(set) var isCard: Bool
  /// All the amounts go one way, and yet some are pay and some are not.
  private(set) var isMixed = false

  /// `balance` is 1 where the balance rises with the reading's money in, and -1 where it falls.
  init(for money: MoneyColumns, in sample: MoneySample, balance: Int, layout: Layout) {
    let flows = zip(sample.rows, sample.flows(money)).filter { $0.line == nil && $1 != 0 }
    let outgoing = flows.count { $1 < 0 }
    let incoming = flows.count - outgoing
    isCard = layout.isCard
    readWords(of: flows.prefix(Self.rowsReadForWords), in: sample.sheet, isOneWay: outgoing == 0 || incoming == 0)

    // Most rows are spending, on a card nearly all; and a minus mostly means spending.
    let asWritten = money.isFlipped ? -1 : 1
    let hasMinus = money.direction == nil && money.columns.contains { sample.values($0).contains { $0 < 0 } }
    let minus = hasMinus ? (money.credit.map(money.negated.contains) == true ? -asWritten : asWritten) : 0
    let majority = outgoing == incoming ? (isCard ? 0 : minus) : (outgoing - incoming).signum()
    lean = words + minus + majority * (isCard ? 3 : 1)
    if balance != 0 {
      lean += isCard ? 0 : 2 * balance
    } else if layout.isBank {
      lean += isCard ? 0 : 2 * minus
    } else if !hasMinus, money.direction == nil, let amount = money.amount,
      Headings.amount.occur(in: sample.sheet.headings[amount])
    {
      // Someone's own list of what they spent.
      if words * majority >= 0 { lean += majority }
    }
    isMixed = isMixed && balance == 0 && !hasMinus
  }

  private func isCreditToCard(_ text: Words) -> Bool {
    RowRoles.thanksForPayment(text) || (isCard && BankWords.paymentToCard.isWhole(text))
  }

  private mutating func readWords(of flows: ArraySlice<(MoneySample.Row, Int)>, in sheet: Sheet, isOneWay: Bool) {
    var pay = 0
    var thanks = 0
    var refunds = 0
    var gains = 0
    var shops = 0
    for (row, flow) in flows {
      let all = sheet.words(of: row.index)
      let way = flow.signum()
      if BankWords.earnings.occur(in: all) {
        pay += way
      } else if isCreditToCard(Words(row.text)) || BankWords.cardCredits.occur(in: all) {
        thanks += way
      } else if BankWords.refund.occur(in: all) {
        refunds += way
      } else if BankWords.gains.occur(in: all) {
        gains += way
      } else if BankWords.purchase.occur(in: all) || BankWords.cashMachine.occur(in: all)
        || sheet.hints.isShop(row.text)
      {
        shops -= way
      }
    }
    isCard = isCard && pay == 0 || thanks != 0 && pay == 0
    isMixed = isOneWay && (pay != 0 || thanks != 0) && abs(pay + thanks + gains) < flows.count
    let fromShops = abs(shops) >= Self.manyShops ? 2 * shops.signum() : shops.signum()
    guard !isOneWay else {
      words = fromShops + (abs(pay + gains) * 2 > flows.count ? 3 : shops == 0 ? 1 : 0) * (pay + gains).signum()
      return
    }
    words = 3 * pay.signum() + 3 * thanks.signum() + 2 * refunds.signum() + gains.signum() + fromShops
  }
}
