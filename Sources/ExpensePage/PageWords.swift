import ExpenseModel
import Grammars

/// Names, amounts and days as a page writes them. It is read later and by others, so it never says "you" or "today".
struct PageWords {
  let roster: Roster
  let moneyStyle: MoneyStyle

  func money(_ amounts: [Money]) -> String {
    amounts.isEmpty ? Say.nothing : amounts.map(moneyStyle.text).joined(separator: " + ")
  }

  func name(_ person: Identifier) -> String {
    if roster.isKitty(person) { return Say.theKitty }
    guard let name = roster.person(person)?.name, !name.isEmpty else { return Say.me }
    return name
  }

  func names(_ people: [Identifier]) -> String { people.map(name).joined(separator: ", ") }

  func title(of entry: Entry) -> String {
    guard entry.kind == .transfer else { return entry.description }
    return Say.pageTransfer(from: names(entry.paid.people), to: names(entry.owed.people))
  }

  /// "3 Mar 2026".
  func date(_ day: Day) -> String {
    Say.dayFirst(day: day.day, month: String(monthName(day).prefix(3))) + " \(day.year)"
  }

  /// The days of a whole report; nil if they have no end.
  func heading(for period: Period) -> String? {
    guard let to = period.to else { return nil }
    guard let from = period.from else { return Say.untilDay(day: date(to)) }
    return period.months == 1 ? month(from) : Say.pageDays(from: date(from), to: date(to))
  }

  /// The year, month or day that a column stands for.
  func label(for period: Period) -> String {
    guard let from = period.from else { return "" }
    switch period.months {
    case 12: return String(from.year)
    case 1: return month(from)
    default: return date(from)
    }
  }

  private func monthName(_ day: Day) -> Substring { Say.months.split(separator: " ")[day.month - 1] }
  private func month(_ day: Day) -> String { "\(monthName(day)) \(day.year)" }
}
