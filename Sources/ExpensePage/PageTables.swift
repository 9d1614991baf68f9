import ExpenseModel
import Grammars

/// A page's lists: who paid, who is to pay, and the entries.
struct PageTables {
  let page: ReportPage
  let words: PageWords

  var debts: [HTML] {
    let paid = page.paid.map { row(words.name($0.person), $0.amounts) }
    let payments = page.payments.map {
      row(Say.pagePays(debtor: words.name($0.from), creditor: words.name($0.to)), [$0.amount])
    }
    let costs = page.costs.map { row(words.name($0.person), $0.amounts) }
    return HTML.section(Say.pagePaid, rows: paid) + HTML.section(Say.pageCosts, rows: costs)
      + HTML.section(Say.pageToSettle, rows: payments)
  }

  var entries: [HTML] {
    let shown = page.entries.count
    let heading = page.entryCount > shown ? Say.pageSomeEntries(shown: shown, count: page.entryCount) : Say.pageEntries
    return HTML.section(heading, rows: page.entries.map(row))
  }

  private func row(_ text: String, _ amounts: [Money]) -> HTML {
    HTML("tr", [HTML("td", text: text), HTML("td", class: "money", text: words.money(amounts))])
  }

  private func row(for entry: Entry) -> HTML {
    let day = HTML("td", class: "day dim", text: words.date(entry.day))
    let about = HTML("td", [HTML(words.title(of: entry)), HTML("small", class: "dim", text: remarks(on: entry))])
    return HTML("tr", [day, about, amountCell(of: entry)])
  }

  private func remarks(on entry: Entry) -> String {
    guard entry.kind != .transfer else { return entry.category ?? "" }
    let user = page.roster.user
    var remarks: [String] = []
    if let category = entry.category { remarks.append(category) }
    if page.isWhole || entry.paid.people != [user] {
      remarks.append(Say.paidBy(people: words.names(entry.paid.people)))
    }
    let own = Money(entry.owed.minor(of: user), entry.amount.currency)
    if !page.isWhole, own != entry.amount { remarks.append(Say.ownShare(amount: words.money([own]))) }
    return remarks.joined(separator: ", ")
  }

  /// The amount, over its value in the report's currency if that is another.
  private func amountCell(of entry: Entry) -> HTML {
    let isIncoming = entry.kind == .income || entry.kind == .refund
    let sign = isIncoming ? "+" : ""
    var content = [HTML(sign + words.money([entry.amount]))]
    if let target = page.spent.target, let value = page.rates.value(of: entry, in: target)?.money, value != entry.amount
    {
      content.append(HTML("small", class: "dim", text: words.money([value])))
    }
    return HTML("td", class: isIncoming ? "money in" : "money", content)
  }
}
