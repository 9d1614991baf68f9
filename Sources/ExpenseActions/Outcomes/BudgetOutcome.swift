import ExpenseModel
import Platform

package indirect enum BudgetOutcome: Sendable {
  case limitSet(LimitStanding)
  /// Money was put into, taken out of or moved between limits, or rolling over was switched.
  case limitsAdjusted([LimitStanding])
  case limitRemoved(Limit)
  case limits([LimitStanding])
  /// How limits stood at the end of periods that are over.
  case pastLimits([LimitStanding])
  /// The limits as they would stand after a purchase, and the spending money that would be left.
  case affordable(Money, [LimitStanding], spendable: SpendingMoney?)
  case spendable(SpendingMoney)

  case scheduled(Bill, posted: [Entry], ScheduleStep)
  case skipped(Bill, next: Bill)
  case ended(Schedule)
  case schedules([Bill])
  case due([Bill], until: Day?)
  /// A spoken entry turned out to be one that the books already hold.
  case alreadyPaid(Entry)
  case settled(Bill)
  case caughtUp([Entry])
  case discarded(count: Int)

  case reminderSet(Reminder)
  case remindersRemoved([Reminder])
  case reminders([Reminder])
  case reminded(Reminder)
  case timer(ReminderTimer.Setup)
}

package enum ScheduleStep: Sendable {
  case added, replaced, changed
}

package indirect enum BudgetNotice: Sendable {
  case posted([Entry])
  /// Bills of no fixed amount have come due.
  case amountsNeeded([Bill])
  /// These have come due, and cannot be posted.
  case blocked([Bill])
  /// So much time seems to have passed that nothing was posted.
  case held(count: Int, since: Day)
  /// The books cannot be written to, so the answer leaves these out.
  case unposted(count: Int, StoreError)
}

package indirect enum BudgetRefusal: Sendable {
  case noSuchLimit(String?)
  case notEnough(LimitStanding)
  case sameLimit
  case neverRenews(Limit)
  case noRate(Currency, Currency)
  case noSuchSchedule(String?)
  case unclearRecurrence
  case endsBeforeStart
  case nothingDue(Schedule)
  case pausesAtOnce
  case limitChangesAtOnce
  case severalPayers
  case scheduleStaysInGroup
  case noSuchReminder
  case programNotFound
}

package indirect enum BudgetQuestion: Sendable {
  case limitAmount
  case isLimit(String, Money)
  case whichLimit([Limit])
  case howOften
  case dueDay
  case billAmount(String)
  case billName
  case newTerms(Schedule)
  case whichSchedule([Schedule])
  case replaces(Schedule)
  case isBill(Bill)
  case reminderTime
  case wantsTimer

  package var slot: Question.Slot {
    switch self {
    case .limitAmount, .billAmount, .newTerms: .amount
    case .whichLimit: .limit
    case .howOften, .whichSchedule: .schedule
    case .dueDay: .date
    case .billName: .description
    case .reminderTime: .time
    case .isLimit, .replaces, .isBill, .wantsTimer: .confirm
    }
  }
}

/// What an entry means for the limits that it touches.
package struct BudgetNote: Sendable {
  package var limits: [LimitStanding] = []
}

/// Where a limit stands today.
package struct LimitStanding: Sendable {
  package let limit: Limit
  /// The present period; nil for a limit that never renews.
  package let span: ClosedRange<Day>?
  /// What this period has to spend, with top-ups and whatever rolled over.
  package let available: Money
  package var left: Money
  /// Spending that is left out, since no rate converts it.
  package let uncounted: [Money]

  package var isNearEnd: Bool { left.minor * 10 <= available.minor }
}

/// A schedule on one of its days.
package struct Bill: Sendable {
  package let schedule: Schedule
  /// Nil when nothing more falls due.
  package let day: Day?
  /// Its group is archived, or its payer or everyone who shares it has left.
  package var isBlocked = false

  package init(schedule: Schedule, day: Day?, isBlocked: Bool = false) {
    self.schedule = schedule
    self.day = day
    self.isBlocked = isBlocked
  }
}

/// What can be spent until the next pay, and the sum behind it.
package struct SpendingMoney: Sendable {
  package let span: ClosedRange<Day>
  /// The span ends before a payday, rather than with the month.
  package let endsAtPayday: Bool
  package var income: Money
  package var bills: Money
  package var savings: Money
  package var spent: Money
  /// Bills of no fixed amount that have never been paid, and so cannot be estimated.
  package var unknown: [String] = []
  package var uncounted: [Money] = []

  package var left: Money { Money(income.minor - bills.minor - savings.minor - spent.minor, income.currency) }
}
