import ExpenseModel
import ExpenseStore
import IntentParser

/// Finds the scheduled bill that a spoken entry may be.
struct BillMatcher {
  struct Match {
    let schedule: Schedule
    let bill: Bill
    let day: Day
    /// The entry that already stands for the bill.
    let entry: Entry?
    var isSure: Bool
  }

  /// A payment further than this from any due day is for no bill.
  private static let daysFromDue = 45
  /// One within this part of the gap between two bills is surely for the nearer.
  private static let partsOfGap = 6

  let context: TurnContext

  func match(_ details: EntryDetails) throws -> Match? {
    guard details.kind != .debt, details.entryKind == .expense || details.entryKind == .income else { return nil }
    let words = Words(details.wording.description).essential
    let matches = try candidates(for: details, words: words).compactMap { schedule in
      try match(details, with: schedule, isNamed: !words.all.isEmpty)
    }
    let sure = matches.filter(\.isSure)
    if sure.count == 1 { return sure[0] }
    func distance(_ match: Match) -> Int { abs(match.day.distance(to: context.today)) }
    var nearest = (sure.isEmpty ? matches : sure).min { distance($0) < distance($1) }
    nearest?.isSure = false
    return nearest
  }

  private func candidates(for details: EntryDetails, words: Words) throws -> [Schedule] {
    let roster = try context.roster
    let group = details.group.flatMap(roster.group)?.id
    let earner = details.payers.first.flatMap { roster.candidates(for: $0).first } ?? roster.user
    let books = context.books
    let near = try words.all.isEmpty ? books.all(Schedule.self) : books.records(Schedule.self, near: words.everyForm)
    return near.filter { schedule in
      let isInScope = details.isPersonal ? schedule.scope == nil : group == nil || schedule.scope == group
      guard isInScope, schedule.entryKind == details.entryKind, schedule.purpose != .saving, !schedule.isPaused
      else { return false }
      if details.entryKind == .income, roster.canonical(schedule.payer) != earner { return false }
      guard words.all.isEmpty else { return Words(folded: schedule.words).mention(words) }
      // A bare amount can only be pay, or a bill that waits for one.
      return details.entryKind == .income || (schedule.minor == nil && details.amount != nil)
    }
  }

  private func match(_ details: EntryDetails, with schedule: Schedule, isNamed: Bool) throws -> Match? {
    let paid = try context.days.ofEntry(details.date)
    let overdue = try overdueDay(of: schedule, by: paid)
    let day = overdue ?? nearestDay(of: schedule.recurrence, to: paid)
    let distance = abs(day.distance(to: paid))
    guard overdue != nil || distance <= Self.daysFromDue, day <= schedule.until ?? day else { return nil }
    guard isNamed || overdue != nil || details.entryKind == .income else { return nil }

    let bill = try context.bills.bill(schedule, on: day)
    guard !bill.isBlocked else { return nil }
    let terms = bill.schedule
    let entry = try entry(standingFor: schedule, on: day)
    var isSure = true
    if let spoken = details.amount {
      let currency = try context.currencies.named(details.spokenCurrencies) ?? terms.currency
      let minor = try context.amounts.money(spoken, in: currency, isCostly: details.wording.isCostly).minor
      let isNearUsual = terms.minor.map { minor * 2 >= $0 && minor <= $0 * 2 } ?? true
      guard currency == terms.currency, isNearUsual else { return nil }
      let gap = schedule.recurrence.gap
      let isTimely = gap > 1 && (overdue != nil || distance <= gap / Self.partsOfGap)
      let isLike = terms.minor.map { $0 == minor } ?? (isNamed && entry == nil)
      isSure = isLike && isTimely
    }
    guard isSure || day >= schedule.from else { return nil }
    return Match(schedule: schedule, bill: bill, day: day, entry: entry, isSure: isSure)
  }

  /// The first day whose bill still waits for an amount.
  private func overdueDay(of schedule: Schedule, by paid: Day) throws -> Day? {
    guard !schedule.postsItself,
      let waiting = try context.bills.nextOpenDay(of: schedule, from: paid - BillResolver.daysOverdue)
    else { return nil }
    return waiting <= paid ? waiting : nil
  }

  private func nearestDay(of recurrence: Recurrence, to day: Day) -> Day {
    let before = recurrence.latest(upTo: day)
    let after = recurrence.next(from: day)
    return before.distance(to: day) <= day.distance(to: after) ? before : after
  }

  private func entry(standingFor schedule: Schedule, on day: Day) throws -> Entry? {
    let books = context.books
    if schedule.isClosed(day) || day < schedule.from {
      return try books.lastEntry(of: schedule.id, since: day - schedule.recurrence.gap / 2)
    }
    return try books.number(of: schedule.postingID(day)).flatMap(books.entry)
  }
}
