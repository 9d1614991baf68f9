import ExpenseModel
import ExpensePage
import IntentParser

extension ReportPage {
  /// About three years.
  private static let daysShownByMonth = 1100

  /// What one column of the timeline covers.
  static func columnUnit(forDays days: Int) -> TimeUnit {
    switch days {
    case ...Inquiry.daysShownSingly: .day
    case ...daysShownByMonth: .month
    default: .year
    }
  }

  /// Hands a report's figures to the page as plain values.
  init(
    roster: Roster, region: Region, today: Day, categories: Breakdown, timeline: Breakdown, summary: Summary?,
    entries: [Entry], entryCount: Int, rates: RateTable
  ) {
    self.init(
      roster: roster, region: region, today: today, spent: categories.total.spent, earned: categories.total.earned)
    period = categories.scope.period
    group = categories.scope.group
    isWhole = categories.scope.isWhole
    for case (.name(let name), let flow) in categories.parts { self.categories.append((name, flow.spent)) }
    for case (.days(let period), let flow) in timeline.parts { self.timeline.append((period, flow.spent)) }
    if let summary {
      paid = summary.paid
      costs = summary.costs
      payments = summary.balance.owings.map { ($0.from, $0.to, $0.amount) }
    }
    self.entries = entries
    self.entryCount = entryCount
    self.rates = rates
  }
}
