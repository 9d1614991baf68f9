/// A condition without which the answer would be to another question.
package enum ConditionRefusal: Sendable {
  case cannotApply(String)
  case account(String)
  /// A limit was asked about for some other time than now.
  case pastLimit(String)
}
