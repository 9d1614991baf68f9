import ExpenseModel
import ExpensePage
import Grammars

/// A report as one web page that needs no other file, and runs no script.
struct ReportPage {
  let roster: Roster
  let region: Region
  let today: Day
  let categories: Breakdown
  let timeline: Breakdown
  let summary: Summary?
  let entries: [Entry]
  let entryCount: Int
  let rates: RateTable

  var document: HTML {
    let head = HTML("head", [Self.settings, HTML("title", text: title), HTML("style", [Self.style])])
    let sections = [figures, bars, columns, debts, list].flatMap { $0 }
    let body = HTML("body", [HTML("h1", text: title), HTML("p", class: "dim", text: subtitle)] + sections)
    return HTML(joining: [HTML(markup: "<!doctype html>\n<html lang=\"en\">"), head, body, HTML(markup: "</html>\n")])
  }

  private var scope: Scope { categories.scope }

  private var title: String {
    let days =
      switch (scope.period.from, scope.period.to) {
      case (let from?, _?) where scope.period.months == 1: month(from)
      case (let from?, let to?): Say.pageDays(from: date(from), to: date(to))
      default: scope.period.to.map { Say.untilDay(day: date($0)) }
      } as String?
    let parts = [roster.group(scope.group)?.name, days].compactMap { $0 }
    return parts.isEmpty ? Say.pageTitle : parts.joined(separator: ", ")
  }

  private var subtitle: String {
    let missing = categories.total.spent.unconverted.map(\.currency.code).joined(separator: ", ")
    return [
      scope.isWhole ? Say.pageWhole : Say.pageOwn, Say.pageMade(day: date(today)),
      missing.isEmpty ? nil : Say.pageUnconverted(codes: missing),
      categories.total.spent.isEarly ? Say.earliestRate : nil,
    ].compactMap { $0 }.joined(separator: " ")
  }

  private var figures: [HTML] {
    let total = categories.total
    let all = [(Say.spentHeading, total.spent), (Say.earnedHeading, total.earned), (Say.leftHeading, total.leftover)]
    let cards = all.prefix(total.earned.count > 0 ? 3 : 1).map {
      HTML("div", [HTML("span", class: "dim", text: $0), HTML("strong", text: money($1.converted))])
    }
    return [HTML("div", class: "figures", cards)]
  }

  private var bars: [HTML] {
    let parts = categories.parts.filter { $0.flow.spent.count > 0 }
    let largest = parts.map(\.flow.spent.worth).max() ?? 0
    let rows = parts.map { key, flow in
      let bar = HTML("div", class: "bar", percent: percent(flow.spent.worth, of: largest), [])
      return HTML(
        "tr",
        [
          HTML("td", text: label(key)), HTML("td", class: "track", [bar]),
          HTML("td", class: "money", text: money(flow.spent.converted)),
        ])
    }
    return section(Say.pageCategories, rows: rows)
  }

  private var columns: [HTML] {
    guard let peak = timeline.parts.max(by: { $0.flow.spent.worth < $1.flow.spent.worth }), peak.flow.spent.worth > 0
    else { return [] }
    let drawn = timeline.parts.map {
      HTML("div", percent: percent($0.flow.spent.worth, of: peak.flow.spent.worth), [])
    }
    let ends = [timeline.parts[0], timeline.parts[timeline.parts.count - 1]].map { HTML("span", text: label($0.key)) }
    let caption = Say.pagePeak(amount: money(peak.flow.spent.converted), when: label(peak.key))
    return [
      HTML(
        "figure",
        [
          HTML("h2", text: Say.pageTimeline), HTML("div", class: "columns", drawn),
          HTML("div", class: "ends dim", ends),
          HTML("figcaption", class: "dim", text: caption),
        ])
    ]
  }

  private var debts: [HTML] {
    guard let summary else { return [] }
    func row(_ text: String, _ amounts: [Money]) -> HTML {
      HTML("tr", [HTML("td", text: text), HTML("td", class: "money", text: money(amounts))])
    }
    let payments = summary.owings.map { row(Say.pagePays(debtor: name($0.from), creditor: name($0.to)), [$0.amount]) }
    return section(Say.pagePaid, rows: summary.paid.map { row(name($0.person), $0.amounts) })
      + section(Say.pageToSettle, rows: payments)
  }

  private var list: [HTML] {
    let rows = entries.map { entry in
      let payers = entry.paid.people.map(name).joined(separator: ", ")
      let title =
        entry.kind == .transfer
        ? Say.pageTransfer(from: payers, to: entry.owed.people.map(name).joined(separator: ", ")) : entry.description
      let own = Money(entry.owed.minor(of: roster.user), entry.amount.currency)
      let isCost = entry.kind != .transfer
      let remarks = [
        entry.category,
        isCost && (scope.isWhole || entry.paid.people != [roster.user]) ? Say.paidBy(people: payers) : nil,
        isCost && !scope.isWhole && own != entry.amount ? Say.ownShare(amount: money([own])) : nil,
      ]
      let value = categories.total.spent.target.flatMap { rates.value(of: entry, in: $0) }?.money
      let isIncoming = entry.kind == .income || entry.kind == .refund
      let amount = HTML((isIncoming ? "+" : "") + money([entry.amount]))
      let beside = value.flatMap { $0 == entry.amount ? nil : HTML("small", class: "dim", text: money([$0])) }
      return HTML(
        "tr",
        [
          HTML("td", class: "day dim", text: date(entry.day)),
          HTML(
            "td", [HTML(title), HTML("small", class: "dim", text: remarks.compactMap { $0 }.joined(separator: ", "))]),
          HTML("td", class: isIncoming ? "money in" : "money", [amount] + (beside.map { [$0] } ?? [])),
        ])
    }
    let isCut = entryCount > entries.count
    return section(isCut ? Say.pageSomeEntries(shown: entries.count, count: entryCount) : Say.pageEntries, rows: rows)
  }

  private func section(_ heading: String, rows: [HTML]) -> [HTML] {
    rows.isEmpty ? [] : [HTML("h2", text: heading), HTML("table", rows)]
  }

  private func percent(_ minor: Int, of largest: Int) -> Int {
    minor <= 0 ? 0 : max(1, Int(Int128(minor) * 100 / Int128(largest)))
  }

  private func money(_ amounts: [Money]) -> String {
    amounts.isEmpty ? Say.nothing : amounts.map(MoneyStyle(region).text).joined(separator: " + ")
  }

  private func name(_ person: Identifier) -> String {
    roster.person(person).flatMap { $0.name.isEmpty ? nil : $0.name } ?? Say.me
  }

  private func monthName(_ day: Day) -> Substring { Say.months.split(separator: " ")[day.parts.month - 1] }
  private func month(_ day: Day) -> String { "\(monthName(day)) \(day.parts.year)" }

  private func date(_ day: Day) -> String {
    Say.dayFirst(day: day.parts.day, month: String(monthName(day).prefix(3))) + " \(day.parts.year)"
  }

  private func label(_ key: Breakdown.Key) -> String {
    switch key {
    case .name(let name): name.isEmpty ? Say.uncategorised : name
    case .days(let period):
      period.from.map { period.months == 12 ? String($0.parts.year) : period.months == 1 ? month($0) : date($0) } ?? ""
    }
  }
}
