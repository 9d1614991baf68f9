import ExpenseModel
import ExpenseStore
import IntentParser

/// Setting, changing and removing limits, and moving money between them.
struct LimitChanges {
  /// A longer name is too particular to stand for whole categories.
  private static let wordsInGeneralName = 2

  let turn: Turn
  let terms: LimitTerms

  private var intent: LimitIntent { terms.intent }

  func set() throws -> BudgetOutcome {
    let scope = try terms.scope()
    let same = try terms.sameLimit()
    let name = terms.name ?? ""
    let amount = try terms.amount(usuallyIn: same?.amount.currency)
    let renewal = try terms.renewal()
    let isUnfamiliar = same == nil && intent.details.wording.category == nil && !name.isEmpty
    if isUnfamiliar, !intent.details.hasVerb, renewal == nil {
      try turn.confirm(.isLimit, asking: .budget(.isLimit(name, amount)))
    }
    let words = name.storedWords
    let category = try turn.categories.named(name)
    var limit = Limit(
      id: same?.id ?? Identifier(naming: "limit " + (category ?? name.ruleWords), within: scope),
      scope: scope, name: category ?? name, words: words, amount: amount, edition: turn.books.newID())
    if let category {
      limit.categories = [category]
    } else if words.count <= Self.wordsInGeneralName {
      limit.categories = intent.details.category?.split(separator: ",").map(String.init) ?? []
    }
    limit.renewal = renewal
    limit.since = firstDayCounted(by: limit, replacing: same)
    return .limitSet(try store(limit))
  }

  func change(_ old: Limit) throws -> BudgetOutcome {
    let keepsAmount = intent.details.amount == nil && terms.namesPeriod
    return try change(old, to: keepsAmount ? old.amount : terms.amount(usuallyIn: old.amount.currency))
  }

  func resize() throws -> BudgetOutcome {
    let limit = try terms.limit(named: terms.name)
    var amount = limit.amount
    let step = try turn.currencies.converted(terms.amount(usuallyIn: amount.currency), to: amount.currency)
    amount.minor += intent.action == .raise ? step.minor : -step.minor
    return try change(limit, to: amount.positive())
  }

  /// Money is put in, taken out or moved for this period only.
  func move() throws -> BudgetOutcome {
    let named = try terms.limit(named: terms.name)
    let isTaking = intent.action == .take
    let source = try intent.source.map(terms.limit) ?? (isTaking ? named : nil)
    let target = isTaking ? nil : named
    guard source?.id != target?.id else { throw Refusal.budget(.sameLimit) }
    let amount = try terms.amount(usuallyIn: (source ?? named).amount.currency)
    var moved: [LimitStanding] = []
    if let source {
      let minor = try turn.currencies.converted(amount, to: source.amount.currency).minor
      let before = try turn.limits.standing(source)
      guard minor <= before.left.minor else { throw Refusal.budget(.notEnough(before)) }
      moved.append(try store(adding(-minor, to: source)))
    }
    if let target {
      let minor = try turn.currencies.converted(amount, to: target.amount.currency).minor
      moved.append(try store(adding(minor, to: target)))
    }
    return .limitsAdjusted(moved)
  }

  func switchRollover() throws -> BudgetOutcome {
    var limit = try terms.limit(named: terms.name)
    guard let renewal = limit.renewal else { throw Refusal.budget(.neverRenews(limit)) }
    limit.since = intent.rollsOver == false ? nil : limit.since ?? renewal.latest(upTo: turn.today)
    return .limitSet(try store(limit))
  }

  func remove() throws -> BudgetOutcome {
    let limit = try terms.limit(named: terms.name)
    try turn.perform(.removeLimit(limit))
    return .limitRemoved(limit)
  }

  private func firstDayCounted(by limit: Limit, replacing old: Limit?) -> Day? {
    if let renewal = limit.renewal { return intent.rollsOver == true ? renewal.latest(upTo: turn.today) : nil }
    if let old, old.renewal == nil { return old.since }
    // A group's limit with no period is for the whole trip or project.
    return limit.scope == nil ? turn.today : nil
  }

  /// A new amount from this period on. What rolled over so far is kept as it was earned.
  private func change(_ old: Limit, to amount: Money) throws -> BudgetOutcome {
    guard !terms.startsInLaterPeriod else { throw Refusal.budget(.limitChangesAtOnce) }
    let before = try turn.limits.standing(old)
    var limit = old
    limit.amount = amount
    if terms.namesPeriod { limit.renewal = try terms.renewal(keeping: old.renewal) }
    if let renewal = limit.renewal {
      let rollsOver = intent.rollsOver ?? old.rollsOver
      limit.since = rollsOver ? renewal.latest(upTo: turn.today) : nil
    }
    if amount.currency != old.amount.currency {
      limit.edition = turn.books.newID()
      limit.moves = []
    } else if old.rollsOver, limit.rollsOver, let span = before.span {
      let carried = before.available.minor - old.granted(during: Period(span))
      if carried != 0 { limit = adding(carried, to: limit) }
    }
    return .limitSet(try store(limit))
  }

  private func adding(_ minor: Int, to old: Limit) -> Limit {
    var limit = old
    limit.moves.append(Limit.Move(id: turn.books.newID(), day: turn.today, minor: minor))
    return limit
  }

  private func store(_ limit: Limit) throws -> LimitStanding {
    try turn.perform(.setLimit(limit))
    return try turn.limits.standing(limit)
  }
}
