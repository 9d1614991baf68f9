import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  func action(_ outcome: BudgetOutcome) -> JSON? {
    switch outcome {
    case .limitSet(let standing): typed("limit.set", json(standing))
    case .limitsAdjusted(let standings): ["type": "limit.adjust", "limits": .array(standings.map(json))]
    case .limitRemoved(let limit):
      ["type": "limit.remove", "name": json(nameOf: limit), "group": json(group: limit.scope)]
    case .limits(let standings): ["type": "limit.status", "limits": .array(standings.map(json))]
    case .affordable(let price, let standings, let spendable): json(price, standings, spendable)
    case .spendable(let sum): typed("spendable.status", json(sum))
    case .scheduled(let bill, let posted, let step):
      typed(step == .changed ? "schedule.change" : "schedule.add", json(bill), ["posted": .array(posted.map(json))])
    case .skipped(let bill, let next): typed("schedule.skip", json(next), ["skipped": JSON(bill.day)])
    case .ended(let schedule):
      ["type": "schedule.end", "description": JSON(schedule.name), "group": json(group: schedule.scope)]
    case .schedules(let bills): ["type": "schedule.list", "schedules": .array(bills.map(json))]
    case .due(let bills, _): ["type": "bill.list", "bills": .array(bills.map(json))]
    case .alreadyPaid(let entry): ["type": "bill.status", "entry": json(entry)]
    case .settled: nil
    case .caughtUp(let entries): ["type": "schedule.post", "posted": .array(entries.map(json))]
    case .discarded(let count): ["type": "schedule.discard", "count": JSON(count)]
    case .reminderSet(let reminder): typed("reminder.add", json(reminder))
    case .remindersRemoved(let all): ["type": "reminder.remove", "reminders": .array(all.map(json))]
    case .reminders(let all): ["type": "reminder.list", "reminders": .array(all.map(json))]
    case .reminded(let reminder): typed("reminder.status", json(reminder))
    case .timer(.systemd(let folder, let timer)): ["type": "reminder.timer", "path": JSON(folder + "/" + timer)]
    case .timer(.launchd(let path)): ["type": "reminder.timer", "path": JSON(path)]
    case .timer(.cron(let line)): ["type": "reminder.timer", "crontab": JSON(line)]
    }
  }

  private func typed(_ type: String, _ parts: JSON...) -> JSON {
    .object([.init("type", JSON(type))] + parts.flatMap(\.members))
  }

  private func json(nameOf limit: Limit) -> JSON { JSON(limit.coversEverything ? Say.everything : limit.name) }

  private func json(_ standing: LimitStanding) -> JSON {
    let limit = standing.limit
    return [
      "name": json(nameOf: limit), "amount": JSON(limit.amount.decimal), "currency": JSON(limit.amount.currency.code),
      "period": JSON(limit.renewal.map { $0.named?.rawValue ?? "\($0.interval) \($0.unit.rawValue)s" }),
      "left": JSON(standing.left.decimal), "per_day": JSON(daily(standing)?.decimal), "group": json(group: limit.scope),
      "from": JSON(standing.span?.lowerBound ?? limit.since), "to": JSON(standing.span?.upperBound),
      "rolls_over": .bool(limit.rollsOver), "uncounted": json(totals: standing.uncounted),
    ]
  }

  private func json(_ price: Money, _ standings: [LimitStanding], _ spendable: SpendingMoney?) -> JSON {
    let lefts = standings.map(\.left) + [spendable?.left].compactMap { $0 }
    return [
      "type": "afford.status", "amount": JSON(price.decimal), "currency": JSON(price.currency.code),
      "affordable": lefts.isEmpty ? .null : .bool(lefts.allSatisfy { $0.minor >= 0 }),
      "limits": .array(standings.map(json)), "spendable": spendable.map(json) ?? .null,
    ]
  }

  private func json(_ sum: SpendingMoney) -> JSON {
    [
      "left": JSON(sum.left.decimal), "currency": JSON(sum.left.currency.code), "from": JSON(sum.span.lowerBound),
      "to": JSON(sum.span.upperBound), "income": JSON(sum.income.decimal), "bills": JSON(sum.bills.decimal),
      "savings": JSON(sum.savings.decimal), "spent": JSON(sum.spent.decimal), "uncounted": json(totals: sum.uncounted),
    ]
  }

  private func json(_ bill: Bill) -> JSON {
    let schedule = bill.schedule
    return [
      "description": JSON(schedule.name), "amount": JSON(schedule.amount?.decimal),
      "currency": JSON(schedule.currency.code),
      "next": JSON(bill.day), "kind": JSON(schedule.purpose.rawValue), "group": json(group: schedule.scope),
      "every": JSON(schedule.recurrence.interval), "unit": JSON(schedule.recurrence.unit.rawValue),
      "until": JSON(schedule.until), "paused": .bool(schedule.isPaused || bill.isBlocked),
    ]
  }

  private func json(_ reminder: Reminder) -> JSON {
    ["text": JSON(reminder.text), "time": JSON(time(reminder.minuteOfDay)), "days_before": JSON(reminder.daysBefore)]
  }
}
