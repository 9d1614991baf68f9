import ExpenseActions
import ExpenseModel

/// The fields of balances and summaries.
struct BalanceJSON {
  let terms: JSONTerms
  let text: (BalanceOutcome) -> String

  func fields(of outcome: BalanceOutcome) -> JSON {
    switch outcome {
    case .balance(let balance): fields(of: balance)
    case .explanation(let balance, let trails):
      fields(of: balance).followed(by: ["reasons": .array(trails.map(reason))])
    case .summary(let summary), .costs(let summary): fields(of: summary).followed(by: ["text": .string(text(outcome))])
    case .statement(let statement): fields(of: statement).followed(by: ["text": .string(text(outcome))])
    case .requests(let requests, let group):
      ["group": terms.group(group), "requests": .array(requests.map(request)), "text": .string(text(outcome))]
    case .kitty(let group, let holds, let handedBack):
      ["group": terms.group(group), "totals": JSON(totals: holds), "transfers": terms.payments(handedBack)]
    }
  }

  private func fields(of balance: Balance) -> JSON {
    let net = (balance.owings + balance.withinCouples).netByCurrency.map {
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
    func byPerson(_ rows: [Summary.Row]) -> JSON {
      .object(rows.map { JSON.Member(terms.roster.scriptName(of: $0.person), JSON(totals: $0.amounts)) })
    }
    return [
      "group": terms.group(summary.group),
      "totals": JSON(totals: summary.total),
      "paid": byPerson(summary.paid),
      "costs": byPerson(summary.costs),
      "transfers": terms.payments(summary.balance.owings),
    ]
  }

  private func fields(of statement: PersonalStatement) -> JSON {
    [
      "person": terms.person(statement.person),
      "group": terms.group(statement.group),
      "paid": JSON(totals: statement.paid),
      "share": JSON(totals: statement.share),
      "sent": JSON(totals: statement.sent),
      "received": JSON(totals: statement.received),
      "transfers": terms.payments(statement.left.map(Owing.init)),
      "entries": terms.entries(statement.lines.map(\.entry)),
    ]
  }

  private func request(_ request: PaymentRequest) -> JSON {
    [
      "from": terms.person(request.from),
      "to": terms.person(request.to),
      "totals": JSON(totals: request.amounts),
      "pay_to": JSON(request.payTo),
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
      "rerouted_through": terms.people(trail.otherDebtors),
      "earlier": amount(trail.earlier),
      "entries": .array(entries),
    ]
  }
}
