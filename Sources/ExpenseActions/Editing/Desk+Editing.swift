import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  func edit(_ intent: EditIntent) throws -> [Outcome] {
    try redirectToPlans(intent)
    switch intent.action {
    case .correct where intent.field == .category: return try fileOrCorrect(intent)
    case .correct: return try correct(intent)
    case .change where intent.field == .category && intent.title != nil: return try refile(intent)
    case .change, .include: return [try apply(intent, to: try entry(intent.target))]
    case .again: return [try repeatEntry(intent)]
    case .delete:
      guard intent.details.amount == nil, !intent.details.wording.isPurpose else {
        throw Refusal.notUnderstood(request.lines[0])
      }
      let entry = try entry(intent.target)
      try books.delete(entry)
      return [.entry(.deleted(entry))]
    case .history:
      let revisions = try books.history(ofEntry: intent.target.number ?? entry(intent.target).number)
      guard !revisions.isEmpty else { throw Refusal.noSuchEntry(intent.target.number.map(String.init)) }
      return [.entry(.history(revisions))]
    }
  }

  /// "actually 45". Words beside the new value may name the entry, describe a new one, or be mere chatter.
  private func correct(_ intent: EditIntent) throws -> [Outcome] {
    var intent = intent
    let asNew = Intent.record(RecordIntent(entries: [intent.details.asSpending]))
    let wording = intent.details.wording
    var rest = intent.details
    (rest.wording, rest.hasVerb, rest.certainty, rest.sharing.owners) = (Wording(), false, .sure, [])
    guard let words = wording.description, rest != EntryDetails() else {
      if rest == EntryDetails(), wording.description == nil, let last = try lastSpoken()?.entry {
        throw Refusal.whatToChange(last)
      }
      if !intent.isExplicit, intent.details.hasVerb, wording.description != nil { throw Redirect(intent: asNew) }
      guard wording.description == nil || wording.isPurpose || intent.isExplicit && wording.wordCount <= 2 else {
        throw Refusal.notUnderstood(request.lines[0])
      }
      return [try apply(intent, to: try entry(intent.target))]
    }
    let isWhole = intent.details.amount != nil || !intent.details.payments.isEmpty
    guard let last = try lastSpoken()?.entry else {
      guard isWhole || wording.isPurpose else { throw Refusal.nothingToCorrect }
      throw Redirect(intent: asNew)
    }
    var named = intent.target
    named.words = words
    if wording.isPurpose || !intent.isExplicit,
      try matches(named).contains(where: { intent.isExplicit || $0.number == last.number })
    {
      if try !matches(named).contains(where: { $0.number == last.number }) { intent.target = named }
      intent.details.wording = Wording()
    } else if isWhole || wording.isPurpose,
      !intent.isExplicit || (isWhole && wording.isPurpose && intent.details.hasVerb)
    {
      throw Redirect(intent: asNew)
    } else if isWhole, wording.isPurpose {
      try confirm(.correction, asking: .newOrCorrection(last), or: [Prompt.Option(.no) { $0.intent = asNew }])
    } else if wording.category ?? "" == "" {
      // "Anna's name is actually Ana" is about no entry.
      guard isWhole || intent.details.sharing.beneficiaries.isEmpty else {
        throw Refusal.notUnderstood(request.lines[0])
      }
      intent.details.wording = Wording()
    }
    return [try apply(intent, to: try entry(intent.target))]
  }

  /// "that's groceries" names a category if there is one of that name, and otherwise corrects as "it was" does.
  private func fileOrCorrect(_ intent: EditIntent) throws -> [Outcome] {
    var intent = intent
    guard let words = intent.details.wording.description, intent.details.amount == nil,
      try category(named: words) != nil
    else { return try correct(intent) }
    (intent.title, intent.details.wording) = (words, Wording())
    return try refile(intent)
  }

  /// Changes an entry's category, and learns to file its like there.
  private func refile(_ intent: EditIntent) throws -> [Outcome] {
    let old = try entry(intent.target)
    let edited = try apply(intent, to: old)
    guard let category = try books.entry(old.number)?.category, !old.description.ruleWords.isEmpty else {
      return [edited]
    }
    return [edited, .filing(.rule(try file(old.description, under: category), refiled: 0, isLearnt: true))]
  }

  private func apply(_ intent: EditIntent, to old: Entry) throws -> Outcome {
    var new = try revised(old, by: intent)
    guard new != old else { throw Refusal.nothingChanged(old) }
    try books.replace(old, with: &new)
    let now = books.now
    if new.origin == .spoken { books.update { $0.mention(new.number, at: now) } }
    return .entry(.edited(try receipt(for: new)))
  }

  private func revised(_ old: Entry, by intent: EditIntent) throws -> Entry {
    var draft = Draft(desk: self, details: intent.details, index: 0, original: old)
    if intent.action == .include, !intent.details.sharing.companions.isEmpty {
      let roster = try roster
      draft.details.sharing.sharers = old.owed.people.map {
        $0 == roster.user ? .me : .known(roster.person($0)?.name ?? "")
      }
    }
    var new = try draft.revised(old)
    if let title = intent.title {
      switch intent.field ?? .description {
      case .description: (new.description, new.category) = (title, try category(for: title) ?? new.category)
      case .category: new.category = try ensureCategory(title)
      case .note: new.note = title
      case .place: new.place = title
      }
    }
    return new
  }

  /// "same as yesterday": a copy for today, with whatever else was said.
  private func repeatEntry(_ intent: EditIntent) throws -> Outcome {
    var target = intent.target
    target.isLatest = target.date == nil
    if target.words == nil, intent.details.wording.isPurpose { target.words = intent.details.wording.description }
    if intent.details.amount != nil, let words = target.words {
      var details = intent.details
      (details.wording.description, details.wording.category) = (words, parser.category(of: words))
      throw Redirect(intent: .record(RecordIntent(entries: [details])))
    }
    var changes = intent
    changes.details.wording = Wording()
    var copy = try entry(target, confirmingStale: false)
    (copy.day, copy.minuteOfDay, copy.note, copy.plan, copy.origin) = (today, nil, nil, [], .spoken)
    if let group = try roster.group(copy.group) {
      guard !group.isArchived else { throw Refusal.archived(group.id) }
      if let gone = try copy.people.subtracting(roster.members(of: group.id)).first {
        throw Refusal.notMember(gone, of: group.id)
      }
    }
    if let rule = copy.split { try divide(&copy, by: rule) }
    copy = try revised(copy, by: changes)
    copy.id = books.newID()
    try add(spoken: &copy)
    return .entry(.recorded(try receipt(for: copy)))
  }
}

extension EntryDetails {
  /// The words that opened a correction, such as "it was", are a sign of spending when it turns out to be none.
  fileprivate var asSpending: EntryDetails {
    var copy = self
    if certainty == .sure, !hasVerb, !wording.isPurpose, amount?.currencies.isEmpty == true {
      copy.certainty = .doubtful
    }
    if certainty == .doubtful, amount?.currencies.isEmpty == false || wording.category != nil { copy.certainty = .sure }
    return copy
  }
}
