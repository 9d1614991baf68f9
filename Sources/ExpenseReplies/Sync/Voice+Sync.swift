import ExpenseActions
import ExpenseModel

extension Voice {
  func passage(_ outcome: SyncOutcome) -> Passage {}
  func action(_ outcome: SyncOutcome) -> JSON? {}
  func passage(_ notice: SyncNotice) -> Passage {}
  func sentence(_ refusal: SyncRefusal) -> String {}
  func sentence(_ question: SyncQuestion) -> String {}
}
