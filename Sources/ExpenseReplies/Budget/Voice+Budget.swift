import ExpenseActions
import ExpenseModel

extension Voice {
  func passage(_ outcome: BudgetOutcome) -> Passage {}
  func action(_ outcome: BudgetOutcome) -> JSON? {}
  func passage(_ notice: BudgetNotice) -> Passage {}
  func sentence(_ refusal: BudgetRefusal) -> String {}
  func sentence(_ question: BudgetQuestion) -> String {}
  func sentence(_ note: BudgetNote) -> String? { nil }
}
