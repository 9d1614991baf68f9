import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Sets up a schedule, from a phrase or from an entry that is to come round again.
struct NewSchedule {
  let turn: Turn
  let intent: ScheduleIntent

  private var today: Day { turn.today }

  func add() throws -> BudgetOutcome {
    guard intent.repeatsEntry else { return try addFromPhrase() }
    var target = EditIntent.Target()
    target.words = intent.title
    target.isLatest = intent.title != nil
    guard let name = intent.title, try intent.details.amount != nil || turn.entries.matches(target).isEmpty else {
      return try add(repeating: turn.entries.entry(target))
    }
    var afresh = intent
    afresh.details.wording.description = name
    afresh.isDeliberate = true
    return try NewSchedule(turn: turn, intent: afresh).addFromPhrase()
  }

  private func addFromPhrase() throws -> BudgetOutcome {
    let details = try describedDetails()
    guard details.amount != nil || details.sharing.portions.isEmpty || intent.varies else {
      throw turn.speech.notUnderstood
    }
    let hasParts = !details.adjustments.isEmpty || !details.payments.isEmpty
    if details.amount == nil, intent.isSaving || details.entryKind == .transfer || hasParts {
      throw Prompt.aboutSchedule(.billAmount(details.wording.description ?? ""))
    }
    let recurrence = try ScheduleDays(context: turn, intent: intent).recurrence()
    let firstAllowed = try intent.details.date.map(turn.days.coming) ?? today
    let from = try max(today, intent.start.map(turn.days.coming) ?? min(recurrence.anchor, firstAllowed))
    let sample = try sample(of: details, firstDue: recurrence.next(from: from))
    return try add(like: sample, varies: details.amount == nil || intent.varies, recurrence, from: from)
  }

  /// "make that monthly": an entry comes round again, on its own day unless another is named.
  private func add(repeating entry: Entry) throws -> BudgetOutcome {
    let spoken = intent.recurrence
    guard entry.paid.count == 1 else { throw Refusal.budget(.severalPayers) }
    guard entry.kind != .refund, intent.details.amount == nil else { throw turn.speech.notUnderstood }
    guard spoken.unit != nil || !spoken.weekdays.isEmpty else { throw Prompt.aboutSchedule(.howOften) }
    let recurrence: Recurrence
    if spoken.namesDays || intent.start != nil || intent.details.date != nil {
      recurrence = try ScheduleDays(context: turn, intent: intent).recurrence()
    } else {
      let (length, unit) = try spoken.length()
      recurrence = Recurrence(every: length, unit, anchor: entry.day)
    }
    let from = try max(today, entry.day + 1, intent.start.map(turn.days.coming) ?? today)
    return try add(like: entry, varies: intent.varies, recurrence, from: from)
  }

  /// The details with a name, if the phrase is about money at all.
  private func describedDetails() throws -> EntryDetails {
    var details = intent.details
    let isPlainlySchedule = intent.isDeliberate || intent.varies || intent.isSaving || details.wording.category != nil
    guard isPlainlySchedule || details.amount != nil || details.kind != nil else { throw turn.speech.notUnderstood }
    guard details.wording.description == nil else {
      guard isPlainlySchedule || details.hasVerb || details.certainty != .none else { throw turn.speech.notUnderstood }
      return details
    }
    guard intent.isSaving || details.entryKind != .expense else { throw Prompt(.budget(.billName)) }
    if details.entryKind != .transfer, details.goal == nil {
      details.wording.description = intent.isSaving ? Say.savings : Say.pay
    }
    return details
  }

  /// The entry that the schedule would make today. It is not stored.
  private func sample(of spoken: EntryDetails, firstDue: Day) throws -> Entry {
    var draft = Draft(turn: turn, details: spoken)
    draft.dueDay = firstDue
    draft.details.date = nil
    if spoken.kind == .move || (intent.isSaving && (spoken.destination != nil || spoken.goal != nil)) {
      draft.details.kind = .move
      return try draft.entries()[0]
    }
    if intent.isSaving {
      draft.details.kind = nil
      draft.details.isPersonal = spoken.group == nil
    }
    // A transfer that recurs stays in one pool, wherever the debts lie by then.
    let mayBeCost = draft.details.kind == .transfer && spoken.wording.isPurpose
    if draft.details.entryKind == .transfer, !mayBeCost { draft.details.kind = .loan }
    if spoken.amount == nil {
      let currency = try draft.currency(in: nil, on: today)
      draft.details.amount = SpokenAmount(Money(Schedule.placeholderMinor, currency))
    }
    let entries = try draft.entries()
    guard entries.count == 1, entries[0].paid.count == 1 else { throw Refusal.budget(.severalPayers) }
    return entries[0]
  }

