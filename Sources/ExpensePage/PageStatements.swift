import ExpenseModel
import Grammars

/// Each member's statement, folded away under their name and what is left to settle.
struct PageStatements {
  let statements: [PersonalStatement]
  let words: PageWords

  var section: [HTML] { statements.isEmpty ? [] : [HTML("h2", text: Say.pageStatements)] + statements.map(statement) }

  private func statement(_ statement: PersonalStatement) -> HTML {
    let payments = statement.left.map {
      Say.summaryPays(debtor: words.name($0.from), creditor: words.name($0.to), amount: words.money([$0.amount]))
    }
    let left = payments.isEmpty ? Say.statementClear : payments.joined(separator: ", ")
    let heading = HTML("summary", [HTML(words.name(statement.person)), HTML("small", class: "dim", text: left)])
    var rows = [row("", "", Say.pagePaidColumn, Say.pageShareColumn)]
    if statement.unlisted > 0 { rows.append(row("", Say.statementUnlisted(count: statement.unlisted), "", "")) }
    for line in statement.lines where line.entry.kind != .transfer {
      let title = words.title(of: line.entry)
      let thing = line.entry.kind == .refund ? Say.statementRefund(thing: title) : title
      rows.append(row(words.date(line.entry.day), thing, cell(line.paid), cell(line.share)))
    }
    rows.append(row("", Say.pageInAll, words.money(statement.paid), words.money(statement.share)))
    for line in statement.lines where line.entry.kind == .transfer {
      let handed = Money(line.paid.minor - line.share.minor, line.paid.currency)
      rows.append(row(words.date(line.entry.day), words.title(of: line.entry), cell(handed), ""))
    }
    return HTML("details", [heading, HTML("table", rows)])
  }

  private func cell(_ money: Money) -> String { money.minor == 0 ? "" : words.money([money]) }

  private func row(_ day: String, _ title: String, _ paid: String, _ share: String) -> HTML {
    let figures = [paid, share].map { HTML("td", class: "money", text: $0) }
    return HTML("tr", [HTML("td", class: "day dim", text: day), HTML("td", text: title)] + figures)
  }
}
