import ExpenseModel
import ExpenseStore
import IntentParser

/// Changing, repeating and deleting entries, and their history.
struct Editing: Capability {
  let turn: Turn

  static func access(for intent: EditIntent) -> Access {
    switch intent.action {
    case .history: .reads
    case .correct, .change, .include, .again, .delete: .changes
    }
  }

  func run(_ intent: EditIntent) throws -> Step {
    switch intent.action {
    case .correct:
      if let filing = try asFiling(intent) { return .done(try refile(filing)) }
      switch try Correction(context: turn, intent: intent).meaning() {
      case .newEntry(let record): return .handOver(record)
      case .change(let change): return .done(try apply(change, to: target(of: change)))
      }
    case .change, .include:
      if let plan = try changeOfPlan(intent) { return .handOver(plan) }
      if intent.action == .change, intent.field == .category, intent.title != nil { return .done(try refile(intent)) }
      return .done(try apply(intent, to: target(of: intent)))
    case .again: return try repeatEntry(intent)
    case .delete: return .done(try delete(intent))
    case .history: return .done(try history(intent))
    }
  }

  private func target(of intent: EditIntent) throws -> Entry { try turn.entries(for: intent).entry(intent.target) }

  /// "that's groceries" names a category if there is one of that name, and otherwise corrects as "it was" does.
  private func asFiling(_ intent: EditIntent) throws -> EditIntent? {
    guard intent.field == .category, let words = intent.details.wording.description, intent.details.amount == nil,
      try turn.categories.named(words) != nil
    else { return nil }
    var filing = intent
    filing.title = words
    filing.details.wording = Wording()
    return filing
  }

  /// "change the rent to 950", where no entry is called that, means the schedule or the limit that is.
  private func changeOfPlan(_ intent: EditIntent) throws -> Intent? {
    var byNameAlone = EditIntent.Target()
    byNameAlone.words = intent.target.words
    guard intent.action == .change, intent.title == nil, let name = byNameAlone.words, intent.target == byNameAlone,
      try turn.entries.matches(byNameAlone).isEmpty
    else { return nil }
    var details = intent.details
    details.wording.description = name
    let schedule = ScheduleIntent(.change, details: details)
    if try !turn.bills.schedules(namedBy: schedule).isEmpty { return .schedule(schedule) }
    guard details.amount != nil, try !turn.limits.named(name, among: turn.limits.all()).isEmpty else { return nil }
    return .limit(LimitIntent(.change, details: details))
  }

  /// Changes an entry's category, and learns to file its like there.
  private func refile(_ intent: EditIntent) throws -> [Outcome] {
    let old = try target(of: intent)
    let edited = try apply(intent, to: old)
    guard let category = try turn.books.entry(old.number)?.category, !old.description.ruleWords.isEmpty else {
      return edited
    }
    let rule = try CategoryKeeping(turn: turn).file(old.description, under: category)
    return edited + [.filing(.rule(rule, refiled: 0, isLearnt: true))]
  }

  private func apply(_ intent: EditIntent, to old: Entry) throws -> [Outcome] {
    let new = try revised(old, by: intent)
    guard new != old else { throw Refusal.nothingChanged(old) }
    let stored = try turn.perform(.revise(old, to: new)).entries
    if new.origin == .spoken { try turn.perform(.remember(.lastMentioned(new))) }
    return try ReadBack(context: turn).edited(stored)
  }

  private func revised(_ old: Entry, by intent: EditIntent) throws -> Entry {
    var details = intent.details
    if intent.action == .include, !details.sharing.companions.isEmpty {
      let roster = try turn.roster
      details.sharing.sharers = old.owed.people.map { $0 == roster.user ? .me : .known(roster.person($0)?.name ?? "") }
    }
    var new = try Draft.revise(old, by: details, in: turn)
    guard let title = intent.title else { return new }
    switch intent.field ?? .description {
    case .description:
      new.description = title
      new.category = try turn.categories.category(for: title) ?? new.category
    case .category: new.category = try CategoryKeeping(turn: turn).categoryOrNew(named: title)
    case .note: new.note = title
    case .place: new.place = title
    }
    return new
  }

  /// "same as yesterday": a copy for today, with whatever else was said.
  private func repeatEntry(_ intent: EditIntent) throws -> Step {
    var target = intent.target
    target.isLatest = target.date == nil
    if target.words == nil, intent.details.wording.isPurpose { target.words = intent.details.wording.description }
    if intent.details.amount != nil, let words = target.words {
      var details = intent.details
      details.wording.description = words
      details.wording.category = turn.parser.category(of: words)
      return .handOver(.record(RecordIntent(entries: [details])))
    }
    var changes = intent
    changes.details.wording = Wording()
    let original = try turn.entries(for: intent).entry(target, confirmingStale: false)
    var copy = try revised(copyForToday(of: original), by: changes)
    copy.id = turn.books.newID()
    return .done(try ReadBack(context: turn).recorded(turn.perform(.record(copy)).entries))
  }

  private func copyForToday(of original: Entry) throws -> Entry {
    var copy = original
    copy.day = turn.today
    copy.minuteOfDay = nil
    copy.note = nil
    copy.plan = []
    copy.origin = .spoken
    if let group = try turn.roster.group(copy.group) {
      guard !group.isArchived else { throw Refusal.archived(group.id) }
      if let gone = try copy.people.subtracting(turn.roster.members(of: group.id)).first {
        throw Refusal.notMember(gone, of: group.id)
      }
    }
    if let rule = copy.split { try copy.divide(afreshBy: rule, in: turn) }
    return copy
  }

  private func delete(_ intent: EditIntent) throws -> Outcome {
    guard intent.details.amount == nil, !intent.details.wording.isPurpose else { throw turn.speech.notUnderstood }
    let entry = try target(of: intent)
    try turn.perform(.delete(entry))
    return .entry(.deleted(entry))
  }

  private func history(_ intent: EditIntent) throws -> Outcome {
    let revisions = try turn.books.history(ofEntry: intent.target.number ?? target(of: intent).number)
    guard !revisions.isEmpty else { throw Refusal.noSuchEntry(intent.target.number.map(String.init)) }
    return .entry(.history(revisions))
  }
}

extension TurnContext {
  func entries(for edit: EditIntent) -> EntryResolver {
    EntryResolver(context: self, numberMayBeAmount: edit.details.amount != nil)
  }
}
