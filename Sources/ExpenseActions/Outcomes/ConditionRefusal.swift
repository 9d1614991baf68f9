/// A condition without which the answer would be to another question.
package enum ConditionRefusal: Sendable {
  case cannotApply(String)
}
