import ExpenseActions
import ExpenseModel

extension ReplyAction {
  /// Where a limit stands today.
  public struct Limit: Sendable, Equatable {
    /// What it is for, or "everything".
    public let name: String
    /// Its group; nil for a personal limit.
    public let group: String?
    /// What it allows in each period.
    public let amount: Money
    /// What is left; negative once it is overspent.
    public let left: Money
    /// How often it starts afresh; nil if it never does.
    public let renewal: Interval?
    /// The first day of the present period, or the day from which a limit that never renews counts.
    public let from: Day?
    /// The last day of the present period.
    public let to: Day?
    /// Whether what is left is carried into the next period.
    public let rollsOver: Bool

    init(_ standing: LimitStanding, roster: Roster) {
      let limit = standing.limit
      name = limit.scriptName
      group = roster.group(limit.scope)?.name
      amount = limit.amount
      left = standing.left
      renewal = limit.renewal.map(Interval.init)
      from = standing.firstDay
      to = standing.span?.upperBound
      rollsOver = limit.rollsOver
    }
  }

  /// A bill, an income or a saving that comes round again.
  public struct Schedule: Sendable, Equatable {
    /// What it is for.
    public let description: String
    /// The kind of entry that it makes; nil for a saving, which makes none.
    public let kind: Booking.Kind?
    /// Its group; nil outside groups.
    public let group: String?
    /// Nil if it varies.
    public let amount: Money?
    /// Its currency, which is known even if the amount varies.
    public let currency: Currency
    /// How often it comes round.
    public let interval: Interval
    /// The day on which it is due; nil if nothing more falls due.
    public let next: Day?
    /// Its last day, if it has one.
    public let until: Day?
    /// Whether it is paused, or cannot be posted for now.
    public let isPaused: Bool

    init(_ bill: Bill, roster: Roster) {
      let schedule = bill.schedule
      description = schedule.name
      kind = schedule.scriptKind == .saving ? nil : Booking.Kind(schedule.entryKind)
      group = roster.group(schedule.scope)?.name
      amount = schedule.amount
      currency = schedule.currency
      interval = Interval(schedule.recurrence)
      next = bill.day
      until = schedule.until
      isPaused = bill.isHeld
    }
  }

  /// A length of time that repeats, such as 3 months.
  public struct Interval: Sendable, Equatable {
    /// How many units.
    public let count: Int
    /// Days, weeks or months. A year is 12 months.
    public let unit: Unit

    init(_ recurrence: Recurrence) {
      count = recurrence.interval
      unit = Unit(recurrence.unit)
    }
  }
}

extension ReplyAction.Interval {
  /// A unit of time. Units may be added.
  public struct Unit: Sendable, Hashable, CustomStringConvertible {
    /// One day.
    public static let day = Unit(.day)
    /// Seven days.
    public static let week = Unit(.week)
    /// A calendar month.
    public static let month = Unit(.month)

    private let unit: Recurrence.Unit

    init(_ unit: Recurrence.Unit) { self.unit = unit }

    /// The unit's name in JSON, such as "month".
    public var description: String { unit.rawValue }
  }
}
