import ExpenseModel
import ExpenseStore
import IntentParser

/// What a phrase says about a limit: which one, how much, and how often.
struct LimitTerms {
  /// From this many whole units on, "twelve fifty" for a day or a week is small change rather than 1250.
  private static let smallChangeUnits = 10

  let context: TurnContext
  let intent: LimitIntent
  let name: String?

  init(context: TurnContext, intent: LimitIntent) {
    self.context = context
    self.intent = intent
    // Of several stretches of leftover words, one that names an expense is the name and the rest is chatter.
    let stretches = intent.details.wording.description?.split(separator: ", ").map(String.init) ?? []
    name = intent.name ?? stretches.first { context.parser.category(of: $0) != nil } ?? stretches.last
  }

  /// "from next month" says when, and not on which day it starts afresh.
  var startsInLaterPeriod: Bool {
    intent.start.map { $0.offset ?? 0 > 0 && $0.unit != .day && $0.day == nil && $0.weekday == nil } ?? false
  }

  var namesPeriod: Bool { intent.recurrence.isSpoken || intent.start != nil }

  /// The days that a question is about, unless they are the present ones.
  func pastPeriod() throws -> Period? {
    guard let period = try intent.period.map(context.periods.period) else { return nil }
    return period.contains(context.today) && period.months ?? 1 == 1 ? nil : period
  }

  /// The group that a new limit would belong to.
  func scope() throws -> Identifier? {
    let scope = try intent.details.isPersonal ? nil : context.names.groupInView(intent.details.group)
    if let scope, try context.roster.group(scope)?.isArchived == true { throw Refusal.archived(scope) }
    return scope
  }

  /// The limit that setting one of this name would replace.
  func sameLimit() throws -> Limit? {
    let scope = try scope()
    let name = name ?? ""
    let category = try context.categories.named(name)
    return try context.limits.all().filter { $0.scope == scope }.first { limit in
      Words(name).match(Words(folded: limit.words)) || (name.isEmpty && limit.coversEverything)
        || limit.name == category
    }
  }

  /// Nil if there is none, and one is to be set instead.
  func limitToChange() throws -> Limit? {
    if let same = try sameLimit() { return same }
    return try candidates(named: name).isEmpty ? nil : limit(named: name)
  }

  /// The limits that a name could mean. The open group's come before the user's own, and those before the rest.
  func candidates(named name: String?) throws -> [Limit] {
    var found = try context.limits.all(in: context.names.groupID(intent.details.group))
    if intent.details.isPersonal { found.removeAll { $0.scope != nil } }
    if let name { found = try context.limits.named(name, among: found) }
    for scope in [try context.books.openGroup(), nil] where found.contains(where: { $0.scope == scope }) {
      return found.filter { $0.scope == scope }
    }
    return found
  }

  func limit(named name: String?) throws -> Limit {
    let found = try candidates(named: name)
    guard !found.isEmpty else { throw Refusal.budget(.noSuchLimit(name)) }
    let choices = found.map { RecordChoice(id: $0.id, name: Words(folded: $0.words), group: $0.scope) }
    return found[try RecordChoice.pick(from: choices, answers: context.answers, asking: .whichLimit(found))]
  }

  func amount(usuallyIn usual: Currency?) throws -> Money {
    guard let spoken = intent.details.amount else { throw howMuch() }
    let currencies = context.currencies
    let currency = try currencies.named(intent.details.spokenCurrencies) ?? usual ?? currencies.namedOrHome()
    // "two fifty" is as likely 250 as 2.50 when it is a limit.
    let small = try context.amounts.money(spoken, in: currency, isCostly: false)
    let isBrief = [.day, .week].contains(intent.recurrence.unit) && !intent.details.wording.isCostly
    let isSmallChange = isBrief && small.minor >= Self.smallChangeUnits * currency.minorPerUnit
    if intent.action == .afford || isSmallChange { return try small.positive() }
    return try context.amounts.money(spoken, in: currency, isCostly: true).positive()
  }

  /// When a limit starts afresh. Unless a day is spoken, that is when the calendar's own period does.
  func renewal(keeping old: Recurrence? = nil) throws -> Recurrence? {
    guard !intent.isOneOff, let unit = unit(keeping: old) else { return nil }
    var spoken = intent.recurrence
    spoken.unit = unit
    let (length, step) = try spoken.length()
    let start: Day
    if let date = intent.start, !startsInLaterPeriod {
      let isComingWeekday = date.day == nil && step == .week && length > 1
      start = try context.days.day(date, isComingWeekday ? .ahead : .back)
    } else {
      start = step == .week ? context.today.startOfWeek : context.periods.calendarSpan(unit).lowerBound
    }
    let recurrence = Recurrence(every: length, step, anchor: start, days: step == .week ? spoken.weekdays : spoken.days)
    guard recurrence.isSound, recurrence.days.count <= 1 else { throw Refusal.budget(.unclearRecurrence) }
    guard let day = intent.start?.day, step == .month else { return recurrence }
    return Recurrence(every: length, step, anchor: start, days: [day])
  }

  private func unit(keeping old: Recurrence?) -> TimeUnit? {
    let spoken = intent.recurrence
    if let unit = spoken.unit { return unit }
    if !spoken.weekdays.isEmpty { return .week }
    if !spoken.days.isEmpty { return .month }
    return old.map { $0.unit == .week ? .week : .month }
  }

  private func howMuch() -> Prompt {
    Prompt(.budget(.limitAmount)).accepting { [intent] request, reading, _ in
      // "50 a week" reads as a schedule when it stands alone.
      guard case .schedule(let answer) = reading.intent, answer.action == .add,
        answer.details.wording.description == nil, reading.strays.isEmpty
      else { return false }
      var answered = intent
      answered.details.merge(answer.details)
      answered.recurrence.merge(answer.recurrence)
      request.intent = .limit(answered)
      return true
    }
  }
}
