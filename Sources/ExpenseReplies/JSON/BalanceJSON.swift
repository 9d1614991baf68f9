import ExpenseActions
import ExpenseModel

/// The fields of balances and summaries.
struct BalanceJSON {
  let terms: JSONTerms
  let summaryText: (Summary) -> String

  func fields(of outcome: BalanceOutcome) -> JSON {
    switch outcome {
    case .balance(let balance): fields(of: balance)
    case .explanation(let balance, let trails):
      fields(of: balance).followed(by: ["reasons": .array(trails.map(reason))])
    case .summary(let summary): fields(of: summary)
    }
  }

  private func fields(of balance: Balance) -> JSON {
    let net = balance.owings.netByCurrency.map {
      JSON.Member($0.currency.code, terms.shares($0.shares, in: $0.currency))
    }
    return [
      "person": terms.person(balance.person),
      "group": terms.group(balance.group),
      "net": .object(net),
      "transfers": terms.payments(balance.owings),
    ]
  }

  private func fields(of summary: Summary) -> JSON {
    let paid = summary.paid.map { JSON.Member(terms.roster.scriptName(of: $0.person), JSON(totals: $0.amounts)) }
    return [
      "group": terms.group(summary.group),
      "totals": JSON(totals: summary.total),
      "paid": .object(paid),
      "transfers": terms.payments(summary.owings),
      "text": .string(summaryText(summary)),
    ]
  }

  private func reason(_ trail: Trail) -> JSON {
    func amount(_ minor: Int) -> JSON { JSON(amount: Money(minor, trail.total.currency)) }
    let entries = trail.lines.map { line -> JSON in ["adds": amount(line.minor), "entry": terms.entry(line.entry)] }
    return [
      "group": terms.group(trail.group),
      "from": terms.person(trail.debtor),
      "to": terms.person(trail.creditor),
      "amount": JSON(amount: trail.total),
      "currency": JSON(currency: trail.total.currency),
      "rerouted": amount(trail.rerouted),
      "earlier": amount(trail.earlier),
      "entries": .array(entries),
    ]
  }
}
