import ExpenseActions
import ExpenseModel
import Grammars

/// What is said, asked and refused about limits, schedules and reminders.
struct BudgetText {
  let voice: Voice

  /// Only the latest few of the bills that need an amount are named.
  private static let namedBills = 5

  private var limits: LimitText { LimitText(voice: voice) }
  private var schedules: ScheduleText { ScheduleText(voice: voice) }
  private var reminders: ReminderText { ReminderText(voice: voice) }

  func passage(_ outcome: BudgetOutcome) -> Passage {
    switch outcome {
    case .limitSet(let standing): limits.set(standing)
    case .limitsAdjusted(let standings): Passage(standings.map(limits.left).joined(separator: " "))
    case .limitRemoved(let limit): Passage(Say.limitRemoved(name: limits.title(limit)))
    case .limits(let standings): limits.status(standings)
    case .pastLimits(let standings): limits.past(standings)
    case .affordable(_, let standings, let sum): SpendingMoneyText(voice: voice).verdict(standings, sum)
    case .spendable(let sum): SpendingMoneyText(voice: voice).passage(sum)

    case .scheduled(let bill, let posted, let step): schedules.scheduled(bill, posted: posted, step)
    case .skipped(let bill, let next):
      Passage(
        Say.scheduleSkipped(name: voice.excerpt(bill.schedule.name), day: schedules.dueDay(bill)), schedules.next(next))
    case .ended(let schedule): Passage(Say.scheduleEnded(name: voice.excerpt(schedule.name)))
    case .schedules(let bills): schedules.listing(bills)
    case .due(let bills, let until): schedules.due(bills, until: until)
    case .alreadyPaid(let entry): Passage(Say.billAlreadyPaid(entry: voice.describe(entry), number: entry.number))
    case .settled(let bill): Passage(Say.billSettled(day: schedules.dueDay(bill)))
    case .caughtUp(let entries): Passage(schedules.posted(entries))
    case .discarded(let count): Passage(count == 0 ? Say.billsNoneWaiting : Say.billsDiscarded(count: count))

    case .reminderSet(let reminder): Passage(Say.reminderSet(reminder: reminders.words(reminder)))
    case .remindersRemoved(let all): Passage(Say.remindersRemoved(reminders: reminders.words(all)))
    case .reminders(let all): Passage(all.isEmpty ? Say.noReminders : Say.remindersAre(reminders: reminders.words(all)))
    case .reminded(let reminder): Passage(Say.reminded(text: voice.excerpt(reminder.text)))
    case .timer(let setup): reminders.passage(setup)
    }
  }

  func passage(_ notice: BudgetNotice) -> Passage {
    switch notice {
    case .posted(let entries): return Passage(schedules.posted(entries))
    case .amountsNeeded(let bills):
      let sentences = bills.suffix(Self.namedBills).map {
        Say.billNeedsAmount(name: voice.excerpt($0.schedule.name).sentenceCased, day: schedules.dueDay($0))
      }
      return Passage(sentences.joined(separator: " "))
    case .blocked(let bills):
      let sentences = bills.suffix(Self.namedBills).map {
        Say.billBlocked(name: voice.excerpt($0.schedule.name).sentenceCased, day: schedules.dueDay($0))
      }
      return Passage(sentences.joined(separator: " "), tint: .yellow)
    case .unposted(let count, let trouble):
      let cause = RefusalText(voice: voice).sentence(trouble)
      return Passage(Say.billsUnposted(count: count) + " " + cause, tint: .yellow)
    case .held(let count, let since):
      let said = Say.billsHeld(count: count, since: voice.date(since), today: voice.date(voice.today, withYear: true))
      return Passage(said, tint: .yellow)
    }
  }

  func sentence(_ refusal: BudgetRefusal) -> String {
    switch refusal {
    case .noSuchLimit(let name): name.map { Say.noSuchLimit(name: voice.excerpt($0)) } ?? Say.noLimits
    case .notEnough(let standing):
      Say.notEnoughInLimit(name: limits.title(standing.limit), amount: voice.money(standing.left))
    case .sameLimit: Say.sameLimit
    case .neverRenews(let limit): Say.neverRenews(name: limits.title(limit))
    case .noRate(let from, let to): Say.noRateForLimit(from: from.code, to: to.code)
    case .noSuchSchedule(let name): name.map { Say.noSuchSchedule(name: voice.excerpt($0)) } ?? Say.noSchedules
    case .unclearRecurrence: Say.unclearRecurrence
    case .endsBeforeStart: Say.endsBeforeStart
    case .nothingDue(let schedule): Say.nothingDueFor(name: voice.excerpt(schedule.name))
    case .pausesAtOnce: Say.pausesAtOnce
    case .limitChangesAtOnce: Say.limitChangesAtOnce
    case .severalPayers: Say.severalPayers
    case .scheduleStaysInGroup: Say.scheduleStaysInGroup
    case .noSuchReminder: Say.noSuchReminder
    case .programNotFound: Say.programNotFound
    }
  }

  func sentence(_ question: BudgetQuestion) -> String {
    switch question {
    case .limitAmount: Say.askLimitAmount
    case .isLimit(let name, let amount): Say.askIsLimit(amount: voice.money(amount), name: voice.excerpt(name))
    case .whichLimit(let all): Say.askWhichLimit(limits: voice.either(all.map(limits.title)))
    case .howOften: Say.askHowOften
    case .dueDay: Say.askDueDay
    case .billAmount(let name): name.isEmpty ? Say.askLimitAmount : Say.askBillAmount(name: voice.excerpt(name))
    case .billName: Say.askBillName
    case .newTerms(let schedule): Say.askNewTerms(name: voice.excerpt(schedule.name))
    case .whichSchedule(let all): Say.askWhichSchedule(schedules: voice.either(all.map(schedules.terms)))
    case .replaces(let schedule): Say.askReplaces(schedule: schedules.terms(schedule))
    case .isBill(let bill): Say.askIsBill(name: voice.excerpt(bill.schedule.name), day: schedules.dueDay(bill))
    case .reminderTime: Say.askReminderTime
    case .wantsTimer: Say.askWantsTimer
    }
  }
}
