import ExpenseActions
import ExpenseModel
import Grammars

/// The names of a breakdown's parts.
struct ChartLabels {
  let voice: Voice

  /// For a sentence: "March 2026", "the week of 2 March".
  func spoken(_ key: Breakdown.Key, on axis: Breakdown.Axis) -> String { label(key, on: axis, isShort: false) }

  /// For a chart's rows: "Mar 2026", "Mon  2 Mar".
  func short(_ key: Breakdown.Key, on axis: Breakdown.Axis) -> String { label(key, on: axis, isShort: true) }

  private func label(_ key: Breakdown.Key, on axis: Breakdown.Axis, isShort: Bool) -> String {
    switch key {
    case .name("") where axis == .grouping(.account): Say.noAccount
    case .name(""): axis == .grouping(.group) ? Say.personal : Say.uncategorised
    case .name(let name): name
    case .days(let period): label(period, isShort: isShort)
    }
  }

  private func label(_ period: Period, isShort: Bool) -> String {
    func month(_ day: Day) -> String { isShort ? abbreviated(voice.monthName(day.month)) : voice.monthName(day.month) }
    guard let from = period.from, let to = period.to else { return "" }
    switch period.months {
    case 12: return String(from.year)
    case 1: return "\(month(from)) \(from.year)"
    case .some: return "\(month(from))-\(month(to)) \(from.year)"
    case nil where !isShort: return from == to ? voice.date(from) : Say.weekOf(day: voice.date(from))
    case nil:
      let weekday = from == to ? abbreviated(voice.weekdayName(from)) + " " : ""
      let padding = from.day < 10 ? " " : ""
      let day = Say.dayFirst(day: from.day, month: month(from))
      return [weekday, padding, day, voice.yearUnlessThis(from.year)].joined()
    }
  }

  private func abbreviated(_ name: String) -> String { String(name.prefix(3)) }
}
