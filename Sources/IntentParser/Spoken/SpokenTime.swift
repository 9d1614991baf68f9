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
  /// A period that ends with the day itself.
  case through
  /// A period from the next day until today.
  case after
  /// Two days or months, and not what lies between them.
  case pair
  /// A tax year.
  case fiscal
}

/// A day as it was said. Which day that is depends on today and on the locale.
package struct SpokenDate: Sendable, Equatable {
  private static let century = 2000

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
    day = parts.whole(.day)
    month = parts.whole(.month)
    weekday = parts.whole(.weekday)
    year = parts.whole(.year).map { $0 < 100 ? Self.century + $0 : $0 }
    figures = [parts.whole(.first), parts.whole(.second)].compactMap { $0 }
    unit = parts.choice(.unit) ?? .day
    relation = parts.choice(.relation)
    let direction = relation == .past ? -1 : 1
    offset = parts.int(.offset) ?? parts.unitCount.map { $0 * direction }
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
  package var text = ""

  package static let thisYear = SpokenPeriod(unit: .year)

  package init(month: Int) { self.month = month }

  package init(days: Int) {
    unit = .day
    count = days
  }

  private init(unit: TimeUnit) { self.unit = unit }

  init(_ capture: Capture) {
    let parts = capture.parts
    text = String(capture.text)
    from = parts.date(.date)
    to = parts.date(.until)
    month = parts.whole(.month)
    year = parts.whole(.year)
    unit = parts.choice(.unit)
    relation = parts.choice(.relation)
    offset = parts.int(.offset)
    count = parts.unitCount
  }
}

extension [Capture] {
  func date(_ slot: Slot = .date) -> SpokenDate? { self[slot].map(SpokenDate.init) }
  var period: SpokenPeriod? { self[.period].map(SpokenPeriod.init) }

  /// So many days or months, kept small enough for any arithmetic on dates.
  fileprivate var unitCount: Int? {
    let limit = 99_999
    return numeral(.count).map { Swift.min($0.whole ?? limit, limit) }
  }

  var minuteOfDay: Int? {
    guard let parts = self[.time]?.parts, let number = parts.numeral(.hour) else { return nil }
    var hour = number.digits
    var minute = parts.whole(.minute) ?? 0
    // "8.30" and "830" hold their minutes.
    if number.decimals == 2 || number.digits >= 100 {
      (hour, minute) = number.digits.quotientAndRemainder(dividingBy: 100)
    }
    guard number.decimals == 0 || number.decimals == 2, hour < 24, minute < 60 else { return nil }
    if let meridiem = parts.text(.meridiem), hour <= 12 { hour = hour % 12 + (meridiem == "pm" ? 12 : 0) }
    let minutesInDay = 24 * 60
    return (hour * 60 + minute + (parts.int(.offset) ?? 0) % 60 + minutesInDay) % minutesInDay
  }
}
