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

  package func contains(_ day: Day) -> Bool { day >= from ?? day && day <= to ?? day }
}
