import ExpenseActions
import ExpenseModel
import Grammars

/// Who owes whom, why, and a summary of a group.
struct BalanceText {
  let voice: Voice

  /// More debts than this are shown a line each.
  private static let debtsInSentence = 2

  func passage(_ outcome: BalanceOutcome) -> Passage {
    switch outcome {
    case .balance(let balance): passage(balance)
    case .explanation(let balance, let trails): explanation(balance, trails)
    case .summary(let summary): passage(summary)
    }
  }

  func passage(_ balance: Balance) -> Passage {
    guard balance.owings.count > Self.debtsInSentence else { return Passage(sentence(balance)) }
    var lines: [Line] = []
    if let group = balance.group { lines.append(Line(voice.groupName(group), .bold)) }
    lines += balance.owings.map { Line(voice.debts([$0], values: balance.values).sentenceCased + ".", tint($0)) }
    return Passage(said: sentence(balance), shown: lines)
  }

  /// It is shown with proper names only, so that it can be pasted into a chat.
  func passage(_ summary: Summary) -> Passage {
    let total = Say.summaryTotal(group: voice.groupName(summary.group), amount: voice.money(summary.total))
    var lines = [total]
    for (person, amounts) in summary.paid {
      lines.append(Say.summaryPaid(person: voice.properName(person).sentenceCased, amount: voice.money(amounts)))
    }
    lines.append("")
    lines.append(summary.owings.isEmpty ? Say.nobodyOwes : Say.summaryToSettle)
    for owing in summary.owings {
      let debtor = voice.properName(owing.from).sentenceCased
      lines.append(
        Say.summaryPays(debtor: debtor, creditor: voice.properName(owing.to), amount: voice.money(owing.amount)))
    }
    let owed = sentence(Balance(person: nil, group: nil, owings: summary.owings))
    return Passage(said: total + ". " + owed, shown: lines.map { Line($0) })
  }

  private func tint(_ owing: Owing) -> Line.Tint {
    if owing.to == voice.user { return .green }
    return owing.from == voice.user ? .red : .plain
  }

  private func sentence(_ balance: Balance) -> String {
    guard !balance.owings.isEmpty else { return allEven(balance) }
    let debts = voice.debts(balance.owings, values: balance.values)
    guard let group = balance.group else { return debts.sentenceCased + "." }
    return Say.inGroupDebts(group: voice.groupName(group), debts: debts)
  }

  private func allEven(_ balance: Balance) -> String {
    if let one = balance.person, let other = balance.other { return Say.pairEven(people: voice.names([one, other])) }
    if let person = balance.person { return Say.evenWith(person: voice.name(person)) }
    if let group = balance.group { return Say.nobodyOwesIn(group: voice.groupName(group)) }
    return Say.nobodyOwes
  }

  private func explanation(_ balance: Balance, _ trails: [Trail]) -> Passage {
    let opening = sentence(balance)
    guard !trails.isEmpty else { return Passage(opening) }
    var table = Table(.right, .left, .shrinking, .right)
    var said = [opening, Say.explained(count: trails.flatMap(\.lines).count)]
    for trail in trails {
      let pool = trail.group.map(voice.groupName) ?? Say.outsideGroups
      table.addHeading(pool + ": " + voice.debts([Owing(from: trail.debtor, to: trail.creditor, amount: trail.total)]))
      addRows(of: trail, to: &table)
      guard trail.rerouted != 0 else { continue }
      said.append(
        Say.explainedRerouted(amount: voice.money(Money(abs(trail.rerouted), trail.total.currency)), group: pool))
    }
    return Passage(said: said.joined(separator: " "), shown: [Line(opening)] + table.lines(on: voice.screen))
  }

  private func addRows(of trail: Trail, to table: inout Table) {
    func signed(_ minor: Int) -> Line { Line((minor > 0 ? "+" : "") + voice.plain(Money(minor, trail.total.currency))) }
    if trail.earlier != 0 { table.add("", "", Line(Say.trailEarlier), signed(trail.earlier)) }
    for (entry, minor) in trail.lines {
      // The day has a column and the group a heading, so the description leaves them out.
      var bare = entry
      bare.day = voice.today
      bare.group = nil
      let description = voice.about(entry).describe(bare)
      table.add(Line(String(entry.number), .dim), Line(voice.date(entry.day)), Line(description), signed(minor))
    }
    if trail.rerouted != 0 { table.add("", "", Line(Say.trailRerouted), signed(trail.rerouted)) }
  }
}