  private func add(like sample: Entry, varies: Bool, _ recurrence: Recurrence, from: Day) throws -> BudgetOutcome {
    let name = try name(for: sample)
    var schedule = Schedule(
      id: turn.books.newID(), scope: sample.group, name: name, words: name.storedWords,
      purpose: try purpose(of: sample),
      currency: sample.amount.currency, payer: sample.paid[0].person, split: sample.recurringSplit,
      recurrence: recurrence, from: from)
    schedule.minor = varies ? nil : sample.amount.minor
    schedule.category = sample.category
    schedule.links = sample.links
    schedule.author = try turn.user
    schedule.isOngoing = intent.start == nil
    schedule.until = try intent.until.map { try turn.days.last($0, countingFrom: recurrence.next(from: from)) }
    schedule.envelope = try envelope(in: sample.group) ?? sample.envelope
    guard let old = try replaced(by: schedule) else { return try Posting(turn: turn).store(schedule, as: .added) }
    return try Posting(turn: turn).store(old.taking(termsOf: schedule), as: .replaced)
  }

  /// A transfer with no description goes by the other person's name.
  private func name(for sample: Entry) throws -> String {
    guard sample.description.isEmpty else { return sample.description }
    let roster = try turn.roster
    if sample.isMove, let end = sample.links.last { return roster.name(at: end) ?? "" }
    let user = try turn.user
    return roster.person(sample.people.subtracting([user]).min() ?? user)?.name ?? ""
  }

  private func purpose(of sample: Entry) throws -> Schedule.Kind {
    let isPutAside =
      try sample.links[.towardGoal] != nil || turn.roster.account(sample.links[.into]?.target)?.sort == .savings
    guard !intent.isSaving, !isPutAside else { return .saving }
    return switch sample.kind {
    case .income: .income
    case .transfer: .transfer
    case .expense, .refund: .expense
    }
  }

  private func envelope(in group: Identifier?) throws -> Identifier? {
    guard let name = intent.details.envelope else { return nil }
    guard let limit = try turn.limits.envelope(named: name, in: group) else { throw Refusal.budget(.noSuchLimit(name)) }
    return limit.id
  }

  /// A schedule that is said again is changed, not doubled. On other days it may be a second one, so that asks.
  private func replaced(by new: Schedule) throws -> Schedule? {
    let name = Words(folded: new.words).essential
    let twins = try turn.books.all(Schedule.self).filter { old in
      old.scope == new.scope && old.purpose == new.purpose && old.payer == new.payer
        && Words(folded: old.words).essential.match(name)
    }
    let start = new.recurrence.next(from: new.from)
    let onSameDays = twins.first { $0.recurrence.gap == new.recurrence.gap && $0.recurrence.next(from: start) == start }
    if let onSameDays { return onSameDays }
    guard let twin = twins.first else { return nil }
    return try turn.decide(.replaceSchedule, asking: .budget(.replaces(twin))) ? twin : nil
  }
}

extension Schedule {
  /// The entry for a day, as something to be corrected.
  func sampleEntry(on day: Day, roster: Roster) throws -> Entry {
    try entry(on: day, minor: minor ?? Self.placeholderMinor).renaming(roster.canonical)
  }

  fileprivate func taking(termsOf new: Schedule) -> Schedule {
    var schedule = self
    schedule.minor = new.minor
    schedule.currency = new.currency
    schedule.split = new.split
    schedule.changes = []
    schedule.envelope = new.envelope
    schedule.links = new.links
    schedule.recurrence = new.recurrence
    schedule.from = new.from
    schedule.until = new.until
    schedule.isPaused = false
    schedule.isOngoing = false
    return schedule
  }
}

extension Entry {
  /// How it is shared, even by one person alone, for a schedule to go by.
  var recurringSplit: SplitRule {
    var rule = split ?? SplitRule(parts: owed.map { SplitRule.Part($0.person) })
    rule.rotation = 0
    if group != nil, split == nil { rule.reach = .named }
    return rule
  }
}
