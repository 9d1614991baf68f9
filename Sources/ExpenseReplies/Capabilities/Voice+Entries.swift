import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

extension Voice {
  func passage(_ outcome: EntryOutcome) -> Passage {
    switch outcome {
    case .recorded(let receipt): Passage(readBack(receipt.entry), standing(receipt), sentence(receipt.budget))
    case .edited(let receipt):
      Passage(Say.changed(entry: readBack(receipt.entry)), standing(receipt), sentence(receipt.budget))
    case .deleted(let entry): Passage(Say.deleted(entry: describe(entry)))
    case .history(let revisions): history(revisions)
    }
  }

  func action(_ outcome: EntryOutcome) -> JSON {
    switch outcome {
    case .recorded(let receipt): return json(receipt.entry)
    case .edited(let receipt): return ["type": "edit", "entry": json(receipt.entry)]
    case .deleted(let entry): return ["type": "delete", "entry": json(entry)]
    case .history(let revisions):
      let versions = revisions.map { revision -> JSON in
        [
          "at": JSON(stamp(revision, separator: "T")), "deleted": .bool(revision.isDeleted),
          "entry": json(revision.entry),
        ]
      }
      return ["type": "history.list", "versions": .array(versions)]
    }
  }

  /// What an entry is, with no full stop: "groceries €42.00 in Flat yesterday, paid by Ben".
  func describe(_ entry: Entry) -> String {
    guard subject?.id == entry.id else { return about(entry).describe(entry) }
    let amount = money(entry.amount)
    let thing = entry.description.isEmpty ? nil : excerpt(entry.description)
    let head: String =
      switch entry.kind {
      case .expense: (thing ?? Say.untitledExpense) + " " + amount
      case .income: thing.map { Say.incomeOf(amount: amount, source: $0) } ?? Say.untitledIncome + " " + amount
      case .refund: thing.map { Say.refundFor(amount: amount, thing: $0) } ?? Say.refundOf(amount: amount)
      case .transfer:
        Say.transferred(from: names(entry.paid.people), to: names(entry.owed.people), amount: amount)
          + (thing.map { " (\($0))" } ?? "")
      }
    let circumstances = [
      head, entry.group.map { Say.inGroup(group: groupName($0)) }, entry.day == context.today ? nil : when(entry.day),
    ]
    return [
      circumstances.compactMap { $0 }.joined(separator: " "),
      entry.charged.flatMap { $0.currency == context.homeCurrency ? nil : Say.chargedAs(amount: plain($0)) },
      parties(entry),
    ]
    .compactMap { $0 }.joined(separator: ", ")
  }

  /// Who paid and who shares, where that is not simply the user or the whole group.
  func parties(_ entry: Entry) -> String? {
    guard entry.kind != .transfer else { return nil }
    var parts: [String] = []
    if entry.paid.people != [user] {
      let payers = list(
        entry.paid.map {
          name($0.person) + (entry.paid.count > 1 ? " " + money(Money($0.minor, entry.amount.currency)) : "")
        })
      parts.append(entry.kind == .expense ? Say.paidBy(people: payers) : Say.receivedBy(people: payers))
    }
    let sharers = entry.owed.people
    let isWholeGroup = entry.group.map { Set(context.roster.members(of: $0)) == Set(sharers) } ?? false
    if sharers.count == 1, sharers != entry.paid.people {
      parts.append(Say.forPerson(person: name(sharers[0])))
    } else if sharers.count > 1, !isWholeGroup {
      let isWithUser = sharers.contains(user) && entry.paid.people == [user]
      parts.append(
        isWithUser
          ? Say.splitWith(people: names(sharers.filter { $0 != user })) : Say.splitBetween(people: names(sharers)))
    }
    return parts.isEmpty ? nil : parts.joined(separator: ", ")
  }

  /// The entry, and who owes what because of it.
  func readBack(_ entry: Entry) -> String {
    guard subject?.id == entry.id else { return about(entry).readBack(entry) }
    let isEarly = homeValue(of: entry.amount)?.isEarly == true
    let sentence = describe(entry).sentenceCased + "." + (isEarly ? " " + Say.earliestRate : "")
    guard entry.day <= context.today else { return sentence + " " + Say.upcomingEntry }
    let owings = owings(from: entry)
    guard entry.kind != .transfer, !owings.isEmpty else { return sentence }
    return sentence + " " + debts(owings).sentenceCased + "."
  }

