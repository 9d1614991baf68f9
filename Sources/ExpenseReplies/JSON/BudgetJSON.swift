import ExpenseActions
import ExpenseModel

/// The fields of limits, schedules and reminders.
struct BudgetJSON {
  let terms: JSONTerms
  let today: Day

  func fields(of outcome: BudgetOutcome) -> JSON {
    switch outcome {
    case .limitSet(let standing): limit(standing)
    case .limitsAdjusted(let standings), .limits(let standings), .pastLimits(let standings):
      ["limits": .array(standings.map(limit))]
    case .limitRemoved(let limit): ["name": .string(limit.scriptName), "group": terms.group(limit.scope)]
    case .affordable(let price, let standings, let sum): verdict(on: price, standings, sum)
    case .spendable(let sum): spendable(sum)

    case .scheduled(let bill, let posted, _): schedule(bill).followed(by: ["posted": terms.entries(posted)])
    case .skipped(let bill, let next): schedule(next).followed(by: ["skipped": JSON(bill.day)])
    case .ended(let schedule): ["description": .string(schedule.name), "group": terms.group(schedule.scope)]
    case .schedules(let bills): ["schedules": .array(bills.map(schedule))]
    case .due(let bills, _): ["bills": .array(bills.map(schedule))]
    case .alreadyPaid(let entry): ["entry": terms.entry(entry)]
    case .settled: [:]
    case .caughtUp(let entries): ["posted": terms.entries(entries)]
    case .discarded(let count): ["count": JSON(count)]

    case .reminderSet(let one), .reminded(let one): reminder(one)
    case .remindersRemoved(let all), .reminders(let all): ["reminders": .array(all.map(reminder))]
    case .timer(.systemd(let folder, let timer)): ["path": .string(folder + "/" + timer)]
    case .timer(.launchd(let path)): ["path": .string(path)]
    case .timer(.cron(let line)): ["crontab": .string(line)]
    }
  }

  private func limit(_ standing: LimitStanding) -> JSON {
    let limit = standing.limit
    return [
      "name": .string(limit.scriptName),
      "amount": JSON(amount: limit.amount),
      "currency": JSON(currency: limit.amount.currency),
      "period": JSON(limit.renewal.map(period)),
      "left": JSON(amount: standing.left),
      "per_day": JSON(amount: standing.dailyAllowance(from: today)),
      "group": terms.group(limit.scope),
      "from": JSON(standing.firstDay),
      "to": JSON(standing.span?.upperBound),
      "rolls_over": .bool(limit.rollsOver),
      "uncounted": JSON(totals: standing.uncounted),
    ]
  }

  private func period(_ renewal: Recurrence) -> String {
    renewal.named?.rawValue ?? "\(renewal.interval) \(renewal.unit.rawValue)s"
  }

  private func verdict(on price: Money, _ standings: [LimitStanding], _ sum: SpendingMoney?) -> JSON {
    let isAffordable = standings.allowPurchase(with: sum)
    return [
      "amount": JSON(amount: price),
      "currency": JSON(currency: price.currency),
      "affordable": isAffordable.map(JSON.bool) ?? .null,
      "limits": .array(standings.map(limit)),
      "spendable": sum.map(spendable) ?? .null,
    ]
  }

  private func spendable(_ sum: SpendingMoney) -> JSON {
    [
      "left": JSON(amount: sum.left),
      "currency": JSON(currency: sum.left.currency),
      "from": JSON(sum.span.lowerBound),
      "to": JSON(sum.span.upperBound),
      "income": JSON(amount: sum.income),
      "bills": JSON(amount: sum.bills),
      "savings": JSON(amount: sum.savings),
      "spent": JSON(amount: sum.spent),
      "uncounted": JSON(totals: sum.uncounted),
    ]
  }

  private func schedule(_ bill: Bill) -> JSON {
    let schedule = bill.schedule
    return [
      "description": .string(schedule.name),
      "amount": JSON(amount: schedule.amount),
      "currency": JSON(currency: schedule.currency),
      "next": JSON(bill.day),
      "kind": .string(schedule.scriptKind.rawValue),
      "group": terms.group(schedule.scope),
      "every": JSON(schedule.recurrence.interval),
      "unit": .string(schedule.recurrence.unit.rawValue),
      "until": JSON(schedule.until),
      "paused": .bool(bill.isHeld),
    ]
  }

  private func reminder(_ reminder: Reminder) -> JSON {
    [
      "text": .string(reminder.text),
      "time": .string(Digits.time(reminder.minuteOfDay)),
      "days_before": JSON(reminder.daysBefore),
    ]
  }
}
