import ExpenseActions
import ExpenseModel
import Grammars

/// What is said of an entry that was recorded, changed or removed.
struct EntryText {
  let voice: Voice

  func passage(_ outcome: EntryOutcome) -> Passage {
    switch outcome {
    case .recorded(let receipt): passage(readBack(receipt.entry), after: receipt)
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
    var sentences = [voice.describe(entry).sentenceCased + "."]
    if !entry.parts.isEmpty { sentences.append(Say.partsAre(parts: voice.list(voice.parts(of: entry)))) }
    if voice.hasEarlyRate(entry) { sentences.append(Say.earliestRate) }
    if entry.day > voice.today {
      sentences.append(Say.upcomingEntry)
    } else if entry.kind != .transfer, case let owings = owings(from: entry), !owings.isEmpty {
      sentences.append(voice.about(entry).debts(owings).sentenceCased + ".")
    }
    return sentences.joined(separator: " ")
  }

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
    if entry.kind == .transfer { return standing.isEmpty ? nowEven(entry) : Say.nowOwing(debts: voice.debts(standing)) }
    let own = owings(from: entry).filter(voice.involvesUser)
    guard !own.isEmpty, Set(own) != Set(standing) else { return nil }
    guard let group = entry.group else {
      return standing.isEmpty ? nowEven(entry) : Say.inAll(debts: voice.debts(standing))
    }
    let net = owedToUser(standing)
    guard net != owedToUser(own) else { return nil }
    guard net != 0 else { return Say.inGroupEven(group: voice.groupName(group)) }
    return voice.standing(in: group, net: Money(net, entry.amount.currency))
  }

  private func nowEven(_ entry: Entry) -> String {
    Say.nowEven(people: voice.names(voice.roster.inOrder(entry.people)).sentenceCased)
  }

  private func owedToUser(_ owings: [Owing]) -> Int {
    owings.reduce(0) { sum, owing in owing.to == voice.user ? sum + owing.amount.minor : sum - owing.amount.minor }
  }
}
