import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Questions about the entries that are in the books.
struct Reports: Capability {
  private static let listLength = 20
  private static let rankingLength = 5
  private static let rankingLimit = 1000
  private static let shopsShown = 10
  private static let daysInChart = 14

  let turn: Turn

  static func access(for intent: ReportIntent) -> Access {
    switch intent.action {
    case .list, .spending, .earned, .leftover, .breakdown, .compare, .largest, .smallest: .reads
    case .average, .latest, .count, .overview, .chart, .cost, .outlay, .review: .reads
    case .page: .writesFiles
    }
  }

  func run(_ intent: ReportIntent) throws -> Step {
    guard !intent.isContinued else { return try FollowUps(turn: turn).continueTopic(with: .report(intent)) }
    var outcomes: [Outcome] = []
    var unapplied: [String] = []
    for question in try questions(in: ofHousehold(intent)) {
      let narrowed = try Narrowing(context: turn).inquiry(question.scope)
      outcomes.append(.report(try answer(question, about: narrowed.inquiry)))
      unapplied += narrowed.unapplied
    }
    if intent.action == .overview { outcomes += try BudgetOverview(context: turn).outcomes() + holdings() }
    return .done(outcomes + intent.scope.looseEnds.outcomes(besides: unapplied))
  }

  /// With one purse, a question that does not say "I" is about all that is in it.
  private func ofHousehold(_ intent: ReportIntent) throws -> ReportIntent {
    guard try turn.accounts.jointGroup(nil) != nil, !intent.scope.isPersonal,
      ![.list, .latest, .spending].contains(intent.action),
      !turn.parser.clues(in: turn.speech.firstLine).has(.speakerAlone)
    else { return intent }
    var pooled = intent
    pooled.scope.isShared = true
    return pooled
  }

  /// "coffee versus beer" is a question about each.
  private func questions(in intent: ReportIntent) throws -> [ReportIntent] {
    if intent.action == .review { return try review(intent) }
    if intent.grouping == .weekend {
      return [Set(6...7), Set(1...5)].map { days in
        var question = intent
        question.action = .spending
        question.scope.weekdays = days
        return question
      }
    }
    let isComparison = intent.action == .compare && intent.against == nil
    guard isComparison || intent.action == .spending, let topic = intent.scope.topic,
      let sides = try Topics(context: turn).sides(of: topic, isComparison: isComparison)
    else { return [intent] }
    return sides.map { side in
      var question = intent
      question.action = .spending
      question.scope.topic = side
      question.scope.isTopicDoubtful = false
      return question
    }
  }

  /// A review is what came in and went out, by category, month and shop, and the largest costs.
  private func review(_ intent: ReportIntent) throws -> [ReportIntent] {
    func asking(_ action: ReportIntent.Action, by grouping: ReportIntent.Grouping? = nil, unit: TimeUnit? = nil)
      -> ReportIntent
    {
      var question = intent
      question.action = action
      question.grouping = grouping
      question.unit = unit
      question.count = grouping == .category ? nil : Self.rankingLength
      question.scope.period = intent.scope.period ?? .thisYear
      return question
    }
    let filter = try Narrowing(context: turn).inquiry(asking(.leftover).scope).inquiry.filter
    guard try turn.books.hasEntries(filter) else { return [asking(.list)] }
    return [
      asking(.leftover), asking(.breakdown, by: .category), asking(.breakdown, unit: .month),
      asking(.breakdown, by: .shop), asking(.largest),
    ]
  }

  private func holdings() throws -> [Outcome] {
    // Paying "in cash" does not mean that someone counts their purse.
    let kept = try turn.accounts.all().filter { try $0.sort != .cash || turn.books.hasStatedBalance($0) }
    let accounts = try kept.filter { !$0.isClosed }.map(turn.accounts.standing)
    let goals = try turn.roster.goals.map(turn.goals.standing)
    return (accounts.isEmpty ? [] : [.account(.status(accounts))]) + (goals.isEmpty ? [] : [.goal(.status(goals))])
  }

  private var today: Day { turn.today }
  private var thisMonth: Period { Period(turn.periods.calendarSpan(.month)) }

