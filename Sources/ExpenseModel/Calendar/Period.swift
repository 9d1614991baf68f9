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
  package var length: Int? { from.flatMap { from in to.map { from.distance(to: $0) + 1 } } }

  /// How many calendar months it is, if it is whole ones.
  package var months: Int? {
    guard let from, let to, from == from.startOfMonth, to == to.endOfMonth else { return nil }
    return (to.parts.year - from.parts.year) * 12 + to.parts.month - from.parts.month + 1
  }

  /// The period of the same kind that ends just before it.
  package var previous: Period {
    guard let from, let length else { return self }
    return Period(
      from: max(months.map { from.adding(months: -$0) } ?? from - length, Day(year: 1, month: 1, clamping: 1)),
      to: from - 1)
  }

  package func contains(_ day: Day) -> Bool { day >= from ?? day && day <= to ?? day }
}
