import ExpenseModel
import ExpenseStore
import IntentParser

/// Changing, repeating and deleting entries, and their history.
struct Editing: Capability {
  /// How many days old an entry can be for "split the taxi evenly" to be about it.
  private static let daysToResplit = 7

  let turn: Turn

  static func access(for intent: EditIntent) -> Access {
    switch intent.action {
    case .history: .reads
    case .correct, .change, .include, .again, .delete, .resplit, .several, .undelete: .changes
    }
  }

  func run(_ intent: EditIntent) throws -> Step {
    if let plurality = intent.target.plurality, ![.history, .again].contains(intent.action) {
      return try Sweeping(turn: turn, intent: intent).run(plurality)
    }
    switch intent.action {
    case .correct:
      if let plan = try correctionOfPlan(intent) { return .handOver(plan) }
      if let filing = try asFiling(intent) { return .done(try change(filing)) }
      guard intent.texts.isEmpty else { return .done(try change(EditWords(context: turn).placed(in: intent))) }
      switch try Correction(context: turn, intent: intent).meaning() {
      case .newEntry(let record): return .handOver(record)
      case .change(let change): return .done(try apply(change, to: target(of: change)))
      }
    case .change, .include:
      if let plan = try changeOfPlan(intent) { return .handOver(plan) }
      return .done(try change(EditWords(context: turn).placed(in: intent)))
    case .resplit: return try resplit(intent)
    case .several: throw Refusal.severalEntries
    case .undelete: return .done(try undelete(intent))
    case .again: return try repeatEntry(intent)
    case .delete: return try changeOfPlan(intent).map(Step.handOver) ?? .done(delete(intent))
    case .history: return .done(try history(intent))
    }
  }

  private func target(of intent: EditIntent) throws -> Entry { try turn.entries(for: intent).entry(intent.target) }

  /// "that's groceries" names a category if there is one of that name, and otherwise corrects as "it was" does.
  func asFiling(_ intent: EditIntent) throws -> EditIntent? {
    guard intent.fields == [.category], let words = intent.details.wording.description, intent.details.amount == nil,
      try turn.categories.named(words) != nil
    else { return nil }
    var filing = intent
    filing.fields = []
    filing.texts = [EditIntent.NewText(.category, words)]
    filing.details.wording = Wording()
    return filing
  }

  /// "make it 500", straight after a limit or a bill was set, is about that and not about some earlier entry.
  private func correctionOfPlan(_ intent: EditIntent) throws -> Intent? {
    if let move = correctionOfMove(intent) { return .roster(move) }
    guard intent.details.amount != nil, intent.details.wording.description == nil else { return nil }
    var details = intent.details
    switch turn.earlier.outcome {
    case .budget(.limitSet(let standing))?:
      details.wording.description = standing.limit.name
      details.group = try spokenGroup(standing.limit.scope)
      details.isPersonal = details.group == nil
      return .limit(LimitIntent(.change, details: details))
    case .budget(.scheduled(let bill, posted: let posted, _))? where posted.isEmpty:
      details.wording.description = bill.schedule.name
      return .schedule(ScheduleIntent(.change, details: details))
    default: return nil
    }
  }

  /// "actually the 19th", straight after someone's move was said, is its day.
  private func correctionOfMove(_ intent: EditIntent) -> RosterIntent? {
    var rest = intent.details
    rest.date = nil
    guard case .roster(.moved(let move))? = turn.earlier.outcome, let date = intent.details.date,
      !rest.saysMoreThanWords,
      let roster = try? turn.roster, let group = roster.group(move.group)
    else { return nil }
    let successor = move.isJoining ? nil : roster.membership(of: move.person, in: move.group)?.successor
    var change = RosterIntent(successor != nil ? .replace : move.isJoining ? .add : .remove, in: .known(group.name))
    change.people = [roster.spoken(successor ?? move.person)]
    change.leavers = successor == nil ? [] : [roster.spoken(move.person)]
    change.date = date
    return change
  }

  private func spokenGroup(_ id: Identifier?) throws -> SpokenGroup? {
    try turn.roster.group(id).map { .known($0.name) }
  }

  /// "change the rent to 950" or "cancel the rent", where no entry is called that, means the schedule or the limit that is.
  private func changeOfPlan(_ intent: EditIntent) throws -> Intent? {
    var byNameAlone = EditIntent.Target()
    byNameAlone.words = intent.target.words
    guard intent.action == .change || intent.action == .delete, intent.texts.isEmpty, let name = byNameAlone.words,
      intent.target == byNameAlone,
      try turn.entries.matches(byNameAlone).isEmpty
    else { return nil }
    var details = intent.details
    details.wording.description = name
    let schedule = ScheduleIntent(intent.action == .delete ? .end : .change, details: details)
    if try !turn.bills.schedules(namedBy: schedule).isEmpty { return .schedule(schedule) }
    guard details.amount != nil, try !turn.limits.named(name, among: turn.limits.all()).isEmpty else { return nil }
    return .limit(LimitIntent(.change, details: details))
  }

