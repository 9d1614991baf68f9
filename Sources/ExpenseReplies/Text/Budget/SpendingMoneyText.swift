import ExpenseActions
import ExpenseModel
import Grammars

/// What can be spent until the next pay, and whether a purchase fits.
struct SpendingMoneyText {
  let voice: Voice

  func passage(_ sum: SpendingMoney) -> Passage {
    let opening = opening(sum)
    let remarks = remarks(sum)
    let working = Say.spendableSum(
      income: voice.money(sum.income), bills: voice.money(sum.bills), savings: voice.money(sum.savings),
      spent: voice.money(sum.spent))
    let said = [opening, working] + remarks
    var shown = [Line(opening)] + table(sum)
    shown += remarks.map { Line($0) }
    return Passage(said: said.joined(separator: " "), shown: shown)
  }

  func verdict(_ standings: [LimitStanding], _ sum: SpendingMoney?) -> Passage {
    guard let isAffordable = standings.allowPurchase(with: sum) else { return Passage(Say.affordUnknown) }
    let limits = LimitText(voice: voice)
    var sentences = [isAffordable ? Say.affordYes : Say.affordNo]
    for standing in standings {
      sentences.append(limits.fill(standing.isOverspent ? Say.affordExceeds : Say.affordLeaves, with: standing))
    }
    if let sum {
      let template = sum.isShort ? Say.affordLeavesShort : Say.affordLeavesSpending
      sentences.append(template(voice.money(sum.left.magnitude), end(sum)))
    }
    return Passage(sentences.joined(separator: " "), limits.uncounted(standings))
  }

  private func opening(_ sum: SpendingMoney) -> String {
    if sum.isShort { return Say.spendableShort(amount: voice.money(sum.left.magnitude), day: end(sum)) }
    let daily = sum.left.perDay(from: voice.today, through: sum.span.upperBound)
    return Say.spendable(amount: voice.money(sum.left), day: end(sum), daily: voice.money(daily))
  }

  private func remarks(_ sum: SpendingMoney) -> [String] {
    var remarks: [String] = []
    if !sum.unknown.isEmpty { remarks.append(Say.spendableUnknown(names: voice.list(sum.unknown.map(voice.excerpt)))) }
    if !sum.uncounted.isEmpty { remarks.append(Say.notCounted(amounts: voice.money(sum.uncounted))) }
    if !sum.endsAtPayday { remarks.append(Say.spendableNoPayday) }
    return remarks
  }

  private func table(_ sum: SpendingMoney) -> [Line] {
    var table = Table(.left, .left, .right)
    table.add("", Line(Say.rowIncome), Line(voice.money(sum.income)))
    table.add("-", Line(Say.rowBills), Line(voice.money(sum.bills)))
    table.add("-", Line(Say.rowSavings), Line(voice.money(sum.savings)))
    table.add("-", Line(Say.rowSpent), Line(voice.money(sum.spent)))
    table.add("=", Line(Say.rowLeft, .bold), Line(voice.money(sum.left), sum.isShort ? .red : .green))
    return table.lines(on: voice.screen)
  }

  private func end(_ sum: SpendingMoney) -> String {
    sum.endsAtPayday ? Say.payday(day: voice.date(sum.span.upperBound + 1)) : voice.date(sum.span.upperBound)
  }
}
