/// A run of days, both ends included. A missing end is open.
package struct Period: Hashable, Sendable {
  package var from: Day?
  package var to: Day?

  package static let always = Period(from: nil, to: nil)

  package init(from: Day?, to: Day?) {
    self.from = from
    self.to = to
  }

  package init(_ days: ClosedRange<Day>) { self.init(from: days.lowerBound, to: days.upperBound) }

  /// How many days it has, if it has both ends.
  package var length: Int? {
    guard let from, let to else { return nil }
    return from.distance(to: to) + 1
  }

  /// How many calendar months it is, if it is whole ones.
  package var months: Int? {
    guard let from, let to, from == from.startOfMonth, to == to.endOfMonth else { return nil }
    return (to.year - from.year) * 12 + to.month - from.month + 1
  }

  /// Whether it runs from 1 January to 31 December of one year.
  package var isCalendarYear: Bool { months == 12 && from?.month == 1 }

  /// The period of the same kind that ends just before it.
  package var previous: Period {
    guard let from, let length else { return self }
    let start = months.map { from.adding(months: -$0) } ?? from - length
    return Period(from: max(start, Day(year: 1, month: 1, clamping: 1)), to: from - 1)
  }

  package func contains(_ day: Day) -> Bool { day >= from ?? day && day <= to ?? day }
}
