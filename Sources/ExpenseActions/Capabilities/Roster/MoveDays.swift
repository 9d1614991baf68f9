import ExpenseModel
import IntentParser

/// The days of a move. Its tense says whether a day is the next or the latest one; with none, it is the nearer.
struct MoveDays {
  let context: TurnContext
  let intent: RosterIntent

  var isDated: Bool { intent.date != nil || intent.start != nil || intent.until != nil }

  /// It tells of someone coming or going, where "add" and "remove" may only put the list right.
  var hasTense: Bool { intent.options.contains(.past) || intent.options.contains(.coming) }

  /// The first day of someone who joins.
  func first() throws -> Day? {
    guard let spoken = intent.start ?? intent.date else { return nil }
    let first = try day(spoken, isLast: false)
    // "from the 17th to the 20th", said between the two, is a stay that has begun.
    guard spoken.year == nil, let until = intent.until, until.day != nil, try day(until, isLast: true) < first else {
      return first
    }
    return try context.days.day(spoken, .back)
  }

  /// The last day of someone who joins for a time.
  func end(after first: Day) throws -> Day? {
    try intent.until.map { spoken in
      guard spoken.relation != .end, !intent.options.contains(.past) else { return try day(spoken, isLast: true) }
      return try context.days.last(spoken, countingFrom: first)
    }
  }

  /// The last day of someone who leaves. "from 1 April" makes that the day before.
  func last() throws -> Day? {
    // "went home for a week" is no leaving.
    if let until = intent.until, until.relation == .future, until.offset != nil { throw Refusal.unplaced(until.text) }
    if let start = intent.start { return try day(start, isLast: false) - 1 }
    return try (intent.date ?? intent.until).map { try day($0, isLast: true) }
  }

  /// The first day of someone who takes another's place.
  func handover() throws -> Day? {
    guard intent.start == nil, intent.date == nil || intent.date?.relation == .end else { return try first() }
    return try last().map { $0 + 1 }
  }

  private func day(_ spoken: SpokenDate, isLast: Bool) throws -> Day {
    if let chosen = context.answers.days[spoken.text] { return chosen }
    let isWholeUnit =
      spoken.day == nil && spoken.weekday == nil && spoken.figures.isEmpty
      && (spoken.month != nil || (spoken.unit != .day && spoken.relation != .past && spoken.relation != .future))
    guard isWholeUnit else {
      guard spoken.offset != nil || spoken.weekday != nil || spoken.day != nil || !spoken.figures.isEmpty else {
        throw whichDay
      }
      if intent.options.contains(.past) { return try context.days.ofEntry(spoken) }
      return try choose(between: context.days.day(spoken, .back), and: context.days.day(spoken, .ahead))
    }
    // "in April" could be any of its days, but "from April" is its first and "until April" its last.
    guard spoken.relation == .end || spoken != intent.date || intent.action == .replace else { throw whichDay }
    let span = try span(of: spoken)
    return spoken.relation == .end || isLast ? span.upperBound : span.lowerBound
  }

  private func span(of spoken: SpokenDate) throws -> ClosedRange<Day> {
    guard let month = spoken.month else {
      let span = context.periods.calendarSpan(spoken.unit, offset: spoken.offset ?? 0)
      // "left at the end of the month" is of the one that is over.
      let isOver = intent.options.contains(.past) && span.upperBound > context.today && spoken.relation == .end
      return isOver ? context.periods.calendarSpan(spoken.unit, offset: -1) : span
    }
    let coming = context.periods.comingMonth(month, year: spoken.year).lowerBound
    let latest = spoken.year != nil || coming <= context.today ? coming : coming.adding(months: -12)
    let start = choose(between: latest, and: coming)
    return start...start.endOfMonth
  }

  private func choose(between latest: Day, and coming: Day) -> Day {
    guard !hasTense else { return intent.options.contains(.past) ? latest : coming }
    return latest.distance(to: context.today) < context.today.distance(to: coming) ? latest : coming
  }

  private var whichDay: Prompt {
    Prompt(.dayOfMove).accepting { [intent] request, reading, _ in
      guard var date = reading.intent.details.first?.date, reading.strays.isEmpty else { return false }
      var dated = intent
      if date.day != nil { date.month = date.month ?? intent.date?.month }
      dated.date = date
      dated.start = nil
      request.intent = .roster(dated)
      return true
    }
  }
}
