import ExpenseModel

package indirect enum FilingOutcome: Sendable {
  /// `isLearnt` when it came from a correction.
  case rule(CategoryRule, refiled: Int, isLearnt: Bool)
  case forgotten(CategoryRule)
  case rules([CategoryRule])
  case added(String)
  case moved(from: String, to: String, refiled: Int, isMerge: Bool)
  case categories([String])
  case rated(Rating, isAside: Bool)
  case ratings([Rating])
}
