import ExpenseActions
import ExpenseModel
import Grammars

/// Puts names, amounts and days into words. Each capability extends it with its own replies.
struct Voice {
  let context: Reply.Context
  let screen: Screen
  let style: MoneyStyle
  /// The entry being spoken of, whose day and own rate convert its amounts.
  var subject: Entry?

  init(context: Reply.Context, screen: Screen) {
    self.context = context
    self.screen = screen
    style = MoneyStyle(context.moneyRegion)
  }

  var user: Identifier { context.roster.user }

  /// A person in a sentence that is spoken to the user.
  func name(_ person: Identifier) -> String { person == user ? Say.you : properName(person) }
  func names(_ people: [Identifier]) -> String { list(people.map(name)) }

  /// A person's own name, the user's too.
  func properName(_ person: Identifier) -> String {
    context.roster.person(person).flatMap { $0.name.isEmpty ? nil : $0.name }
      ?? (person == user ? Say.me : String(person.text.suffix(6)))
  }

  func groupName(_ group: Identifier) -> String { context.roster.group(group)?.name ?? "" }

  /// "a, b and c", with a long list cut short so that it can be read aloud.
  func list(_ items: [String], joinedBy join: (String, String) -> String = Say.bothOf) -> String {
    let items = items.count > 8 ? items.prefix(6) + [Say.andMore(count: items.count - 6)] : items
    guard let last = items.last, items.count > 1 else { return items.first ?? "" }
    return join(items.dropLast().joined(separator: ", "), last)
  }

  func either(_ items: [String]) -> String { list(items, joinedBy: Say.eitherOf) }
  func excerpt(_ text: String) -> String { text.count > 60 ? text.prefix(59) + "…" : text }

  /// A ratio as a short decimal, such as "12.5".
  func number(_ ratio: Ratio, places: Int = 2) -> String {
    let scale = (0..<places).reduce(1) { power, _ in power * 10 }
    guard let scaled = try? (ratio * Ratio(scale)).rounded() else { return ratio.text }
    let decimals = String(abs(scaled % scale).padded(to: places).reversed().drop { $0 == "0" }.reversed())
    return String(scaled / scale) + (decimals.isEmpty ? "" : "." + decimals)
  }

  // MARK: Days

  func monthName(_ month: Int) -> String { String(Say.months.split(separator: " ")[month - 1]) }
  func weekdayName(_ day: Day) -> String { String(Say.weekdays.split(separator: " ")[day.weekday - 1]) }
  func time(_ minuteOfDay: Int) -> String { (minuteOfDay / 60).padded(to: 2) + ":" + (minuteOfDay % 60).padded(to: 2) }

  /// "3 March", with the year if it is not this one.
  func date(_ day: Day, withYear: Bool = false) -> String {
    let (year, month, number) = day.parts
    let text =
      context.dateRegion.putsMonthFirst
      ? Say.monthFirst(month: monthName(month), day: number) : Say.dayFirst(day: number, month: monthName(month))
    return withYear || year != context.today.parts.year ? "\(text) \(year)" : text
  }

  /// "yesterday", or "on Monday 16 March".
  func when(_ day: Day) -> String {
    switch context.today.distance(to: day) {
    case 0: Say.today
    case -1: Say.yesterday
    case 1: Say.tomorrow
    case -7...7: Say.onDay(day: weekdayName(day) + " " + date(day))
    default: Say.onDay(day: date(day))
    }
  }

  /// "this week", "in January" or "since 10 March"; nil for all time.
  func when(_ period: Period) -> String? {
    let today = context.today
    guard let from = period.from else { return period.to.map { Say.untilDay(day: date($0)) } }
    guard let to = period.to else { return Say.sinceDay(day: date(from)) }
    let (year, month, _) = from.parts
    if from == to { return when(from) }
    if to == from + 6, from == today.startOfWeek { return Say.thisWeek }
    if to == from + 6, from == today.startOfWeek - 7 { return Say.lastWeek }
    if from == from.startOfMonth, to == from.endOfMonth {
      return from == today.startOfMonth
        ? Say.thisMonth : Say.inPeriod(name: monthName(month) + (year == today.parts.year ? "" : " \(year)"))
    }
    if from == Day(year: year, month: 1, day: 1), to == Day(year: year, month: 12, day: 31) {
      return year == today.parts.year ? Say.thisYear : Say.inPeriod(name: String(year))
    }
    return to == today ? Say.sinceDay(day: date(from)) : Say.betweenDays(from: date(from), to: date(to))
  }
}