  /// "split the taxi 50/50" changes a taxi that was just spoken of, and is a new entry where none is recent.
  private func resplit(_ intent: EditIntent) throws -> Step {
    var details = intent.details
    details.wording.description = intent.target.words
    details.wording.category = intent.target.words.flatMap(turn.parser.category)
    details.date = intent.target.date
    let newEntry = Intent.record(RecordIntent(entries: [details]))
    if intent.isExplicit || intent.target.isLatest || intent.target.number != nil { return .done(try change(intent)) }
    let recent = try turn.entries.matches(intent.target).filter { $0.day >= turn.today - Self.daysToResplit }
    guard let entry = recent.first(where: turn.entries.isInMind) ?? recent.first else { return .handOver(newEntry) }
    // "split coffee with Anna", after a coffee with Anna, is another one.
    if !intent.details.sharing.companions.isEmpty, try Reviser(intent, in: turn).revised(entry) == entry {
      return .handOver(newEntry)
    }
    if !turn.entries.isInMind(entry) {
      try turn.confirm(.isCorrection, asking: .newOrCorrection(entry), or: [Prompt.Option(.no, meaning: newEntry)])
    }
    return .done(try apply(intent, to: entry))
  }

  /// A new category is also learnt for the entry's like.
  private func change(_ intent: EditIntent) throws -> [Outcome] {
    let old = try target(of: intent)
    let edited = try apply(intent, to: old)
    guard intent.texts.contains(where: { $0.field == .category }), let new = try turn.books.entry(old.number),
      let category = new.category, !new.description.ruleWords.isEmpty
    else { return edited }
    let rule = try CategoryKeeping(turn: turn).file(new.description, under: category)
    return edited + [.filing(.rule(rule, refiled: 0, isLearnt: true))]
  }

  private func apply(_ intent: EditIntent, to old: Entry) throws -> [Outcome] {
    let new = try Reviser(intent, in: turn).revised(old)
    guard new != old else {
      // The user may not know that the entry's words had filed it there.
      guard intent.texts.contains(where: { $0.field == .category }) else { throw Refusal.nothingChanged(old) }
      return try ReadBack(context: turn).edited([old])
    }
    let stored = try turn.perform(.revise(old, to: new)).entries
    if new.origin == .spoken { try turn.perform(.remember(.lastMentioned(new))) }
    return try ReadBack(context: turn).edited(stored) + untouchedSchedules(of: [old])
  }

  /// Says that the schedules which posted some entries go on as before.
  func untouchedSchedules(of entries: [Entry]) throws -> [Outcome] {
    let schedules = try entries.compactMap(\.schedule).uniqued.compactMap { try turn.books.record(Schedule.self, $0) }
    return schedules.map { .entry(.scheduleUntouched($0)) }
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
    var copy = try Reviser(changes, in: turn).revised(copyForToday(of: original))
    copy.id = turn.books.newID()
    return .done(try ReadBack(context: turn).recorded(turn.perform(.record(copy)).entries))
  }

  private func copyForToday(of original: Entry) throws -> Entry {
    var copy = original
    try copy.move(to: turn.today, in: turn.roster)
    copy.minuteOfDay = nil
    copy.note = nil
    copy.plan = []
    copy.origin = .spoken
    if let group = try turn.roster.group(copy.group) {
      guard !group.isArchived else { throw Refusal.archived(group.id) }
      if let gone = try copy.people.subtracting(turn.roster.members(of: group.id) + [group.kitty]).first {
        throw Refusal.notMember(gone, of: group.id)
      }
    }
    if let rule = copy.split { try copy.divide(afreshBy: rule, in: turn) }
    return copy
  }

  private func delete(_ intent: EditIntent) throws -> [Outcome] {
    guard intent.details.amount == nil, !intent.details.wording.isPurpose else { throw turn.speech.notUnderstood }
    let entry = try target(of: intent)
    try turn.perform(.delete([entry]))
    return try [.entry(.deleted(entry))] + untouchedSchedules(of: [entry])
  }

  /// Of several that fit, the one that was deleted last.
  private func undelete(_ intent: EditIntent) throws -> [Outcome] {
    // Words left over may have said which one.
    let isInDoubt = intent.target == EditIntent.Target() && intent.details.wording.description != nil
    guard !intent.details.saysMoreThanWords, !isInDoubt else { throw turn.speech.notUnderstood }
    let deleted = EntryResolver(context: turn, isDeleted: true)
    guard let entry = try deleted.matches(intent.target).first else { throw deleted.noneFits(intent.target) }
    return [try bringBack(entry)]
  }

  func bringBack(_ entry: Entry) throws -> Outcome {
    if let group = try turn.roster.group(entry.group), group.isArchived { throw Refusal.archived(group.id) }
    try turn.perform(.undelete(entry))
    try turn.perform(.remember(.lastMentioned(entry)))
    return .entry(.undeleted(try ReadBack(context: turn).receipt(for: entry)))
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
