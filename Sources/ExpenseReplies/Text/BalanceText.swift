import ExpenseActions
import ExpenseModel
import Grammars

/// Who owes whom, and why.
struct BalanceText {
  let voice: Voice

  /// More debts than this are shown a line each.
  private static let debtsInSentence = 2

  func passage(_ outcome: BalanceOutcome) -> Passage {
    switch outcome {
    case .balance(let balance): passage(balance)
    case .explanation(let balance, let trails): explanation(balance, trails)
    case .summary(let summary): HandoutText(voice: voice).passage(summary)
    case .costs(let summary): HandoutText(voice: voice).costs(summary)
    case .statement(let statement): HandoutText(voice: voice).passage(statement)
    case .requests(let requests, let group): HandoutText(voice: voice).passage(requests, in: group)
    case .kitty(let group, let holds, let handedBack): kitty(of: group, holds: holds, handedBack: handedBack)
    }
  }

  func passage(_ balance: Balance) -> Passage {
    guard balance.owings.count > Self.debtsInSentence else { return Passage(sentence(balance)) }
    var lines: [Line] = []
    if let group = balance.group { lines.append(Line(voice.groupName(group), .bold)) }
    lines += balance.owings.map { Line(voice.debts([$0], values: balance.values).sentenceCased + ".", tint($0)) }
    lines += remarks(on: balance).map { Line($0, .dim) }
    return Passage(said: sentence(balance), shown: lines)
  }

  private func kitty(of group: Identifier, holds: [Money], handedBack: [Owing]) -> Passage {
    guard !holds.isEmpty else { return Passage(Say.kittyOfIsEmpty(group: voice.groupName(group))) }
    let shares = handedBack.map { voice.name($0.to) + " " + voice.plain($0.amount) }
    return Passage(
      Say.kittyOfHolds(group: voice.groupName(group), amount: voice.money(holds)),
      shares.isEmpty ? nil : Say.kittyGoesBack(shares: voice.list(shares)))
  }

  private func tint(_ owing: Owing) -> Line.Tint {
    if owing.to == voice.user { return .green }
    return owing.from == voice.user ? .red : .plain
  }

  func sentence(_ balance: Balance) -> String { ([debts(in: balance)] + remarks(on: balance)).joined(separator: " ") }

  private func remarks(on balance: Balance) -> [String] {
    var remarks = balance.couples.map { Say.couplesAre(people: voice.names($0)).sentenceCased }
    if !balance.rateless.isEmpty { remarks.append(Say.rateless(codes: voice.list(balance.rateless.map(\.code)))) }
    if !balance.elsewhere.isEmpty { remarks.append(Say.owedElsewhere(debts: voice.debts(balance.elsewhere))) }
    return remarks
  }

  private func debts(in balance: Balance) -> String {
    guard !balance.owings.isEmpty else { return allEven(balance) }
    let debts = voice.debts(balance.owings, values: balance.values)
    guard let group = balance.group else { return debts.sentenceCased + "." }
    return Say.inGroupDebts(group: voice.groupName(group), debts: debts)
  }

  private func allEven(_ balance: Balance) -> String {
    if let person = balance.person, let group = balance.group, !balance.elsewhere.isEmpty {
      let people = voice.names(voice.roster.inOrder([person, balance.other ?? voice.user]))
      return Say.evenIn(people: people.sentenceCased, group: voice.groupName(group))
    }
    if let one = balance.person, let other = balance.other { return Say.pairEven(people: voice.names([one, other])) }
    if let person = balance.person { return Say.evenWith(person: voice.name(person)) }
    if let group = balance.group { return Say.nobodyOwesIn(group: voice.groupName(group)) }
    return Say.nobodyOwes
  }

  private func explanation(_ balance: Balance, _ trails: [Trail]) -> Passage {
    let opening = sentence(balance)
    guard !trails.isEmpty else { return Passage(opening) }
    var table = Table(.right, .left, .shrinking, .right)
    var detours: [String] = []
    for trail in trails {
      let pool = trail.group.map(voice.groupName) ?? Say.outsideGroups
      table.addHeading(pool + ": " + voice.debts([Owing(from: trail.debtor, to: trail.creditor, amount: trail.total)]))
      addRows(of: trail, to: &table)
      if let detour = detour(in: trail) { detours.append(Say.explainedRerouted(detour: detour)) }
    }
    let said = [opening, Say.explained(count: trails.flatMap(\.lines).count)] + detours
    let shown = [Line(opening)] + table.lines(on: voice.screen) + detours.map { Line($0) }
    return Passage(said: said.joined(separator: " "), shown: shown)
  }

  /// Whose debt the plan has this one take over, or who takes over a part of it. Nil for mere rounding.
  private func detour(in trail: Trail) -> String? {
    guard !trail.otherDebtors.isEmpty else { return nil }
    let amount = voice.plain(Money(abs(trail.rerouted), trail.total.currency))
    let isMore = trail.rerouted > 0
    let first = (isMore ? Say.tookOver : Say.passedOn)(
      amount, voice.names(trail.otherDebtors), voice.name(trail.creditor))
    guard !trail.otherCreditors.isEmpty else { return first }
    return first + ", "
      + (isMore ? Say.inPlaceOf : Say.inReturnFor)(voice.name(trail.debtor), voice.names(trail.otherCreditors))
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
    guard trail.rerouted != 0 else { return }
    let detour = (trail.rerouted > 0 ? Say.trailTookOver : Say.trailPassedOn)(voice.names(trail.otherDebtors))
    table.add("", "", Line(trail.otherDebtors.isEmpty ? Say.trailRounding : detour), signed(trail.rerouted))
  }
}
