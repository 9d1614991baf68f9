import ExpenseModel
import ExpenseStore
import IntentParser

/// What is left, and whether something can be afforded.
struct LimitQuestions {
  let context: TurnContext
  let terms: LimitTerms

  private var details: EntryDetails { terms.intent.details }

  func status() throws -> BudgetOutcome {
    let present = try presentStatus()
    guard let period = try terms.pastPeriod() else { return present }
    guard case .limits(let standings) = present else { throw Refusal.budget(.noSuchLimit(nil)) }
    return .pastLimits(try standings.flatMap { try context.limits.standings($0.limit, during: period) })
  }

  private func presentStatus() throws -> BudgetOutcome {
    if let stray = context.speech.strays.first(where: { $0.amount == nil }) { throw Refusal.unplaced(stray.text) }
    let group = try context.names.groupID(details.group)
    guard let name = terms.name ?? terms.intent.looseEnds.account else { return try everythingLeft(in: group) }
    var found = try terms.candidates(named: name)
    if found.isEmpty { found = try covering(name) }
    guard found.isEmpty else { return .limits(try found.map(context.limits.standing)) }
    let namesAnExpense =
      terms.intent.name != nil
      && (context.parser.category(of: name) != nil || !context.parser.categories(namedBy: name).isEmpty)
    guard !details.wording.isPurpose, !namesAnExpense else { throw Refusal.budget(.noSuchLimit(name)) }
    return try everythingLeft(in: group)
  }

  func afford() throws -> BudgetOutcome {
    if let stray = context.speech.strays.first { throw Refusal.unplaced(stray.text) }
    guard details.amount != nil else { throw Prompt(.amount(.transfer)) }
    let price = try terms.amount(usuallyIn: nil)
    let limitsAfter = try covering(terms.name ?? "").map { limit in
      var standing = try context.limits.standing(limit)
      standing.left.minor -= try context.currencies.converted(price, to: limit.amount.currency).minor
      return standing
    }
    guard try expectsIncome() else { return .affordable(price, limitsAfter, spendable: nil) }
    var spendable = try spendingMoney()
    spendable.spent.minor += try context.currencies.converted(price, to: spendable.income.currency).minor
    return .affordable(price, limitsAfter, spendable: spendable)
  }

  func spendingMoney() throws -> SpendingMoney {
    var sum = try SpendingMoneySum(context: context, group: context.names.groupInView(details.group))
    return try sum.workOut()
  }

  private func everythingLeft(in group: Identifier?) throws -> BudgetOutcome {
    let all = try context.limits.all(in: group).filter { !details.isPersonal || $0.scope == nil }
    if all.isEmpty, group == nil, try expectsIncome() { return .spendable(try spendingMoney()) }
    return .limits(try all.map(context.limits.standing))
  }

  /// The limits that buying a thing here and now would count against.
  private func covering(_ thing: String) throws -> [Limit] {
    let group = try context.names.groupInView(details.group)
    let category = try context.categories.category(for: thing)
    return try context.limits.covering(Words(thing), category: category, envelope: nil).filter {
      $0.scope == group || ($0.scope == nil && details.group == nil)
    }
  }

  private func expectsIncome() throws -> Bool {
    try context.books.all(Schedule.self).contains { $0.purpose == .income }
  }
}
