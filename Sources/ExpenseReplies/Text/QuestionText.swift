import ExpenseActions
import ExpenseModel
import Grammars

/// How each question is put.
struct QuestionText {
  let voice: Voice

  func passage(_ question: Question, misses: Int) -> Passage {
    if case .inbox(.about(let line, let inner)) = question {
      let lead = InboxText(voice: voice).about(line)
      let rest = passage(inner, misses: misses)
      return Passage(said: lead + " " + rest.said, shown: [Line(lead)] + (rest.shown ?? [Line(rest.said)]))
    }
    let help = misses > 0 ? [Say.notCaught, misses < Reply.missesUntilWayOut ? hint(question) : Say.wayOut] : []
    let said = (help + [sentence(question)]).joined(separator: " ")
    if case .sweep(let sweep) = question {
      return Passage(said: said, shown: SweepText(voice: voice).preview(sweep) + [Line(said)])
    }
    if case .file(let inner) = question, let lines = FileText(voice: voice).lines(inner) {
      return Passage(said: said, shown: (help.isEmpty ? [] : [Line(help.joined(separator: " "))]) + lines)
    }
    guard case .whichEntry(let entries, let more) = question else { return Passage(said) }
    var lines = help.isEmpty ? [] : [Line(help.joined(separator: " "))]
    if more > 0 { lines.append(Line(Say.andMore(count: more), .dim)) }
    lines += EntryTable(voice: voice).lines(entries)
    lines.append(Line(Say.askWhichEntryListed))
    return Passage(said: said, shown: lines)
  }

