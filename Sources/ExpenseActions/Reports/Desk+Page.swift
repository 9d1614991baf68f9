import ExpenseModel
import ExpensePage
import ExpenseStore
import IntentParser
import Platform

extension Desk {
  private static let pageEntryLimit = 1000

  /// Writes the report on a period or a group as one page.
  func writePage(_ asked: Inquiry, to typed: String) throws -> ReportOutcome {
    let path = surroundings.path(typed: typed)
    guard ["html", "htm"].contains(path.fileEnding.lowercased()) else { throw Refusal.notAPage(path) }
    if Files.exists(path) {
      guard Files.size(path) != nil else { throw Refusal.file(.notAFile(path)) }
      try confirm(.replacement, asking: .file(.replace(path)))
    }
    // A group's report is for all its members, so it counts whole amounts and no one's own share.
    var inquiry = asked
    inquiry.scope.isWhole = asked.scope.group != nil
    let first = try inquiry.scope.period.from ?? books.entries(inquiry.filter, .oldestFirst, limit: 1).first?.day
    let days = Period(from: first, to: inquiry.scope.period.to ?? today).length ?? 0
    let page = ReportPage(
      roster: try roster, region: surroundings.moneyRegion, today: today,
      categories: try inquiry.breakdown(by: .grouping(.category)),
      timeline: try inquiry.breakdown(by: .time(ReportPage.columnUnit(forDays: days))),
      summary: try inquiry.scope.group.map { try summary(of: $0, during: inquiry.scope.period) },
      entries: try books.entries(inquiry.filter, .newestFirst, limit: Self.pageEntryLimit).reversed(),
      entryCount: try books.count(inquiry.filter), rates: inquiry.rates)
    if !surroundings.isDryRun { try Files.stream(to: Files.resolved(path) ?? path) { try $0(page.text) } }
    return .page(path: path, count: page.entryCount)
  }
}
