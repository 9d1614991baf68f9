import ExpenseActions
import ExpenseModel
import Grammars

/// What is said of an entry that was recorded, changed or removed.
struct EntryText {
  let voice: Voice

  func passage(_ outcome: EntryOutcome) -> Passage {
    switch outcome {
    case .recorded(let receipt): passage(readBack(alike: receipt.alike) ?? readBack(receipt.entry), after: receipt)
    case .edited(let receipt): passage(Say.changed(entry: readBack(receipt.entry)), after: receipt)
    case .deleted(let entry): Passage(Say.deleted(entry: voice.describe(entry)))
    case .undeleted(let receipt): passage(Say.undeleted(entry: readBack(receipt.entry)), after: receipt)
    case .swept: Passage(lines: [])
    case .summary(let sweep): SweepText(voice: voice).summary(sweep)
    case .scheduleUntouched(let schedule): Passage(Say.scheduleUntouched(name: voice.excerpt(schedule.name)))
    case .history(let revisions): HistoryText(voice: voice).passage(revisions)
    }
  }

  /// The entry, and who owes what because of it.
  func readBack(_ entry: Entry) -> String {
    let shares = SharesText(voice: voice)
    let isAmongMany = shares.isAmongMany(entry)
    var sentences = [(isAmongMany ? shares.readBack(entry) : voice.describe(entry)).sentenceCased + "."]
    if !entry.parts.isEmpty { sentences.append(Say.partsAre(parts: voice.list(voice.parts(of: entry)))) }
    if let days = shares.days(of: entry) { sentences.append(days) }
    if voice.hasEarlyRate(entry) { sentences.append(Say.earliestRate) }
    if entry.day > voice.today {
      sentences.append(Say.upcomingEntry)
    } else if entry.kind != .transfer, isOfKitty(entry), !isAmongMany, entry.owed.count > 1 {
      sentences.append(shares.byName(entry).sentenceCased + ".")
    } else if entry.kind != .transfer, !isOfKitty(entry), !isAmongMany, case let owings = owings(from: entry),
      !owings.isEmpty
    {
      sentences.append(voice.about(entry).debts(owings).sentenceCased + ".")
    }
    return sentences.joined(separator: " ")
  }

  /// "Anna and Ben each paid you €50.00".
  private func readBack(alike transfers: [Entry]) -> String? {
    guard let first = transfers.first else { return nil }
    let givers = transfers.flatMap(\.paid.people).uniqued
    let receivers = transfers.flatMap(\.owed.people).uniqued
    let exact = voice.about(first).money(first.amount)
    let amount = transfers.allSatisfy { $0.amount == first.amount } ? exact : Say.about(amount: exact)
    var text = Say.paidEach(payer: voice.names(givers), people: voice.names(receivers), amount: amount)
    if givers.count > 1 {
      text =
        isOfKitty(first)
        ? Say.eachPutInKitty(people: voice.names(givers), amount: amount)
        : Say.eachPaid(people: voice.names(givers), receiver: voice.names(receivers), amount: amount)
    }
    return voice.placing(first, called: text).sentenceCased + "."
  }

  private func isOfKitty(_ entry: Entry) -> Bool { entry.people.contains(where: voice.roster.isKitty) }

  private func passage(_ opening: String, after receipt: Receipt) -> Passage {
    let accounts = AccountText(voice: voice).sentence(receipt.accounts)
    let hint = receipt.unnamedEnd.map { ($0.role == .on ? Say.nameSource : Say.nameDestination)($0.account.name) }
    let goal = receipt.goal.map(GoalText(voice: voice).progress)
    var passage = Passage(
      opening, runningBalance(receipt), accounts, goal, hint, LimitText(voice: voice).sentence(receipt.budget))
    // A wrong category is seen at a glance, and is not worth hearing each time.
    let entry = receipt.entry
    guard voice.screen.width != nil, entry.parts.isEmpty, let category = entry.category,
      category.lowercased() != entry.description.lowercased()
    else { return passage }
    var lines = passage.lines(on: voice.screen)
    let label = Line(" [\(category)]", .dim)
    if let last = lines.last, last.width + label.width < voice.screen.widthOrUsual {
      lines[lines.count - 1] = last + label
    } else {
      lines.append(Line("[\(category)]", .dim))
    }
    passage.shown = lines
    return passage
  }

  private func isJoint(_ entry: Entry) -> Bool { voice.roster.isJoint(entry.group) }

  private func owings(from entry: Entry) -> [Owing] {
    guard !isJoint(entry) else { return [] }
    return entry.debts.map { Owing(from: $0.from, to: $0.to, amount: Money($0.minor, entry.amount.currency)) }
  }

  /// Nil where it says no more than the entry's own shares did.
  private func runningBalance(_ receipt: Receipt) -> String? {
    let entry = receipt.entry
    let standing = receipt.standing
    guard !receipt.isPartial, entry.day <= voice.today, !isJoint(entry), !entry.isMove else { return nil }
    if isOfKitty(entry) {
      return receipt.kitty.map { $0.isEmpty ? Say.kittyIsEmpty : Say.kittyHolds(amount: voice.money($0)) }
    }
    if entry.kind == .transfer {
      return standing.isEmpty ? nowEven(receipt) : Say.nowOwing(debts: voice.debts(standing))
    }
    let own = owings(from: entry).filter(voice.involvesUser)
    let isAmongMany = SharesText(voice: voice).isAmongMany(entry)
    guard !own.isEmpty, isAmongMany || Set(own) != Set(standing) else { return nil }
    guard let group = entry.group else {
      return standing.isEmpty ? nowEven(receipt) : Say.inAll(debts: voice.debts(standing))
    }
    let nets = (standing + receipt.elsewhere).map { Money(owedToUser([$0]), $0.amount.currency) }.totals().filter {
      $0.minor != 0
    }
    guard isAmongMany || nets != [Money(owedToUser(own), entry.amount.currency)] else { return nil }
    return nets.isEmpty ? Say.inGroupEven(group: voice.groupName(group)) : voice.standing(in: group, nets: nets)
  }

  private func nowEven(_ receipt: Receipt) -> String? {
    // With several payers, one pair says too little.
    guard receipt.alike.isEmpty else { return nil }
    let people = voice.names(voice.roster.inOrder(receipt.entry.people)).sentenceCased
    guard !receipt.elsewhere.isEmpty else { return Say.nowEven(people: people) }
    let here =
      receipt.entry.group.map { Say.evenIn(people: people, group: voice.groupName($0)) } ?? Say.evenHere(people: people)
    return here + " " + Say.owedElsewhere(debts: voice.debts(receipt.elsewhere))
  }

  private func owedToUser(_ owings: [Owing]) -> Int {
    owings.reduce(0) { sum, owing in owing.to == voice.user ? sum + owing.amount.minor : sum - owing.amount.minor }
  }
}
