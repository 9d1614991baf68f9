import ExpenseActions
import ExpenseModel

extension Voice {
  func passage(_ outcome: FileOutcome) -> Passage {}
  func action(_ outcome: FileOutcome) -> JSON? {}
  func passage(_ notice: FileNotice) -> Passage {}
  func sentence(_ refusal: FileRefusal) -> String {}
  func sentence(_ question: FileQuestion) -> String {}
}
