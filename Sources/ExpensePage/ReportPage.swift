import ExpenseModel
import Grammars

/// A report as one web page that needs no other file, and runs no script.
package struct ReportPage {
  package let roster: Roster
  package let region: Region
  package let today: Day
  package let spent: Tally
  package let earned: Tally

  package var period = Period.always
  package var group: Identifier?
  /// The totals count every member's share, and not the user's alone.
  package var isWhole = false
  /// An empty name is what has no category.
  package var categories: [(name: String, spent: Tally)] = []
  package var timeline: [(period: Period, spent: Tally)] = []
  /// What each member of the group paid.
  package var paid: [(person: Identifier, amounts: [Money])] = []
  /// What it cost each of them.
  package var costs: [(person: Identifier, amounts: [Money])] = []
  package var statements: [PersonalStatement] = []
  /// The payments that would settle the group.
  package var payments: [(from: Identifier, to: Identifier, amount: Money)] = []
  /// The entries to list, out of `entryCount` in all.
  package var entries: [Entry] = []
  package var entryCount = 0
  package var rates = RateTable()

  package init(roster: Roster, region: Region, today: Day, spent: Tally, earned: Tally) {
    self.roster = roster
    self.region = region
    self.today = today
    self.spent = spent
    self.earned = earned
  }

  /// The whole HTML document.
  package var text: String {
    let words = PageWords(roster: roster, moneyStyle: MoneyStyle(region))
    let charts = PageCharts(page: self, words: words)
    let tables = PageTables(page: self, words: words)
    let title = title(words)
    let head = HTML("head", [PageStyle.settings, HTML("title", text: title), HTML("style", [PageStyle.sheet])])
    var body = [HTML("h1", text: title), HTML("p", class: "dim", text: subtitle(words))]
    body.append(charts.totals)
    body += charts.categoryBars
    body += charts.timelineColumns
    body += tables.debts
    body += tables.entries
    body += PageStatements(statements: statements, words: words).section
    let opening = HTML(markup: "<!doctype html>\n<html lang=\"en\">")
    return HTML(joining: [opening, head, HTML("body", body), HTML(markup: "</html>\n")]).text
  }

  private func title(_ words: PageWords) -> String {
    let parts = [roster.group(group)?.name, words.heading(for: period)].compactMap { $0 }
    return parts.isEmpty ? Say.pageTitle : parts.joined(separator: ", ")
  }

  private func subtitle(_ words: PageWords) -> String {
    var sentences = [isWhole ? Say.pageWhole : Say.pageOwn, Say.pageMade(day: words.date(today))]
    let unconverted = spent.unconverted.map(\.currency.code).joined(separator: ", ")
    if !unconverted.isEmpty { sentences.append(Say.pageUnconverted(codes: unconverted)) }
    if spent.isEarly { sentences.append(Say.earliestRate) }
    return sentences.joined(separator: " ")
  }
}
