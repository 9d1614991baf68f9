package enum TimeUnit: String, CaseIterable, Sendable {
  case day, week, weekend, fortnight, month, quarter, year
}

package enum TimeRelation: String, CaseIterable, Sendable {
  /// Before today, or so many units ago.
  case past
  /// After today, or so many units ahead.
  case future
  /// The last day of a month.
  case end
  /// A period that ends today.
  case rolling
  /// A period from a day until today.
  case since
  /// A period that ends the day before.
  case before
}

/// A day as it was said. Which day that is depends on today and on the locale.
package struct SpokenDate: Sendable, Equatable {
  package var day: Int?
  package var month: Int?
  package var year: Int?
  /// Monday is 1.
  package var weekday: Int?
  /// The two numbers of "3/2", in the order written.
  package var figures: [Int] = []
  /// How many units from today; negative is past.
  package var offset: Int?
  package var unit = TimeUnit.day
  package var relation: TimeRelation?
  package var text: String

  init(_ capture: Capture) {
    let parts = capture.parts
    text = String(capture.text)
    (day, month, weekday) = (parts.whole(.day), parts.whole(.month), parts.whole(.weekday))
    year = parts.whole(.year).map { $0 < 100 ? 2000 + $0 : $0 }
    figures = [parts.whole(.first), parts.whole(.second)].compactMap { $0 }
    unit = parts.choice(.unit) ?? .day
    relation = parts.choice(.relation)
    offset =
      parts.int(.offset) ?? parts.numeral(.count).map { min($0.whole ?? .max, 99_999) * (relation == .past ? -1 : 1) }
  }
}

/// A run of days as it was said.
package struct SpokenPeriod: Sendable, Equatable {
  package var from: SpokenDate?
  package var to: SpokenDate?
  package var month: Int?
  package var year: Int?
  package var unit: TimeUnit?
  /// Zero is this week, month or year, and -1 the last.
  package var offset: Int?
  package var count: Int?
  package var relation: TimeRelation?

  init(_ capture: Capture) {
    let parts = capture.parts
    (from, to) = (parts.date(.date), parts.date(.until))
    (month, year) = (parts.whole(.month), parts.whole(.year))
    (unit, relation) = (parts.choice(.unit), parts.choice(.relation))
    (offset, count) = (parts.int(.offset), parts.numeral(.count).map { min($0.whole ?? .max, 99_999) })
  }
}

extension [Capture] {
  func date(_ slot: Slot = .date) -> SpokenDate? { self[slot].map(SpokenDate.init) }
  var period: SpokenPeriod? { self[.period].map(SpokenPeriod.init) }

  var minuteOfDay: Int? {
    guard let parts = self[.time]?.parts, let hour = parts.whole(.hour) else { return nil }
    let hours = parts.text(.meridiem).map { hour % 12 + ($0 == "pm" ? 12 : 0) } ?? hour % 24
    return hours * 60 + (parts.whole(.minute) ?? 0) % 60
  }
}
