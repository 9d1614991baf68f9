import ExpenseActions
import ExpenseModel
import Grammars

/// What accounts and cards hold.
struct AccountText {
  let voice: Voice

  func passage(_ outcome: AccountOutcome) -> Passage {
    switch outcome {
    case .stated(let standing, let before): Passage(sentence([standing]), before.map { difference(standing, from: $0) })
    case .status(let standings): status(standings)
    case .renamed(let standing, let old): Passage(Say.renamed(old: old.sentenceCased, new: standing.account.name))
    case .closed(let standing): Passage(Say.accountIsClosed(name: standing.account.name.sentenceCased))
    case .reopened(let standing): Passage(Say.accountReopened(name: standing.account.name.sentenceCased))
    }
  }

  func sentence(_ standings: [AccountStanding]) -> String? {
    standings.isEmpty ? nil : voice.list(standings.map(clause)).sentenceCased + "."
  }

  func clause(_ standing: AccountStanding) -> String {
    let name = voice.excerpt(standing.account.name)
    let amounts = [standing.balance] + standing.others
    guard standing.account.sort == .card, amounts.allSatisfy({ $0.minor <= 0 }) else {
      return Say.accountHas(name: name, amount: voice.money(amounts))
    }
    guard standing.balance.minor < 0 else { return Say.accountClear(name: name) }
    return Say.accountOwes(name: name, amount: voice.money(amounts.map(\.magnitude)))
  }

  private func difference(_ stated: AccountStanding, from before: Money) -> String {
    let gap = Money(stated.balance.minor - before.minor, before.currency)
    guard gap.minor != 0 else { return Say.accountMatches }
    let size = voice.plain(gap.magnitude)
    guard stated.account.sort == .card, before.minor <= 0 else {
      return Say.accountWasOff(
        before: voice.plain(before), amount: size, direction: gap.minor > 0 ? Say.more : Say.less)
    }
    return Say.cardWasOff(
      before: voice.plain(before.magnitude), amount: size, direction: gap.minor < 0 ? Say.more : Say.less)
  }

  private func status(_ standings: [AccountStanding]) -> Passage {
    guard let said = sentence(standings) else { return Passage(Say.noAccountsYet) }
    guard standings[0].day == voice.today else {
      return Passage(Say.accountHeld(day: voice.date(standings[0].day), balances: said))
    }
    guard standings.count > 1 else { return Passage(said) }
    var table = Table(.shrinking, .right, .shrinking)
    for standing in standings {
      let amounts = voice.plain([standing.balance] + standing.others)
      let group = Line(standing.account.scope.map(voice.groupName) ?? "", .dim)
      table.add(Line(standing.account.name), Line(amounts, standing.balance.minor < 0 ? .red : .plain), group)
    }
    let totals = standings.flatMap { [$0.balance] + $0.others }.totals()
    table.add(Line(Say.accountsInAll, .bold), Line(voice.plain(totals), .bold), "")
    return Passage(said: said, shown: table.lines(on: voice.screen))
  }
}
