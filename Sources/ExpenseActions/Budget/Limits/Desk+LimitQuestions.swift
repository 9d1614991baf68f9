import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  func status(_ intent: LimitIntent) throws -> BudgetOutcome {
    if let stray = request.strays.first(where: { $0.amount == nil }) { throw Refusal.unplaced(stray.text) }
    let group = try intent.details.group.map { try self.group($0).id }
    guard let name = intent.spokenName(parser) else { return try everythingLeft(in: group, intent) }
    var found = try candidates(intent, named: name)
    if found.isEmpty { found = try covering(name, intent) }
    guard found.isEmpty else { return .limits(try found.map(standing)) }
    guard !intent.details.wording.isPurpose, intent.name == nil || parser.category(of: name) == nil else {
      throw Refusal.budget(.noSuchLimit(name))
    }
    return try everythingLeft(in: group, intent)
  }

  func afford(_ intent: LimitIntent) throws -> BudgetOutcome {
    if let stray = request.strays.first { throw Refusal.unplaced(stray.text) }
    guard intent.details.amount != nil else { throw Prompt(.amount(.transfer)) }
    let price = try amount(of: intent, usually: nil)
    let after = try covering(intent.spokenName(parser) ?? "", intent).map { limit in
      var standing = try standing(limit)
      standing.left.minor -= try converted(price, to: limit.amount.currency).minor
      return standing
    }
    var spendable = try expectsIncome() ? spendingMoney(in: groupInView(intent.details.group)) : nil
    if let currency = spendable?.income.currency { spendable?.spent.minor += try converted(price, to: currency).minor }
    return .affordable(price, after, spendable: spendable)
  }

  private func everythingLeft(in group: Identifier?, _ intent: LimitIntent) throws -> BudgetOutcome {
    let all = try limits(in: group).filter { !intent.details.isPersonal || $0.scope == nil }
    if all.isEmpty, group == nil, try expectsIncome() { return .spendable(try spendingMoney(in: books.openGroup())) }
    return .limits(try all.map(standing))
  }

  /// The limits that buying a thing here and now would count against.
  private func covering(_ thing: String, _ intent: LimitIntent) throws -> [Limit] {
    let group = try groupInView(intent.details.group)
    return try limits(covering: Words(thing), category: category(for: thing), envelope: nil).filter {
      $0.scope == group || ($0.scope == nil && intent.details.group == nil)
    }
  }

  private func expectsIncome() throws -> Bool { try books.all(Schedule.self).contains { $0.purpose == .income } }
}
