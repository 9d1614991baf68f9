import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  private static let listLength = 20
  private static let rankingLength = 5
  private static let chartLength = 14

  func report(_ intent: ReportIntent) throws -> [Outcome] {
    let all = try inquiry(intent.scope)
    guard intent.action != .overview else { return try [.report(overview(all))] + budgetOverview() }
    return [.report(try answer(intent, all))]
  }

  private func answer(_ intent: ReportIntent, _ all: Inquiry) throws -> ReportOutcome {
    let scope = all.scope
    let costs = all.isIncome ? all : all.only(.expense, .refund)
    let month = Period(calendarSpan(.month))
    switch intent.action {
    case .list:
      let limit = intent.count ?? (intent.wantsAll ? nil : Self.listLength)
      let count = try books.count(all.filter)
      if surroundings.streamsLongLists, count > LongList.pageLength, limit ?? count >= count {
        return .longList(scope, LongList(count: count, home: surroundings.home, filter: all.filter, now: books.now))
      }
      let entries = try books.entries(all.filter, .newestFirst, limit: limit)
      return .list(scope, entries.reversed(), of: count)
    case .latest:
      var past = all.filter
      past.period.to = min(past.period.to ?? today, today)
      return .latest(scope, try books.entries(past, .newestFirst, limit: 1).first)
    case .count: return .count(scope, try books.count(all.filter), try costs.tally())
    case .spending where intent.scope.isShared && scope.group != nil && !scope.isWhole: return try cost(costs)
    case .spending where !all.isIncome: return .spending(scope, try costs.tally())
    case .spending, .earned: return .earned(scope, try all.only(.income).tally())
    case .leftover, .overview:
      let asked = intent.scope.period == nil && !intent.wantsAll ? all.during(month) : all
      return .leftover(asked.scope, try asked.only().flow())
    case .breakdown:
      guard let unit = intent.unit, intent.grouping == nil else {
        let isOneCategory = all.filter.topics.count == 1 && all.filter.topics[0].categories.count < 2
        return .breakdown(
          try costs.breakdown(by: .grouping(intent.grouping ?? (isOneCategory ? .description : .category))))
      }
      return .breakdown(try (scope.topic == nil ? all : costs).breakdown(by: .time(unit)))
    case .chart:
      let unit = intent.unit ?? (scope.period.length ?? 0 > 62 ? .month : .day)
      let recent = Period(from: today - (Self.chartLength - 1), to: today)
      let asked = intent.scope.period == nil && unit == .day ? all.during(recent) : all
      return .breakdown(try asked.breakdown(by: intent.grouping.map { .grouping($0) } ?? .time(unit)))
    case .compare:
      let first = costs.during(intent.scope.period == nil ? month : scope.period)
      let other = try intent.against.map(period) ?? first.scope.period.previous
      return .comparison(first.scope, try first.tally(), against: other, try costs.during(other).tally())
    case .largest, .smallest:
      let (count, isLargest) = (min(intent.count ?? Self.rankingLength, 1000), intent.action == .largest)
      return .ranking(scope, try costs.ranked(count: count, isLargest: isLargest), isLargest: isLargest)
    case .average: return try average(costs, per: intent.unit ?? (scope.topic == nil ? .day : nil))
    case .page: return try writePage(all.only(), to: intent.path ?? "")
    case .cost: return try cost(costs)
    case .outlay:
      let person = try scope.person ?? user
      return .outlay(person, scope, try all.only(.expense, .refund).outlay(of: person))
    }
  }

  private func cost(_ own: Inquiry) throws -> ReportOutcome {
    var whole = own
    whole.scope.isWhole = true
    return .cost(own.scope, whole: try whole.tally(), own: try own.tally())
  }

  /// The days counted are those that have passed, from the first entry where no period is named.
  private func average(_ inquiry: Inquiry, per unit: TimeUnit?) throws -> ReportOutcome {
    let total = try inquiry.tally()
    guard let unit else {
      return .average(inquiry.scope, total: total, each: try total.divided(by: Ratio(max(1, total.count))), per: nil)
    }
    let period = inquiry.scope.period
    let first = try period.from ?? books.entries(inquiry.filter, .oldestFirst, limit: 1).first?.day ?? today
    let last = max(first, min(period.to ?? today, today))
    let days = first.distance(to: last) + 1
    let months = Period(first...last).months.map { Ratio($0) } ?? Ratio(days * 16, over: 487)
    let units: Ratio =
      switch unit {
      case .day: Ratio(days)
      case .week, .weekend: Ratio(days, over: 7)
      case .fortnight: Ratio(days, over: 14)
      case .month: months
      case .quarter: try months / Ratio(3)
      case .year: try months / Ratio(12)
      }
    // Three days of spending are not blown up into a month's.
    let each = try total.divided(by: (units - .one).isNegative ? .one : units)
    return .average(inquiry.scope, total: total, each: each, per: unit)
  }

  private func overview(_ all: Inquiry) throws -> ReportOutcome {
    let period = all.scope.period == .always ? Period(calendarSpan(.month)) : all.scope.period
    return .overview(
      today: try all.during(Period(today...today)).tally(),
      month: try all.during(period).breakdown(by: .grouping(.category)),
      try balance(with: nil, in: all.scope.group, of: owings(in: all.scope.group)))
  }
}
