import ExpenseActions
import ExpenseModel

// What follows from a budget's outcomes. Text, JSON and values all read it here, so that they agree.

extension Limit {
  /// What scripts call it, in any language.
  var scriptName: String { coversEverything ? "everything" : name }
}

extension LimitStanding {
  var isOverspent: Bool { left.minor < 0 }
  var firstDay: Day? { span?.lowerBound ?? limit.since }

  /// What may be spent on each day that is left, if that is more than today.
  func dailyAllowance(from today: Day) -> Money? {
    guard let last = span?.upperBound, last > today, left.minor > 0 else { return nil }
    return left.perDay(from: today, through: last)
  }
}

extension [LimitStanding] {
  /// Whether a purchase leaves nothing below zero; nil if there is nothing to judge it by.
  func allowPurchase(with spendable: SpendingMoney?) -> Bool? {
    guard let spendable else { return isEmpty ? nil : !contains(where: \.isOverspent) }
    return !spendable.isShort && !contains(where: \.isOverspent)
  }
}

extension SpendingMoney {
  var isShort: Bool { left.minor < 0 }
}

extension Money {
  func perDay(from first: Day, through last: Day) -> Money {
    Money(minor / max(1, first.distance(to: last) + 1), currency)
  }
}

extension Bill {
  /// Nothing is posted for now, whether by the user's choice or not.
  var isHeld: Bool { schedule.isPaused || isBlocked }
}

extension Recurrence {
  /// The intervals that have a name, as scripts see it.
  enum Name: String {
    case day, week, fortnight, month, quarter, year
  }

  var named: Name? {
    switch (unit, interval) {
    case (.day, 1): .day
    case (.day, 7), (.week, 1): .week
    case (.day, 14), (.week, 2): .fortnight
    case (.month, 1): .month
    case (.month, 3): .quarter
    case (.month, 12): .year
    default: nil
    }
  }
}

extension Schedule {
  /// Paying into savings is a transfer like any other move, although it also lowers spending money.
  var scriptKind: Kind { purpose == .saving && links[.into] != nil ? .transfer : purpose }
}
