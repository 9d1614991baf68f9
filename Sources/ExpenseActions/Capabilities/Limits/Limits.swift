import ExpenseModel
import IntentParser

/// Spending limits, and what is left to spend.
struct Limits: Capability {
  let turn: Turn

  static func access(for intent: LimitIntent) -> Access {
    switch intent.action {
    case .status, .afford, .spendable: .reads
    case .set, .change, .raise, .lower, .add, .take, .move, .remove, .rollover: .changes
    }
  }

  func run(_ intent: LimitIntent) throws -> Step {
    let terms = LimitTerms(context: turn, intent: intent)
    let changes = LimitChanges(turn: turn, terms: terms)
    let questions = LimitQuestions(context: turn, terms: terms)
    let outcome: BudgetOutcome
    switch intent.action {
    case .set, .change:
      if intent.action == .change, let old = try terms.limitToChange() {
        outcome = try changes.change(old)
      } else if intent.mayBeExpense {
        return .handOver(.schedule(ScheduleIntent(.change, details: intent.details)))
      } else {
        outcome = try changes.set()
      }
    case .add, .take, .move:
      if let expense = try asExpense(terms) { return .handOver(expense) }
      outcome = try changes.move()
    case .raise, .lower: outcome = try changes.resize()
    case .rollover: outcome = try changes.switchRollover()
    case .remove: outcome = try changes.remove()
    case .status:
      if let account = intent.looseEnds.account, try terms.candidates(named: account).isEmpty {
        return .handOver(.account(AccountIntent(statusOf: account)))
      }
      return try answer(terms, with: questions.status)
    case .afford: return try answer(terms, with: questions.afford)
    case .spendable: return try answer(terms) { .spendable(try questions.spendingMoney()) }
    }
    return .done(.budget(outcome))
  }

  private func answer(_ terms: LimitTerms, with find: () throws -> BudgetOutcome) throws -> Step {
    let conditions = LimitConditions(context: turn, terms: terms)
    try conditions.requireAnswerable()
    let answer = try find()
    return .done([.budget(answer)] + terms.intent.looseEnds.outcomes(besides: try conditions.unapplied(by: answer)))
  }

  /// "top up the phone by 20" is an expense unless a limit has that name.
  private func asExpense(_ terms: LimitTerms) throws -> Intent? {
    guard terms.intent.action == .add, terms.intent.mayBeExpense, let name = terms.name,
      try terms.candidates(named: name).isEmpty
    else { return nil }
    var details = terms.intent.details
    details.wording.description = name
    details.wording.category = turn.parser.category(of: name)
    details.certainty = .sure
    return .record(RecordIntent(entries: [details]))
  }
}
