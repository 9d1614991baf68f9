import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  func passage(_ outcome: BudgetOutcome) -> Passage {
    switch outcome {
    case .limitSet(let standing): limitSet(standing)
    case .limitsAdjusted(let standings): Passage(standings.map(left).joined(separator: " "))
    case .limitRemoved(let limit): Passage(Say.limitRemoved(name: title(limit)))
    case .limits(let standings): bars(standings)
    case .affordable(_, let standings, let spendable): verdict(standings, spendable)
    case .spendable(let sum): passage(sum)
    case .scheduled(let bill, let posted, let step):
      Passage(
        (step == .changed ? Say.scheduleNow : Say.scheduled)(describe(bill.schedule)),
        step == .replaced ? Say.scheduleReplaced : nil,
        posted.isEmpty ? nil : self.posted(posted).said, next(bill))
    case .skipped(let bill, let next):
      Passage(Say.scheduleSkipped(name: excerpt(bill.schedule.name), day: due(bill)), self.next(next))
    case .ended(let schedule): Passage(Say.scheduleEnded(name: excerpt(schedule.name)))
    case .schedules(let bills): schedules(bills)
    case .due(let bills, let until): due(bills, until: until)
    case .alreadyPaid(let entry): Passage(Say.billAlreadyPaid(entry: describe(entry), number: entry.number))
    case .settled(let bill): Passage(Say.billSettled(day: due(bill)))
    case .caughtUp(let entries): posted(entries)
    case .discarded(let count): Passage(count == 0 ? Say.billsNoneWaiting : Say.billsDiscarded(count: count))
    case .reminderSet(let reminder): Passage(Say.reminderSet(reminder: describe(reminder)))
    case .remindersRemoved(let all): Passage(Say.remindersRemoved(reminders: list(all.map(describe))))
    case .reminders(let all):
      Passage(all.isEmpty ? Say.noReminders : Say.remindersAre(reminders: list(all.map(describe))))
    case .reminded(let reminder): Passage(Say.reminded(text: excerpt(reminder.text)))
    case .timer(.systemd(let folder, let timer)):
      command(Say.timerWritten(folder: folder), Say.timerCommand(timer: timer))
    case .timer(.launchd(let path)): command(Say.timerAgentWritten(path: path), Say.timerAgentCommand)
    case .timer(.cron(let line)): command(Say.timerCron, line)
    }
  }

  func passage(_ notice: BudgetNotice) -> Passage {
    switch notice {
    case .posted(let entries): return posted(entries)
    case .amountsNeeded(let bills):
      let sentences = bills.suffix(5).map {
        Say.billNeedsAmount(name: excerpt($0.schedule.name).sentenceCased, day: due($0))
      }
      return Passage(sentences.joined(separator: " "))
    case .held(let count, let since):
      let said = Say.billsHeld(count: count, since: date(since), today: date(context.today, withYear: true))
      return Passage(said: said, shown: [Line(said, .yellow)])
    }
  }

  func sentence(_ refusal: BudgetRefusal) -> String {
    switch refusal {
    case .noSuchLimit(let name): name.map { Say.noSuchLimit(name: excerpt($0)) } ?? Say.noLimits
    case .notEnough(let standing): Say.notEnoughInLimit(name: title(standing.limit), amount: money(standing.left))
    case .sameLimit: Say.sameLimit
    case .neverRenews(let limit): Say.neverRenews(name: title(limit))
    case .noRate(let from, let to): Say.noRateForLimit(from: from.code, to: to.code)
    case .noSuchSchedule(let name): name.map { Say.noSuchSchedule(name: excerpt($0)) } ?? Say.noSchedules
    case .unclearRecurrence: Say.unclearRecurrence
    case .endsBeforeStart: Say.endsBeforeStart
    case .nothingDue(let schedule): Say.nothingDueFor(name: excerpt(schedule.name))
    case .changeComesLater(let day): Say.changeComesLater(day: date(day))
    case .pausesAtOnce: Say.pausesAtOnce
    case .severalPayers: Say.severalPayers
    case .scheduleStaysInGroup: Say.scheduleStaysInGroup
    case .noSuchReminder: Say.noSuchReminder
    case .programNotFound: Say.programNotFound
    }
  }

  func sentence(_ question: BudgetQuestion) -> String {
    switch question {
    case .limitAmount: Say.askLimitAmount
    case .isLimit(let name, let amount): Say.askIsLimit(amount: money(amount), name: excerpt(name))
    case .whichLimit(let limits): Say.askWhichLimit(limits: either(limits.map(title)))
    case .howOften: Say.askHowOften
    case .dueDay: Say.askDueDay
    case .billAmount(let name): name.isEmpty ? Say.askLimitAmount : Say.askBillAmount(name: excerpt(name))
    case .billName: Say.askBillName
    case .newTerms(let schedule): Say.askNewTerms(name: excerpt(schedule.name))
    case .whichSchedule(let schedules): Say.askWhichSchedule(schedules: either(schedules.map(describe)))
    case .replaces(let schedule): Say.askReplaces(schedule: describe(schedule))
    case .isBill(let bill): Say.askIsBill(name: excerpt(bill.schedule.name), day: due(bill))
    case .reminderTime: Say.askReminderTime
    case .wantsTimer: Say.askWantsTimer
    }
  }

  private func command(_ lead: String, _ command: String) -> Passage {
    Passage(said: lead + " " + command, shown: [Line(lead), Line("  " + command)])
  }
}
