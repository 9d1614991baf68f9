import ExpenseActions
import ExpenseModel
import Grammars

/// What is pasted into a chat. It has proper names only, and no columns, which a chat would not keep.
struct HandoutText {
  let voice: Voice

  func passage(_ summary: Summary) -> Passage {
    let total = Say.summaryTotal(group: voice.groupName(summary.group), amount: voice.money(summary.total))
    var lines = [total]
    lines += summary.paid.map {
      Say.summaryPaid(person: name($0.person).sentenceCased, amount: voice.money($0.amounts))
    }
    lines.append("")
    let balance = summary.balance
    lines.append(balance.owings.isEmpty ? Say.nobodyOwes : Say.summaryToSettle)
    lines += balance.owings.map { payment(($0.from, $0.to, $0.amount)) }
    lines += balance.couples.map { Say.couplesAre(people: voice.list($0.map(name))).sentenceCased }
    let owed = BalanceText(voice: voice).sentence(Balance(person: nil, group: nil, owings: balance.owings))
    return Passage(said: total + ". " + owed, shown: lines.map { Line($0) })
  }

  func costs(_ summary: Summary) -> Passage {
    let total = Say.costsHeading(group: voice.groupName(summary.group), amount: voice.money(summary.total))
    guard !summary.costs.isEmpty else { return Passage(total + ".") }
    let said = voice.list(summary.costs.map { voice.name($0.person) + " " + voice.plain($0.amounts) })
    let lines = summary.costs.map { Line(name($0.person).sentenceCased + " " + voice.money($0.amounts)) }
    return Passage(said: total + ": " + said + ".", shown: [Line(total)] + lines)
  }

  func passage(_ statement: PersonalStatement) -> Passage {
    let person = name(statement.person)
    let heading =
      statement.group.map { Say.statementForIn(person: person, group: voice.groupName($0)) }
      ?? Say.statementFor(person: person)
    var figures = [
      Say.statementPaid(amount: voice.plain(statement.paid)), Say.statementShare(amount: voice.plain(statement.share)),
    ]
    if !statement.sent.isEmpty { figures.append(Say.statementSent(amount: voice.plain(statement.sent))) }
    if !statement.received.isEmpty { figures.append(Say.statementReceived(amount: voice.plain(statement.received))) }
    let left =
      statement.left.isEmpty ? Say.statementClear : Say.statementLeft(payments: voice.list(statement.left.map(payment)))
    let closing = [Say.statementTotals(figures: figures.joined(separator: ", ")), left]
    let earlier = statement.unlisted > 0 ? [Say.statementUnlisted(count: statement.unlisted)] : []
    let lines = [heading] + earlier + statement.lines.map(line) + [""] + closing
    return Passage(said: ([heading + "."] + closing).joined(separator: " "), shown: lines.map { Line($0) })
  }

  func passage(_ requests: [PaymentRequest], in group: Identifier?) -> Passage {
    let lines = requests.map { request -> [String] in
      let ask = Say.requestToPay(
        person: name(request.from), payee: name(request.to), amount: voice.plain(request.amounts),
        group: group.map { " " + Say.requestFor(group: voice.groupName($0)) } ?? "")
      return [ask] + (request.payTo.map { [Say.requestPayTo(details: $0)] } ?? [])
    }
    return Passage(said: lines.joined().joined(separator: " "), shown: lines.joined(separator: [""]).map { Line($0) })
  }

  private func line(_ line: PersonalStatement.Line) -> String {
    let entry = line.entry
    let day = voice.date(entry.day)
    guard entry.kind != .transfer else {
      let transfer = Say.transferred(
        from: name(entry.paid[0].person), to: name(entry.owed[0].person), amount: voice.plain(entry.amount))
      return "\(day): \(transfer)"
    }
    var figures = line.paid.minor == 0 ? [] : [Say.statementPaid(amount: voice.plain(line.paid))]
    if line.share.minor != 0 {
      figures.append(Say.statementShareOf(amount: voice.plain(line.share), total: voice.plain(entry.amount)))
    }
    let title = entry.description.isEmpty ? Say.untitledExpense : voice.excerpt(entry.description)
    let thing = entry.kind == .refund ? Say.statementRefund(thing: title) : title
    return "\(day): \(([thing] + figures).joined(separator: ", "))"
  }

  private func payment(_ payment: PersonalStatement.Payment) -> String {
    Say.summaryPays(
      debtor: name(payment.from).sentenceCased, creditor: name(payment.to), amount: voice.money(payment.amount))
  }

  private func name(_ person: Identifier) -> String { voice.properName(person) }
}
