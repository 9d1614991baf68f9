import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  func passage(_ outcome: BalanceOutcome) -> Passage {
    switch outcome {
    case .balance(let balance):
      guard balance.owings.count > 2 else { return Passage(sentence(balance)) }
      let heading = balance.group.map { [Line(groupName($0), .bold)] } ?? []
      let lines = balance.owings.map {
        Line(
          debts([$0], values: balance.values).sentenceCased + ".",
          $0.to == user ? .green : $0.from == user ? .red : .plain)
      }
      return Passage(said: sentence(balance), shown: heading + lines)
    case .explanation(let balance, let trails): return explanation(balance, trails)
    case .summary(let summary):
      let total = Say.summaryTotal(group: groupName(summary.group), amount: money(summary.total))
      let lines =
        [total]
        + summary.paid.map { Say.summaryPaid(person: properName($0.person).sentenceCased, amount: money($0.amounts)) }
      let payments = summary.owings.map {
        Say.summaryPays(
          debtor: properName($0.from).sentenceCased, creditor: properName($0.to), amount: money($0.amount))
      }
      return Passage(
        said: total + ". " + sentence(Balance(person: nil, group: nil, owings: summary.owings)),
        shown: (lines + [""] + (payments.isEmpty ? [Say.nobodyOwes] : [Say.summaryToSettle] + payments)).map {
          Line($0)
        })
    }
  }

  func action(_ outcome: BalanceOutcome) -> JSON {
    switch outcome {
    case .balance(let balance): return json(balance)
    case .explanation(let balance, let trails):
      var action = json(balance)
      action["reasons"] = .array(
        trails.map { trail in
          func decimal(_ minor: Int) -> JSON { JSON(Money(minor, trail.total.currency).decimal) }
          return [
            "group": json(group: trail.group), "from": JSON(properName(trail.debtor)),
            "to": JSON(properName(trail.creditor)),
            "amount": decimal(trail.total.minor), "currency": JSON(trail.total.currency.code),
            "rerouted": decimal(trail.rerouted),
            "earlier": decimal(trail.earlier),
            "entries": .array(trail.lines.map { ["adds": decimal($0.minor), "entry": json($0.entry)] }),
          ]
        })
      return action
    case .summary(let summary):
      var action = json(summary)
      action["text"] = JSON((passage(outcome).shown ?? []).map { $0.render(on: Screen()) }.joined(separator: "\n"))
      return action
    }
  }

  func json(_ summary: Summary) -> JSON {
    [
      "type": "summary.status", "group": json(group: summary.group), "totals": json(totals: summary.total),
      "paid": .object(summary.paid.map { .init(properName($0.person), json(totals: $0.amounts)) }),
      "transfers": json(summary.owings),
    ]
  }

  /// "Anna and Ben each owe you €13.00 and you owe Chloe €4.00", with no capital or full stop.
  func debts(_ owings: [Owing], values: [Owing: Money] = [:]) -> String {
    var parts: [String] = []
    var rest = owings.sorted { ($0.to == user || $0.from == user) && $1.to != user && $1.from != user }
    while let first = rest.first {
      let alike = rest.filter {
        $0.to == first.to && $0.amount == first.amount && ($0.from == user) == (first.from == user)
      }
      let sameTwo = alike.count > 1 ? [first] : rest.filter { $0.from == first.from && $0.to == first.to }
      rest.removeAll(where: (alike + sameTwo).contains)
      let amount = list(sameTwo.map { owing in values[owing].map { beside(owing.amount, $0) } ?? money(owing.amount) })
      let (debtors, creditor) = (names(alike.map(\.from)), name(first.to))
      switch (alike.count > 1, first.to == user) {
      case (true, true): parts.append(Say.eachOweYou(people: debtors, amount: amount))
      case (true, false): parts.append(Say.eachOwe(people: debtors, creditor: creditor, amount: amount))
      case (false, true): parts.append(Say.owesYou(person: debtors, amount: amount))
      case (false, false):
        parts.append(
          first.from == user
            ? Say.youOwe(person: creditor, amount: amount)
            : Say.owes(debtor: debtors, creditor: creditor, amount: amount))
      }
    }
    return list(parts)
  }

  func sentence(_ balance: Balance) -> String {
    let group = balance.group.map(groupName)
    guard !balance.owings.isEmpty else {
      if let one = balance.person, let other = balance.other { return Say.pairEven(people: names([one, other])) }
      return balance.person.map { Say.evenWith(person: name($0)) } ?? group.map { Say.nobodyOwesIn(group: $0) }
        ?? Say.nobodyOwes
    }
    let debts = debts(balance.owings, values: balance.values)
    return group.map { Say.inGroupDebts(group: $0, debts: debts) } ?? debts.sentenceCased + "."
  }

  private func explanation(_ balance: Balance, _ trails: [Trail]) -> Passage {
    guard !trails.isEmpty else { return Passage(sentence(balance)) }
    var table = Table(.right, .left, .shrinking, .right)
    var said = [sentence(balance), Say.explained(count: trails.flatMap(\.lines).count)]
    for trail in trails {
      func amount(_ minor: Int) -> String { (minor > 0 ? "+" : "") + plain(Money(minor, trail.total.currency)) }
      let pool = trail.group.map(groupName) ?? Say.outsideGroups
      table.addHeading(pool + ": " + debts([Owing(from: trail.debtor, to: trail.creditor, amount: trail.total)]))
      if trail.earlier != 0 { table.add("", "", Line(Say.trailEarlier), Line(amount(trail.earlier))) }
      for (entry, minor) in trail.lines {
        var bare = entry
        (bare.day, bare.group) = (context.today, nil)
        table.add(
          Line(String(entry.number), .dim), Line(date(entry.day)), Line(about(entry).describe(bare)),
          Line(amount(minor)))
      }
      if trail.rerouted != 0 {
        table.add("", "", Line(Say.trailRerouted), Line(amount(trail.rerouted)))
        said.append(Say.explainedRerouted(amount: money(Money(abs(trail.rerouted), trail.total.currency)), group: pool))
      }
    }
    return Passage(said: said.joined(separator: " "), shown: [Line(said[0])] + table.lines(on: screen))
  }

  private func json(_ balance: Balance) -> JSON {
    let net = Dictionary(grouping: balance.owings, by: \.amount.currency).sorted { $0.key < $1.key }.map {
      currency, owings in
      let shares = owings.flatMap { [Share($0.to, $0.amount.minor), Share($0.from, -$0.amount.minor)] }.merged()
      return JSON.Member(
        currency.code, .object(shares.map { .init(properName($0.person), JSON(Money($0.minor, currency).decimal)) }))
    }
    return [
      "type": "balance", "person": JSON(balance.person.map(properName)), "group": json(group: balance.group),
      "net": .object(net),
      "transfers": json(balance.owings),
    ]
  }

  func json(_ owings: [Owing]) -> JSON {
    .array(
      owings.map {
        [
          "from": JSON(properName($0.from)), "to": JSON(properName($0.to)), "amount": JSON($0.amount.decimal),
          "currency": JSON($0.amount.currency.code),
        ]
      })
  }
}
