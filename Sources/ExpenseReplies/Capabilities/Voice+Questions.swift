import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  func passage(_ question: Question, isRepeat: Bool) -> Passage {
    let said =
      isRepeat ? [Say.notCaught, hint(question), sentence(question)].joined(separator: " ") : sentence(question)
    guard case .whichEntry(let entries, let more) = question else { return Passage(said) }
    return Passage(
      said: said,
      shown: (more > 0 ? [Line(Say.andMore(count: more), .dim)] : []) + table(entries) + [Line(Say.askWhichEntryListed)]
    )
  }

  private func sentence(_ question: Question) -> String {
    switch question {
    case .amount(let kind): kind == .expense ? Say.askAmount : Say.askAmountOther
    case .whichAmount(let texts): Say.askWhichAmount(amounts: either(texts))
    case .whichValue(let amounts): Say.askWhichValue(amounts: either(amounts.map(money)))
    case .howMany: Say.askHowMany
    case .description: Say.askDescription
    case .currency(let currencies):
      currencies.isEmpty ? Say.askCurrency : Say.askCurrencyAmong(codes: either(currencies.map(\.code)))
    case .payer: Say.askPayer
    case .sharers(let count): count.map { Say.askSharersCounted(count: $0) } ?? Say.askSharers
    case .whoseCost(let person): Say.askWhoseCost(person: name(person))
    case .includesUser(let people): Say.askIncludesUser(people: names(people))
    case .counterpart: Say.askCounterpart
    case .whoIs(let people): people.isEmpty ? Say.askWhoIs : Say.askWhoAmong(people: either(people.map(properName)))
    case .addPerson(let name): Say.askAddPerson(name: name)
    case .addMember(let person, let group):
      Say.askAddMember(person: properName(person).sentenceCased, group: groupName(group))
    case .group: Say.askGroup
    case .groupName: Say.askGroupName
    case .inGroup(let group): Say.askInGroup(group: groupName(group))
    case .staleGroup(let group): Say.askStaleGroup(group: groupName(group))
    case .date: Say.askDate
    case .whichDay(let days): Say.askWhichDay(days: either(days.map { date($0, withYear: true) }))
    case .upcoming(let day): Say.askUpcoming(day: date(day))
    case .costOrLoan(let isIncoming): isIncoming ? Say.askIncomeOrLoan : Say.askCostOrLoan
    case .whichReading(let readings):
      Say.askWhichReading(
        first: readings[0].map(readBack).joined(separator: " "),
        second: readings[1].map(readBack).joined(separator: " "))
    case .coversAll: Say.askCoversAll
    case .isExpense(let entry): Say.askIsExpense(entry: describe(entry))
    case .duplicate(let entry): Say.askDuplicate(entry: describe(entry))
    case .unusual(let entry, let usual):
      Say.askUnusual(thing: entry.description.sentenceCased, amount: money(entry.amount), usual: money(usual))
    case .whichEntry(let entries, _):
      Say.askWhichEntry(
        entries: entries.map { Say.numberedEntry(number: $0.number, entry: describe($0)) }.joined(separator: "; "))
    case .staleEntry(let entry): Say.askStaleEntry(entry: describe(entry))
    case .newOrCorrection(let entry): Say.askNewOrCorrection(entry: describe(entry))
    case .tipSize: Say.askTipSize
    case .bill: Say.askBill
    case .rate(let from, let to): Say.askRate(from: from.code, to: to.code)
    case .paysForeignDebt(let amount): Say.askPaysForeignDebt(amount: plain(amount))
    case .sync(let question): sentence(question)
    case .file(let question): sentence(question)
    case .budget(let question): sentence(question)
    }
  }

  private func hint(_ question: Question) -> String {
    switch question {
    case .addMember, .inGroup, .includesUser, .coversAll, .newOrCorrection: return Say.hintYesOrNo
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
    default: Say.hintChoice
    }
  }
}