  private func sentence(_ question: Question) -> String {
    switch question {
    case .amount(let kind): kind == .expense ? Say.askAmount : Say.askAmountOther
    case .whichAmount(let texts): Say.askWhichAmount(amounts: voice.either(texts))
    case .whichValue(let amounts), .whichHeardValue(let amounts):
      Say.askWhichValue(amounts: voice.either(amounts.map(voice.money)))
    case .howMany: Say.askHowMany
    case .description: Say.askDescription
    case .currency(let currencies):
      currencies.isEmpty ? Say.askCurrency : Say.askCurrencyAmong(codes: voice.either(currencies.map(\.code)))
    case .payer: Say.askPayer
    case .sharers(let count): count.map { Say.askSharersCounted(count: $0) } ?? Say.askSharers
    case .whoseCost(let person, let isInGroup):
      (isInGroup ? Say.askWhoseCostInGroup : Say.askWhoseCost)(voice.name(person))
    case .includesUser(let people, let isInGroup):
      (isInGroup ? Say.askIncludesUserInGroup : Say.askIncludesUser)(voice.names(people))
    case .daysCovered: Say.askDaysCovered
    case .isLateBill(let days, let members):
      Say.askIsLateBill(period: voice.when(Period(days)) ?? "", people: voice.names(members))
    case .dayOfMove: Say.askDayOfMove
    case .isForAll(let group): Say.askIsForAll(group: voice.groupName(group))
    case .isTowardBill(let bill, let person):
      Say.askIsTowardBill(person: voice.name(person), bill: voice.describe(bill))
    case .isEach(let amount): Say.askIsEach(amount: voice.plain(amount))
    case .counterpart: Say.askCounterpart
    case .whoIs(let people):
      people.isEmpty ? Say.askWhoIs : Say.askWhoAmong(people: voice.either(people.map(voice.properName)))
    case .addPerson(let name): Say.askAddPerson(name: name)
    case .addPersonOrDependant(let name): Say.askAddPersonOrDependant(name: name)
    case .lowersGoal(let goal, let amount):
      Say.askLowersGoal(name: goal.name, old: voice.plain(goal.amount), new: voice.plain(amount))
    case .sweep(let sweep): SweepText(voice: voice).question(sweep)
    case .accountRate(let amount, let account):
      Say.askAccountRate(
        amount: voice.plain(amount), name: account.name, from: amount.currency.code, to: account.currency.code)
    case .addMember(let person, let group):
      Say.askAddMember(person: voice.properName(person).sentenceCased, group: voice.groupName(group))
    case .group: Say.askGroup
    case .groupName: Say.askGroupName
    case .inGroup(let group): Say.askInGroup(group: voice.groupName(group))
    case .staleGroup(let group): Say.askStaleGroup(group: voice.groupName(group))
    case .date: Say.askDate
    case .whichDay(let days): Say.askWhichDay(days: voice.either(days.map { voice.date($0, withYear: true) }))
    case .upcoming(let day): Say.askUpcoming(day: voice.date(day))
    case .costOrLoan(let isIncoming): isIncoming ? Say.askIncomeOrLoan : Say.askCostOrLoan
    case .whichReading(let readings): Say.askWhichReading(first: readBack(readings[0]), second: readBack(readings[1]))
    case .coversAll: Say.askCoversAll
    case .isOneBill(let total): Say.askIsOneBill(total: voice.money(total))
    case .isExpense(let entry) where entry.kind == .expense: Say.askIsSpending(entry: voice.describe(entry))
    case .isExpense(let entry): Say.askIsExpense(entry: voice.describe(entry))
    case .duplicate(let entry): Say.askDuplicate(entry: voice.describe(entry))
    case .unusual(let entry, let usual):
      Say.askUnusual(
        thing: entry.description.sentenceCased, amount: voice.money(entry.amount), usual: voice.money(usual))
    case .whichEntry(let entries, _): Say.askWhichEntry(entries: numbered(entries))
    case .staleEntry(let entry): Say.askStaleEntry(entry: voice.describe(entry))
    case .rename(let entry, let title): Say.askRename(entry: voice.describe(entry), title: voice.excerpt(title))
    case .newOrCorrection(let entry): Say.askNewOrCorrection(entry: voice.describe(entry))
    case .answerOrNew(let line, let unfinished):
      Say.askAnswerOrNew(line: voice.excerpt(line), unfinished: voice.excerpt(unfinished))
    case .tipSize: Say.askTipSize
    case .bill: Say.askBill
    case .rate(let from, let to): Say.askRate(from: from.code, to: to.code)
    case .paysForeignDebt(let amount): Say.askPaysForeignDebt(amount: voice.plain(amount))
    case .sync(let question): SyncText(voice: voice).sentence(question)
    case .file(let question): FileText(voice: voice).sentence(question)
    case .budget(let question): BudgetText(voice: voice).sentence(question)
    case .inbox(let question): InboxText(voice: voice).sentence(question)
    case .whichKey(let keys): KeyText(voice: voice).question(among: keys)
    }
  }

  private func readBack(_ entries: [Entry]) -> String {
    entries.map(EntryText(voice: voice).readBack).joined(separator: " ")
  }

  private func numbered(_ entries: [Entry]) -> String {
    entries.map { Say.numberedEntry(number: $0.number, entry: voice.describe($0)) }.joined(separator: "; ")
  }

  /// What kind of answer is wanted. A few questions take yes or no although their slot is another.
  private func hint(_ question: Question) -> String {
    switch question {
    case .addMember, .inGroup, .includesUser, .coversAll, .newOrCorrection, .answerOrNew, .isLateBill, .isEach,
      .isForAll,
      .isTowardBill:
      return Say.hintYesOrNo
    case .whichHeardValue: return Say.hintHeardValue
    case .file(.matches): return Say.hintMatches
    default: break
    }
    return switch question.slot {
    case .amount, .tip: Say.hintAmount
    case .description: Say.hintDescription
    case .currency: Say.hintCurrency
    case .payer, .people, .person: Say.hintPeople
    case .date: Say.hintDate
    case .rate: Say.hintRate
    case .confirm: Say.hintYesOrNo
    case .group, .entry, .kind, .reading, .limit, .schedule, .time, .path, .order, .key: Say.hintChoice
    case .column: Say.hintColumn
    }
  }
}
