import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  func perform(_ intent: LimitIntent) throws -> [Outcome] {
    let outcome: BudgetOutcome =
      switch intent.action {
      case .set, .change: try set(intent)
      case .raise, .lower: try resize(intent)
      case .add, .take, .move: try move(intent)
      case .rollover: try switchRollover(intent)
      case .remove: try remove(intent)
      case .status: try status(intent)
      case .afford: try afford(intent)
      case .spendable: .spendable(try spendingMoney(in: groupInView(intent.details.group)))
      }
    return [.budget(outcome)]
  }

  private func set(_ intent: LimitIntent) throws -> BudgetOutcome {
    let scope = try intent.details.isPersonal ? nil : groupInView(intent.details.group)
    if let scope, try roster.group(scope)?.isArchived == true { throw Refusal.archived(scope) }
    let name = intent.spokenName(parser) ?? ""
    let (words, category) = (Words(name), try category(named: name))
    let same = try limits(in: nil).first {
      $0.scope == scope
        && (words.match(Words(folded: $0.words)) || name.isEmpty && $0.coversEverything
          || category != nil && $0.name == category)
    }
    if intent.action == .change, try same != nil || !candidates(intent, named: intent.spokenName(parser)).isEmpty {
      let old = try same ?? limit(intent, named: intent.spokenName(parser))
      let keepsAmount = intent.details.amount == nil && (intent.recurrence.isSpoken || intent.start != nil)
      return try change(old, to: keepsAmount ? old.amount : amount(of: intent, usually: old.amount.currency), intent)
    }
    if intent.mayBeExpense { throw Redirect(intent: .schedule(ScheduleIntent(.change, details: intent.details))) }
    let amount = try amount(of: intent, usually: same?.amount.currency)
    let renewal = try renewal(intent)
    if !intent.details.hasVerb, renewal == nil, same == nil, intent.details.wording.category == nil, !name.isEmpty {
      try confirm(.expense(0), asking: .budget(.isLimit(name, amount)))
    }
    var limit = Limit(
      id: same?.id ?? Identifier(naming: "limit " + (category ?? words.all.joined(separator: " ")), within: scope),
      scope: scope, name: category ?? name, words: words.all, amount: amount, edition: books.newID())
    let aliases = intent.details.category?.split(separator: ",").map(String.init) ?? []
    limit.categories = category.map { [$0] } ?? (words.all.count <= 2 ? aliases : [])
    limit.renewal = renewal
    if renewal == nil {
      // A group's limit with no period is for the whole trip or project.
      limit.since = same?.renewal == nil && same != nil ? same?.since : scope == nil ? today : nil
    } else if intent.rollsOver == true {
      limit.since = renewal?.latest(upTo: today)
    }
    try books.save(limit)
    return .limitSet(try standing(limit))
  }

  /// A new amount from this period on. What rolled over so far is kept as it was earned.
  private func change(_ old: Limit, to amount: Money, _ intent: LimitIntent) throws -> BudgetOutcome {
    var limit = old
    let before = try standing(old)
    limit.amount = amount
    if intent.recurrence.isSpoken || intent.start != nil { limit.renewal = try renewal(intent, keeping: old.renewal) }
    if let start = limit.renewal?.latest(upTo: today) { limit.since = intent.rollsOver ?? old.rollsOver ? start : nil }
    if amount.currency != old.amount.currency {
      (limit.edition, limit.moves) = (books.newID(), [])
    } else if old.rollsOver, limit.rollsOver, let span = before.span {
      let carried = before.available.minor - old.granted(during: Period(span))
      if carried != 0 { limit.moves.append(Limit.Move(id: books.newID(), day: today, minor: carried)) }
    }
    try books.save(limit)
    return .limitSet(try standing(limit))
  }

  private func resize(_ intent: LimitIntent) throws -> BudgetOutcome {
    let limit = try limit(intent, named: intent.spokenName(parser))
    let step = try converted(amount(of: intent, usually: limit.amount.currency), to: limit.amount.currency)
    let amount = Money(limit.amount.minor + (intent.action == .raise ? step.minor : -step.minor), step.currency)
    return try change(limit, to: positive(amount), intent)
  }

  private func move(_ intent: LimitIntent) throws -> BudgetOutcome {
    let name = intent.spokenName(parser)
    if intent.action == .add, let name, try candidates(intent, named: name).isEmpty, intent.mayBeExpense {
      var details = intent.details
      (details.wording.description, details.wording.category) = (name, parser.category(of: name))
      details.certainty = .sure
      throw Redirect(intent: .record(RecordIntent(entries: [details])))
    }
    let named = try limit(intent, named: name)
    let source = try intent.source.map { try limit(intent, named: $0) } ?? (intent.action == .take ? named : nil)
    let target = intent.action == .take ? nil : named
    guard source?.id != target?.id else { throw Refusal.budget(.sameLimit) }
    let amount = try amount(of: intent, usually: (source ?? named).amount.currency)
    let moved = try [(source, -1), (target, 1)].compactMap { limit, sign -> LimitStanding? in
      guard var limit else { return nil }
      let minor = try converted(amount, to: limit.amount.currency).minor
      if sign < 0, case let before = try standing(limit), before.left.minor < minor {
        throw Refusal.budget(.notEnough(before))
      }
      limit.moves.append(Limit.Move(id: books.newID(), day: today, minor: sign * minor))
      try books.save(limit)
      return try standing(limit)
    }
    return .limitsAdjusted(moved)
  }

  private func switchRollover(_ intent: LimitIntent) throws -> BudgetOutcome {
    var limit = try limit(intent, named: intent.spokenName(parser))
    guard let renewal = limit.renewal else { throw Refusal.budget(.neverRenews(limit)) }
    limit.since = intent.rollsOver == false ? nil : limit.since ?? renewal.latest(upTo: today)
    try books.save(limit)
    return .limitSet(try standing(limit))
  }

  private func remove(_ intent: LimitIntent) throws -> BudgetOutcome {
    let limit = try limit(intent, named: intent.spokenName(parser))
    try books.delete(limit)
    return .limitRemoved(limit)
  }
}