  private func owings(from entry: Entry) -> [Owing] {
    guard context.roster.group(entry.group)?.isJoint != true else { return [] }
    return entry.debts.map { Owing(from: $0.from, to: $0.to, amount: Money($0.minor, entry.amount.currency)) }
  }

  /// The running balance, where it says more than the entry's own shares did.
  private func standing(_ receipt: Receipt) -> String? {
    let entry = receipt.entry
    guard !receipt.isPartial, entry.day <= context.today, context.roster.group(entry.group)?.isJoint != true else {
      return nil
    }
    if entry.kind == .transfer {
      return receipt.standing.isEmpty
        ? Say.nowEven(people: names(context.roster.inOrder(entry.people)).sentenceCased)
        : Say.nowOwing(debts: debts(receipt.standing))
    }
    let own = owings(from: entry).filter { $0.from == user || $0.to == user }
    func net(_ owings: [Owing]) -> Int {
      owings.reduce(0) { $0 + ($1.to == user ? $1.amount.minor : -$1.amount.minor) }
    }
    guard !own.isEmpty, Set(own) != Set(receipt.standing) else { return nil }
    guard let group = entry.group.map(groupName) else {
      return receipt.standing.isEmpty
        ? Say.nowEven(people: names(context.roster.inOrder(entry.people)).sentenceCased)
        : Say.inAll(debts: debts(receipt.standing))
    }
    let balance = net(receipt.standing)
    guard balance != net(own) else { return nil }
    let amount = money(Money(abs(balance), entry.amount.currency))
    return balance == 0
      ? Say.inGroupEven(group: group)
      : balance > 0 ? Say.inGroupOwed(group: group, amount: amount) : Say.inGroupOwing(group: group, amount: amount)
  }

  /// Entries under day headings, money out in red and money in in green, each with its sign.
  /// `after` is the day whose heading the page before has already shown.
  func table(_ entries: [Entry], after: Day? = nil) -> [Line] {
    var table = Table(.right, .shrinking, .right, .shrinking)
    var day = after
    for entry in entries {
      if entry.day != day { table.addHeading(weekdayName(entry.day) + " " + date(entry.day)) }
      day = entry.day
      let isIncoming = entry.kind == .transfer ? entry.owed.people == [user] : entry.kind != .expense
      let isOwn = entry.people.contains(user)
      let amount = Line(
        (isOwn ? isIncoming ? "+" : "-" : "") + about(entry).money(entry.amount),
        isOwn ? isIncoming ? .green : .red : .plain)
      let transfer =
        entry.kind == .transfer ? (names(entry.paid.people) + " → " + names(entry.owed.people)).sentenceCased : nil
      let title = transfer ?? (entry.description.isEmpty ? entry.kind.rawValue : entry.description)
      let remarks = [
        entry.group.map(groupName), transfer == nil || entry.description.isEmpty ? parties(entry) : entry.description,
        entry.note,
      ]
      table.add(
        Line(String(entry.number), .dim), Line(title), amount,
        Line((remarks.compactMap { $0 } + entry.tags.map { "#" + $0 }).joined(separator: ", "), .dim))
    }
    return table.lines(on: screen)
  }

  private func history(_ revisions: [Revision]) -> Passage {
    var table = Table(.left, .left, .shrinking)
    for (index, revision) in revisions.enumerated() {
      let step =
        revision.isDeleted
        ? Say.historyDeleted
        : index == 0 ? Say.historyMade : revisions[index - 1].isDeleted ? Say.historyRestored : Say.historyChanged
      let shares =
        revision.entry.owed.count > 1
        ? revision.entry.owed.map { name($0.person) + " " + money(Money($0.minor, revision.entry.amount.currency)) }
        : []
      let details = ([revision.entry.category, revision.entry.note].compactMap { $0 } + shares).joined(separator: ", ")
      table.add(
        Line(stamp(revision, separator: " "), .dim), Line(step),
        Line(describe(revision.entry)) + Line(details.isEmpty ? "" : " (\(details))", .dim))
    }
    let said = Say.historyOf(number: revisions[0].entry.number, count: revisions.count)
    return Passage(said: said, shown: [Line(said)] + table.lines(on: screen))
  }

  private func stamp(_ revision: Revision, separator: String) -> String {
    let moment = Moment(inLocalZone: revision.milliseconds)
    return moment.day.iso + separator + time(moment.minuteOfDay)
  }
}
