import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

extension Desk {
  /// Stands in for an amount that varies, while the sharers are worked out.
  static let placeholderMinor = 100_000_000

  func add(_ intent: ScheduleIntent) throws -> BudgetOutcome {
    var details = intent.details
    let isMoney = details.amount != nil || details.kind != nil || details.wording.category != nil
    guard isMoney || intent.isDeliberate || intent.varies || intent.isSaving else {
      throw Refusal.notUnderstood(request.lines[0])
    }
    if details.wording.description == nil {
      guard intent.isSaving || details.entryKind != .expense else { throw Prompt(.budget(.billName)) }
      if details.entryKind != .transfer { details.wording.description = intent.isSaving ? Say.savings : Say.pay }
    } else if !intent.isDeliberate, !intent.isSaving, !details.hasVerb, details.certainty == .none, !intent.varies,
      details.wording.category == nil
    {
      throw Refusal.notUnderstood(request.lines[0])
    }
    let hasParts = !details.adjustments.isEmpty || !details.payments.isEmpty
    if details.amount == nil, intent.isSaving || details.entryKind == .transfer || hasParts {
      throw asking(.billAmount(details.wording.description ?? ""))
    }
    let recurrence = try recurrence(intent)
    let from =
      try intent.start.map { max(today, try comingDay($0)) } ?? max(today, min(recurrence.anchor, firstAllowed(intent)))
    let varies = details.amount == nil || intent.varies
    return try add(like: sample(details, isPersonal: intent.isSaving), varies: varies, recurrence, from: from, intent)
  }

  /// "make that monthly": an entry comes round again, on its own day unless another is named.
  func repeating(_ spoken: ScheduleIntent) throws -> BudgetOutcome {
    var (intent, target) = (spoken, EditIntent.Target())
    (target.words, target.isLatest) = (intent.title, intent.title != nil)
    if let name = intent.title, try intent.details.amount != nil || matches(target).isEmpty {
      (intent.details.wording.description, intent.isDeliberate) = (name, true)
      return try add(intent)
    }
    let entry = try entry(target)
    guard entry.paid.count == 1 else { throw Refusal.budget(.severalPayers) }
    guard entry.kind != .refund, intent.details.amount == nil else { throw Refusal.notUnderstood(request.lines[0]) }
    guard intent.recurrence.unit != nil || !intent.recurrence.weekdays.isEmpty else { throw asking(.howOften) }
    let terms = intent.recurrence
    let recurrence: Recurrence
    if terms.days.isEmpty, terms.weekdays.isEmpty, intent.start == nil, intent.details.date == nil {
      let (length, unit) = try terms.length()
      recurrence = Recurrence(every: length, unit, anchor: entry.day)
    } else {
      recurrence = try self.recurrence(intent)
    }
    let from = try max(today, entry.day + 1, intent.start.map(comingDay) ?? today)
    return try add(like: entry, varies: intent.varies, recurrence, from: from, intent)
  }

  /// "change the rent to 950", where no entry is called that, means the schedule or the limit that is.
  func redirectToPlans(_ edit: EditIntent) throws {
    var plain = EditIntent.Target()
    plain.words = edit.target.words
    guard edit.action == .change, edit.title == nil, let name = plain.words, edit.target == plain,
      try matches(plain).isEmpty
    else { return }
    var details = edit.details
    details.wording.description = name
    let change = ScheduleIntent(.change, details: details)
    if try !named(by: change).isEmpty { throw Redirect(intent: .schedule(change)) }
    if try details.amount != nil && !limits(named: name, among: limits(in: nil)).isEmpty {
      throw Redirect(intent: .limit(LimitIntent(.change, details: details)))
    }
  }

  private func add(like sample: Entry, varies: Bool, _ recurrence: Recurrence, from: Day, _ intent: ScheduleIntent)
    throws -> BudgetOutcome
  {
    let purposes: [Entry.Kind: Schedule.Kind] = [.income: .income, .transfer: .transfer]
    let name =
      try sample.description.isEmpty
      ? roster.person(sample.people.subtracting([user]).min() ?? user)?.name ?? "" : sample.description
    var schedule = Schedule(
      id: books.newID(), scope: sample.group, name: name, words: Words(name).all,
      purpose: intent.isSaving ? .saving : purposes[sample.kind] ?? .expense, currency: sample.amount.currency,
      payer: sample.paid[0].person, split: sample.rule, recurrence: recurrence, from: from)
    schedule.minor = varies ? nil : sample.amount.minor
    (schedule.category, schedule.author, schedule.isOngoing) = (sample.category, try user, intent.start == nil)
    schedule.until = try intent.until.map { try lastDay($0, counting: recurrence.next(from: from)) }
    schedule.envelope =
      try intent.details.envelope.map { name in
        guard let limit = try envelope(named: name, in: sample.group) else { throw Refusal.budget(.noSuchLimit(name)) }
        return limit.id
      } ?? sample.envelope
    guard var old = try replaced(by: schedule, intent) else { return try store(schedule, as: .added) }
    (old.minor, old.currency, old.split, old.envelope) = (
      schedule.minor, schedule.currency, schedule.split, schedule.envelope
    )
    (old.recurrence, old.from, old.until, old.isPaused) = (recurrence, from, schedule.until, false)
    old.isOngoing = false
    return try store(old, as: .replaced)
  }

