import ExpenseModel
import ExpensePage
import ExpenseStore

/// Gathers the figures of a period or a group, and has them written as one web page.
struct PageReport {
  private static let entryLimit = 1000
  private static let statementLimit = 50

  let turn: Turn

  func write(_ asked: Inquiry, to typed: String) throws -> ReportOutcome {
    let path = turn.surroundings.path(typed: typed)
    guard ["html", "htm"].contains(path.fileEnding.lowercased()) else { throw Refusal.notAPage(path) }
    try turn.confirmReplacing(path)
    // A group's report is for all its members, so it counts whole amounts and no one's own share.
    var inquiry = asked
    inquiry.scope.isWhole = asked.scope.group != nil
    let period = inquiry.scope.period
    let days = Period(from: try inquiry.firstDay(), to: period.to ?? turn.today).length ?? 0
    let group = inquiry.scope.group
    let target = inquiry.scope.currency
    var page = ReportPage(
      roster: try turn.roster,
      region: turn.surroundings.moneyRegion,
      today: turn.today,
      categories: try inquiry.breakdown(by: .grouping(.category)),
      timeline: try inquiry.breakdown(by: .time(ReportPage.columnUnit(forDays: days))),
      summary: try group.map { try turn.debts.summary(of: $0, during: period, in: target) },
      entries: try turn.books.entries(inquiry.filter, .newestFirst, limit: Self.entryLimit).reversed(),
      entryCount: try turn.books.count(inquiry.filter),
      rates: inquiry.rates)
    if let group, try !turn.roster.isJoint(group) {
      page.statements = try turn.roster.allMembers(of: group).prefix(Self.statementLimit)
        .map { try turn.debts.statement(of: $0, in: group, convertedTo: target) }
        .filter { !$0.lines.isEmpty }
    }
    try turn.perform(.file(.writePage(page.text, to: path)))
    return .page(path: path, count: page.entryCount)
  }
}
