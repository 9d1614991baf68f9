/// The judge's verdict on a reading that would change the books: a sum of weights, against two thresholds.
package struct Judgement: Sendable {
  /// A feature of the reading, and what it added.
  package struct Reason: Sendable {
    package let feature: String
    package let weight: Int
  }

  /// The least score that is done with no question, and the least that is confirmed rather than declined.
  package static let doThreshold = 0
  package static let confirmThreshold = -60
  /// The least that is done with no question although a word plans or denies.
  package static let clearThreshold = 50

  private static let mainReasonCount = 6

  package let score: Int
  /// Empty unless explaining.
  package let reasons: [Reason]

  package var certainty: EntryDetails.Certainty { Self.certainty(of: score) }

  package static func certainty(of score: Int) -> EntryDetails.Certainty {
    score >= doThreshold ? .sure : score >= confirmThreshold ? .doubtful : .none
  }

  init(_ features: [Feature], weights: Weights, explaining: Bool) {
    score = features.reduce(0) { $0 + weights[$1] }
    reasons = explaining ? features.map { Reason(feature: $0.name, weight: weights[$0]) } : []
  }

  /// The weightiest reasons either way, each feature once.
  package var mainReasons: [Reason] {
    let sums = Dictionary(reasons.map { ($0.feature, $0.weight) }, uniquingKeysWith: +)
    let ranked = sums.filter { $0.value != 0 }.sorted { (abs($1.value), $0.key) < (abs($0.value), $1.key) }
    return ranked.prefix(Self.mainReasonCount).map(Reason.init)
  }
}