  private func answer(_ intent: ReportIntent, about all: Inquiry) throws -> ReportOutcome {
    let scope = all.scope
    let namesPeriod = intent.scope.period != nil
    switch intent.action {
    case .list: return try list(all, limit: intent.count ?? (intent.wantsAll ? nil : Self.listLength))
    case .latest:
      var past = all.filter
      past.period.to = min(past.period.to ?? today, today)
      return .latest(scope, try turn.books.entries(past, .newestFirst, limit: 1).first)
    case .count: return .count(scope, try turn.books.count(all.filter), try all.counted.tally())
    case .spending where intent.grouping != nil && intent.grouping != .weekend:
      return .breakdown(try breakdown(intent, of: all))
    case .spending where intent.scope.isShared && scope.group != nil && !scope.isWhole: return try cost(all.counted)
    case .spending where !all.isIncome: return .spending(scope, try all.counted.tally())
    case .spending, .earned: return .earned(scope, try all.only(.income).tally())
    case .leftover, .review:
      // Income has no topic, so "saved for Disney" would set nothing against nothing.
      if let topic = scope.topic, try !turn.books.hasEntries(all.filter) {
        throw Refusal.condition(.cannotApply(topic))
      }
      let asked = namesPeriod || intent.wantsAll ? all : all.during(thisMonth)
      return .leftover(asked.scope, try asked.ofEveryKind.flow())
    case .breakdown: return .breakdown(try breakdown(intent, of: all))
    case .chart: return .breakdown(try chart(intent, of: all))
    case .compare:
      let first = all.counted.during(namesPeriod ? scope.period : thisMonth)
      let other = try intent.against.map(turn.periods.period) ?? first.scope.period.previous
      return .comparison(first.scope, try first.tally(), against: other, try first.during(other).tally())
    case .largest, .smallest:
      let count = min(intent.count ?? Self.rankingLength, Self.rankingLimit)
      let isLargest = intent.action == .largest
      return .ranking(scope, try all.counted.ranked(count: count, isLargest: isLargest), isLargest: isLargest)
    case .average: return try average(all.counted, per: intent.unit ?? (scope.topic == nil ? .day : nil))
    case .overview: return try overview(all)
    case .page: return try PageReport(turn: turn).write(all.ofEveryKind, to: intent.path ?? Say.pageFileName)
    case .cost: return try cost(all.counted)
    case .outlay:
      let person = try scope.people.first ?? turn.user
      return .outlay(person, scope, try all.only(.expense, .refund).outlay(of: person))
    }
  }

  private func list(_ asked: Inquiry, limit: Int?) throws -> ReportOutcome {
    var all = asked
    let count = try turn.books.count(all.filter)
    if all.scope.isNarrowed, count > 1, all.filter.kinds != [.transfer] {
      all.scope.listTotal = try all.counted.tally()
    }
    let isWhole = limit.map { $0 >= count } ?? true
    if turn.surroundings.streamsLongLists, count > LongList.pageLength, isWhole {
      let list = LongList(count: count, home: turn.surroundings.home, filter: all.filter, now: turn.books.now)
      return .longList(all.scope, list)
    }
    return .list(all.scope, try turn.books.entries(all.filter, .newestFirst, limit: limit).reversed(), of: count)
  }

  private func breakdown(_ intent: ReportIntent, of all: Inquiry) throws -> Breakdown {
    if let unit = intent.unit, intent.grouping == nil {
      return try (all.scope.topic == nil ? all : all.counted).breakdown(by: .time(unit))
    }
    let topics = all.filter.topics
    let isOneCategory = topics.count == 1 && topics[0].categories.count < 2
    let usual: ReportIntent.Grouping = isOneCategory ? .description : .category
    var breakdown = try all.counted.breakdown(by: .grouping(intent.grouping ?? usual))
    if intent.grouping == .shop { breakdown.shownCount = intent.count ?? Self.shopsShown }
    return breakdown
  }

  private func chart(_ intent: ReportIntent, of all: Inquiry) throws -> Breakdown {
    let isLong = all.scope.period.length ?? 0 > Inquiry.daysShownSingly
    let unit = intent.unit ?? (isLong ? .month : .day)
    let recent = Period(from: today - (Self.daysInChart - 1), to: today)
    let asked = intent.scope.period == nil && unit == .day ? all.during(recent) : all
    return try asked.breakdown(by: intent.grouping.map { .grouping($0) } ?? .time(unit))
  }

  private func cost(_ own: Inquiry) throws -> ReportOutcome {
    var whole = own
    whole.scope.isWhole = true
    return .cost(own.scope, whole: try whole.tally(), own: try own.tally())
  }

  /// The days counted are those that have passed, from the first entry where no period is named.
  private func average(_ inquiry: Inquiry, per unit: TimeUnit?) throws -> ReportOutcome {
    let total = try inquiry.tally()
    var units = Ratio(total.count)
    if let unit {
      let first = try inquiry.firstDay() ?? today
      let last = max(first, min(inquiry.scope.period.to ?? today, today))
      units = try unit.count(from: first, to: last)
      let weekdays = inquiry.scope.weekdays
      if unit == .day, !weekdays.isEmpty {
        units = Ratio((0...first.distance(to: last)).count { weekdays.contains((first + $0).weekday) })
      }
    }
    // Three days of spending are not blown up into a month's.
    let each = try total.divided(by: (units - .one).isNegative ? .one : units)
    return .average(inquiry.scope, total: total, each: each, per: unit)
  }

  private func overview(_ all: Inquiry) throws -> ReportOutcome {
    let period = all.scope.period == .always ? thisMonth : all.scope.period
    let group = all.scope.group
    return .overview(
      today: try all.during(Period(today...today)).tally(),
      month: try all.during(period).breakdown(by: .grouping(.category)),
      try turn.debts.balance(in: group))
  }
}

extension TimeUnit {
  /// Four years have this many days and months, leap day included.
  private static let leapCycle = (days: 1461, months: 48)

  /// How many of these some days come to. Whole months count as they are, however long.
  fileprivate func count(from first: Day, to last: Day) throws -> Ratio {
    let days = first.distance(to: last) + 1
    let wholeMonths = Period(first...last).months.map { Ratio($0) }
    let months = wholeMonths ?? Ratio(days * Self.leapCycle.months, over: Self.leapCycle.days)
    return switch self {
    case .day: Ratio(days)
    case .week, .weekend: Ratio(days, over: 7)
    case .fortnight: Ratio(days, over: 14)
    case .month: months
    case .quarter: try months / Ratio(3)
    case .year: try months / Ratio(12)
    }
  }
}
