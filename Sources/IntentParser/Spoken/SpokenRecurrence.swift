/// How often something comes round, as it was said. Its parts may stand anywhere in the phrase.
package struct SpokenRecurrence: Sendable, Equatable {
  package var unit: TimeUnit?
  /// The 2 of "every two weeks".
  package var count: Int?
  package var weekdays: [Int] = []
  /// Days of the month; or, beside a weekday, which of them in the month.
  package var days: [Int] = []
  package var month: Int?
  /// Two different lengths of time were named.
  package var isContradictory = false

  package init() {}

  /// What follows a "no wait" replaces what it contradicts.
  init(_ captures: [Capture]) {
    for stretch in captures.split(whereSeparator: { $0.slot == .revision || $0.slot == .retraction }) {
      merge(SpokenRecurrence(parts: Array(stretch).all(.recurrence).flatMap(\.parts)))
    }
  }

  private init(parts: [Capture]) {
    func numbers(_ slot: Slot) -> [Int] { parts.all(slot).map { Numeral($0.parts).whole ?? 0 } }
    let units: [TimeUnit] = parts.choices(.unit)
    unit = units.last
    isContradictory = Set(units).count > 1 || Set(numbers(.count)).count > 1
    count = numbers(.count).last
    weekdays = numbers(.weekday)
    days = numbers(.day)
    month = numbers(.month).last
  }

  package var isSpoken: Bool { self != SpokenRecurrence() }

  /// Takes in what a later answer says.
  package mutating func merge(_ later: SpokenRecurrence) {
    if later.unit != nil {
      unit = later.unit
      count = later.count
      isContradictory = later.isContradictory
    }
    if !later.weekdays.isEmpty || !later.days.isEmpty {
      weekdays = later.weekdays
      days = later.days
    }
    month = later.month ?? month
  }
}