  /// New terms, for the bills that are still to come.
  func change(_ intent: ScheduleIntent) throws -> BudgetOutcome {
    let old = try schedule(intent)
    var (schedule, details) = (old, intent.details)
    if let start = try intent.start.map(comingDay) ?? intent.period.map(comingSpan)?.lowerBound, details.amount != nil,
      let next = try nextOpenDay(of: old, from: today), start > next
    {
      throw Refusal.budget(.changeComesLater(next))
    }
    (details.wording, details.date, details.kind, details.group) = (Wording(), nil, nil, nil)
    if details.amount != nil || details.sharing.isSpoken || !details.payers.isEmpty {
      let sample = try old.entry(on: today, minor: old.minor ?? Self.placeholderMinor).renaming(roster.canonical)
      let entry = try Draft(desk: self, details: details, index: 0, original: sample).revised(sample)
      guard entry.paid.count == 1 else { throw Refusal.budget(.severalPayers) }
      guard entry.group == old.scope else { throw Refusal.budget(.scheduleStaysInGroup) }
      (schedule.payer, schedule.split, schedule.currency) = (entry.paid[0].person, entry.rule, entry.amount.currency)
      if details.amount != nil { schedule.minor = entry.amount.minor }
    }
    if intent.varies { schedule.minor = nil }
    schedule.recurrence = try recurrence(intent, changing: old.recurrence)
    schedule.until = try intent.until.map(lastDay) ?? old.until
    guard schedule != old || details.amount != nil else { throw asking(.newTerms(old)) }
    if schedule.recurrence != old.recurrence || schedule.postsItself != old.postsItself {
      (schedule.from, schedule.isOngoing) = (max(today, min(old.from, schedule.recurrence.anchor)), false)
    }
    return try store(schedule, as: .changed)
  }

  private func firstAllowed(_ intent: ScheduleIntent) throws -> Day { try intent.details.date.map(comingDay) ?? today }

  /// The entry that the schedule would make today. It is not stored.
  private func sample(_ spoken: EntryDetails, isPersonal: Bool) throws -> Entry {
    var details = spoken
    details.date = nil
    if isPersonal { (details.kind, details.isPersonal) = (nil, details.group == nil) }
    // A transfer that recurs stays in one pool, wherever the debts lie by then.
    if details.entryKind == .transfer, details.kind != .transfer || !details.wording.isPurpose { details.kind = .loan }
    if details.amount == nil {
      let currency = try currency(of: details, in: nil, on: today, index: 0)
      details.amount = SpokenAmount(Money(Self.placeholderMinor, currency))
    }
    let entries = try Draft(desk: self, details: details, index: 0).entries()
    guard entries.count == 1, entries[0].paid.count == 1 else { throw Refusal.budget(.severalPayers) }
    return entries[0]
  }

  /// A schedule that is said again is changed, not doubled. On other days it may be a second one, so that asks.
  private func replaced(by new: Schedule, _ intent: ScheduleIntent) throws -> Schedule? {
    let twins = try books.all(Schedule.self).filter {
      ($0.scope, $0.purpose, $0.payer) == (new.scope, new.purpose, new.payer)
        && Words(folded: $0.words).essential.match(Words(folded: new.words).essential)
    }
    let start = new.recurrence.next(from: new.from)
    if let same = twins.first(where: {
      $0.recurrence.gap == new.recurrence.gap && $0.recurrence.next(from: start) == start
    }) {
      return same
    }
    guard let twin = twins.first, intent.replaces != false else { return nil }
    guard intent.replaces == nil else { return twin }
    throw yesOrNo(.replaces(twin), into: \.replaces)
  }

  func yesOrNo(_ question: BudgetQuestion, into field: WritableKeyPath<ScheduleIntent, Bool?> & Sendable) -> Prompt {
    let options = [Prompt.Answer.yes, .no].map { answer in
      Prompt.Option(answer) { [isYes = answer == .yes] request in
        guard case .schedule(var intent) = request.intent else { return }
        intent[keyPath: field] = isYes
        request.intent = .schedule(intent)
      }
    }
    return Prompt(.budget(question), options: options)
  }
}

extension Entry {
  /// How it is shared, even by one person alone.
  fileprivate var rule: SplitRule {
    var rule = split ?? SplitRule(parts: owed.map { SplitRule.Part($0.person) })
    rule.rotation = 0
    return rule
  }
}
