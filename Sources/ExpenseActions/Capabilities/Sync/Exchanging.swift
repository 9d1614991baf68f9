import ExpenseModel
import ExpenseStore
import IntentParser

/// Exchanges changes with the shared folders, and works out what they mean for the user.
struct Exchanging {
  let turn: Turn

  /// In the first exchange with a folder all of it is new, so none of it is news.
  func exchange(
    thoroughly: Bool = false, after earlier: SyncReport = SyncReport(), isFirst: Bool = false
  ) throws -> SyncNews {
    var report = try turn.perform(.sync(.exchange(thoroughly: thoroughly, after: earlier))).syncReport ?? earlier
    if isFirst {
      report.news = []
      report.moreNews = 0
      report.newcomers = []
      report.clashes = []
      report.lookalikes = []
    }
    return try news(of: report)
  }

  /// Drops what turned out to be no news.
  private func news(of report: SyncReport) throws -> SyncNews {
    let roster = try turn.roster
    var news = SyncNews(report: report, roster: roster)
    news.report.news.removeAll { $0.before?.renaming(roster.canonical) == $0.after }
    news.report.newcomers.removeAll { roster.memberships(of: roster.canonical($0.person), in: $0.group).count != 1 }
    let told = news.report.news.prefix(SyncNews.limit).compactMap(\.after)
    news.budget = try told.map(turn.limits.note).last { !$0.limits.isEmpty }
    let moved = news.report.news.filter { $0.before?.effects != $0.after?.effects }
    for group in moved.compactMap({ ($0.after ?? $0.before)?.group }).uniqued {
      for plan in try turn.books.plans(in: group) {
        var net = 0
        for debt in plan.debts where debt.to == roster.user { net += debt.minor }
        for debt in plan.debts where debt.from == roster.user { net -= debt.minor }
        if net != 0 { news.standing.append((group, Money(net, plan.currency))) }
      }
    }
    return news
  }
}
