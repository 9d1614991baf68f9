import ExpenseActions
import ExpenseModel
import Grammars

/// Schedules, the bills that they bring, and what they posted.
struct ScheduleText {
  let voice: Voice

  /// More bills than this are shown as a table.
  private static let billsInSentence = 2
  /// More postings than this are only counted.
  private static let namedPostings = 4

  /// "rent €900.00 in Flat every month on the 1st, paid by Ben".
  func terms(_ schedule: Schedule) -> String { terms(Bill(schedule: schedule, day: nil)) }

  private func terms(_ bill: Bill) -> String {
    let schedule = bill.schedule
    let sample = sample(of: schedule, on: bill.day ?? voice.today)
    var words = [title(schedule, recipients: sample?.owed.people ?? [])]
    if let group = schedule.scope { words.append(voice.inGroup(group)) }
    words.append(RecurrenceText(voice: voice).days(schedule.recurrence))
    if let last = schedule.until { words.append(Say.untilDay(day: voice.date(last))) }
    return adding(partiesOf: sample, to: words.joined(separator: " "))
  }

  func scheduled(_ bill: Bill, posted entries: [Entry], _ step: ScheduleStep) -> Passage {
    let isUneven = !bill.schedule.split.isEven && step == .changed
    let opening = (step == .changed ? Say.scheduleNow : Say.scheduled)(isUneven ? listed(bill) : terms(bill))
    let replaced = step == .replaced ? Say.scheduleReplaced : nil
    return Passage(opening, replaced, entries.isEmpty ? nil : posted(entries), next(bill), changes(to: bill.schedule))
  }

  private func sample(of schedule: Schedule, on day: Day) -> Entry? {
    try? schedule.entry(on: day, minor: schedule.minor ?? Schedule.placeholderMinor).renaming(voice.roster.canonical)
  }

  /// "From 1 June: €950.00, paid by Anna."
  private func changes(to schedule: Schedule, namingShare: Bool = false) -> String? {
    schedule.changes.map(\.from).uniqued.map { first in
      let day = schedule.recurrence.next(from: first)
      let terms = schedule.terms(on: day, in: voice.roster) ?? schedule.changed(upTo: day)
      let text = adding(partiesOf: sample(of: terms, on: day), to: amount(terms))
      let isShown = namingShare || !terms.split.isEven
      return Say.laterTerms(day: voice.date(day), terms: isShown ? adding(shareOf: terms, on: day, to: text) : text)
    }.joined(separator: " ").nilIfEmpty
  }

  func dueDay(_ bill: Bill) -> String { bill.day.map(voice.when) ?? "" }

  func next(_ bill: Bill) -> String {
    if bill.isBlocked { return Say.scheduleBlocked }
    if bill.schedule.isPaused { return Say.schedulePaused }
    guard let day = bill.day else { return Say.scheduleOver }
    return Say.scheduleNext(day: voice.when(day))
  }

  func listing(_ bills: [Bill]) -> Passage {
    guard let first = bills.first else { return Passage(Say.noSchedules) }
    guard bills.count > 1 else {
      return Passage(listed(first).sentenceCased + ".", next(first), changes(to: first.schedule, namingShare: true))
    }
    var table = Table(.left, .shrinking)
    for bill in bills {
      table.add(Line(state(bill), .dim), Line(listed(bill).sentenceCased))
      if let later = changes(to: bill.schedule, namingShare: true) { table.add("", Line(later, .dim)) }
    }
    return Passage(
      said: Say.schedulesAre(schedules: voice.list(bills.map(brief))), shown: table.lines(on: voice.screen))
  }

  private func listed(_ bill: Bill) -> String {
    adding(shareOf: bill.schedule, on: bill.day ?? voice.today, to: terms(bill))
  }

  private func adding(shareOf schedule: Schedule, on day: Day, to text: String) -> String {
    guard schedule.minor != nil, schedule.purpose == .expense, let group = schedule.scope, !voice.roster.isJoint(group),
      let entry = sample(of: schedule, on: day)
    else { return text }
    guard schedule.split.isEven else { return text + ": " + SharesText(voice: voice).byName(entry) }
    let share = Money(entry.owed.minor(of: voice.roster.user), entry.amount.currency)
    return Say.withYourShare(text: text, amount: voice.plain(share))
  }

  func due(_ bills: [Bill], until: Day?) -> Passage {
    guard !bills.isEmpty else { return Passage(Say.nothingDueUntil(day: voice.date(until ?? voice.today))) }
    let said = Say.billsDue(bills: voice.list(bills.map(brief)))
    guard bills.count > Self.billsInSentence else { return Passage(said) }
    var table = Table(.left, .shrinking, .right, .shrinking)
    for bill in bills {
      let day = bill.day ?? voice.today
      let tint: Line.Tint = day <= voice.today ? .yellow : .dim
      let amount = bill.schedule.amount.map(voice.money) ?? Say.varies
      let group = bill.schedule.scope.map(voice.groupName) ?? ""
      table.add(Line(voice.date(day), tint), Line(bill.schedule.name), Line(amount), Line(group, .dim))
    }
    return Passage(said: said, shown: table.lines(on: voice.screen))
  }

  func posted(_ entries: [Entry]) -> String {
    guard let first = entries.first else { return Say.billsNoneWaiting }
    if entries.count > Self.namedPostings {
      return Say.billsPostedMany(count: entries.count, day: voice.date(first.day))
    }
    return Say.billsPosted(entries: entries.map(posting).joined(separator: "; "))
  }

  /// A schedule's name says what it is, so pay needs no "income" before it.
  private func posting(_ entry: Entry) -> String {
    guard entry.kind == .income, !entry.description.isEmpty else { return voice.describe(entry) }
    let title = voice.excerpt(entry.description) + " " + voice.money(entry.amount)
    return adding(partiesOf: entry, to: voice.placing(entry, called: title))
  }

  private func adding(partiesOf entry: Entry?, to text: String) -> String {
    guard let parties = entry.flatMap(voice.parties) else { return text }
    return text + ", " + parties
  }

  private func title(_ schedule: Schedule, recipients: [Identifier]) -> String {
    let route = voice.route(of: schedule.links)
    if schedule.entryKind == .transfer, recipients == [schedule.payer], !route.isEmpty {
      return amount(schedule) + " " + route
    }
    guard schedule.purpose == .transfer else {
      let account = voice.roster.account(schedule.links[.on]?.target).map { "(\($0.name))" }
      return [voice.excerpt(schedule.name), amount(schedule), account].compactMap { $0 }.joined(separator: " ")
    }
    let payer = voice.name(voice.roster.canonical(schedule.payer))
    return Say.scheduleTransfer(from: payer, to: voice.names(recipients), amount: amount(schedule))
  }

  private func amount(_ schedule: Schedule) -> String { schedule.amount.map(voice.money) ?? Say.scheduleVaries }

  private func state(_ bill: Bill) -> String {
    if bill.isBlocked { return Say.scheduleCellBlocked }
    if bill.schedule.isPaused { return Say.scheduleCellPaused }
    return bill.day.map { voice.date($0) } ?? Say.scheduleCellOver
  }

  private func brief(_ bill: Bill) -> String {
    var words = [voice.excerpt(bill.schedule.name), amount(bill.schedule)]
    if let day = bill.day { words.append(voice.when(day)) }
    return words.joined(separator: " ")
  }
}
