import ExpenseModel
import Grammars

/// A page's totals, and its spending by category and over time.
struct PageCharts {
  let page: ReportPage
  let words: PageWords

  var totals: HTML {
    var cards = [card(Say.spentHeading, page.spent)]
    if page.earned.count > 0 {
      cards.append(card(Say.earnedHeading, page.earned))
      cards.append(card(Say.leftHeading, page.earned.adding(page.spent, sign: -1)))
    }
    return HTML("div", class: "figures", cards)
  }

  var categoryBars: [HTML] {
    let categories = page.categories.filter { $0.spent.count > 0 }
    let largest = categories.map(\.spent.worth).max() ?? 0
    let rows = categories.map { name, spent in
      let label = HTML("td", text: name.isEmpty ? Say.uncategorised : name)
      let bar = HTML("div", class: "bar", percent: percent(spent.worth, of: largest), [])
      let amount = HTML("td", class: "money", text: words.money(spent.converted))
      return HTML("tr", [label, HTML("td", class: "track", [bar]), amount])
    }
    return HTML.section(Say.pageCategories, rows: rows)
  }

  var timelineColumns: [HTML] {
    let timeline = page.timeline
    guard let first = timeline.first, let last = timeline.last,
      let peak = timeline.max(by: { $0.spent.worth < $1.spent.worth }), peak.spent.worth > 0
    else { return [] }
    let columns = timeline.map { HTML("div", percent: percent($0.spent.worth, of: peak.spent.worth), []) }
    let ends = [first.period, last.period].map { HTML("span", text: words.label(for: $0)) }
    let caption = Say.pagePeak(amount: words.money(peak.spent.converted), when: words.label(for: peak.period))
    let parts = [
      HTML("h2", text: Say.pageTimeline),
      HTML("div", class: "columns", columns),
      HTML("div", class: "ends dim", ends),
      HTML("figcaption", class: "dim", text: caption),
    ]
    return [HTML("figure", parts)]
  }

  private func card(_ heading: String, _ total: Tally) -> HTML {
    HTML("div", [HTML("span", class: "dim", text: heading), HTML("strong", text: words.money(total.converted))])
  }

  /// Any spending at all gets a bar that can be seen.
  private func percent(_ minor: Int, of largest: Int) -> Int {
    minor <= 0 ? 0 : max(1, Int(Int128(minor) * 100 / Int128(largest)))
  }
}
