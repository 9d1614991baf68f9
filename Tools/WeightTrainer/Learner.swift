import IntentParser

/// Finds small weights that put each sample's score on the right side of the judge's thresholds, with room to spare.
///
/// It is a linear support vector machine with a squared loss, solved by dual coordinate descent. That needs nothing but
/// arithmetic, so every machine gets the same weights.
struct Learner {
  /// A score that a sample should stay above, or below if `sign` is negative.
  private struct Bound {
    let features: [(number: Int, count: Double)]
    let sign: Double
    let score: Double
    /// How little it matters to miss it.
    let slack: Double
  }

  private static let scale = 100.0
  private static let rounds = 60
  /// A feature of fewer samples than this is left out, and so is a weight smaller than this.
  private static let leastSamples = 3
  private static let leastWeight = 2
  private static let slack = 8.0
  /// The capabilities' own cases are promises, where the others are a sample of how people talk.
  private static let slackOfPromise = 1.0

  private var names: [String] = []
  private var bounds: [Bound] = []

  init(_ samples: [Sample]) {
    var counts: [String: Int] = [:]
    for sample in samples {
      for feature in Set(sample.features) { counts[feature, default: 0] += 1 }
    }
    names = counts.filter { $0.value >= Self.leastSamples }.keys.sorted()
    let numbers = Dictionary(uniqueKeysWithValues: zip(names, 0...))
    for sample in samples {
      let tally = Dictionary(sample.features.compactMap { numbers[$0] }.map { ($0, 1.0) }, uniquingKeysWith: +)
      let features = tally.sorted { $0.key < $1.key }.map { (number: $0.key, count: $0.value) }
      let slack = sample.source.folder.isEmpty ? Self.slackOfPromise : Self.slack
      for (sign, score) in Self.aims(for: sample.source.label) {
        bounds.append(Bound(features: features, sign: sign, score: Double(score) / Self.scale, slack: slack))
      }
    }
  }

  private static func aims(for label: Case.Label) -> [(sign: Double, score: Int)] {
    switch label {
    case .act: [(1, Judgement.doThreshold + 80)]
    case .doubt: [(-1, Judgement.doThreshold - 40)]
    case .decline: [(-1, Judgement.confirmThreshold - 60)]
    }
  }

  func weights() -> [String: Int] {
    var weights = [Double](repeating: 0, count: names.count)
    var pulls = [Double](repeating: 0, count: bounds.count)
    var order = Array(bounds.indices)
    var shuffler = Shuffler()
    for _ in 0..<Self.rounds {
      shuffler.shuffle(&order)
      for index in order {
        let bound = bounds[index]
        let score = bound.features.reduce(0) { $0 + weights[$1.number] * $1.count }
        let size = bound.features.reduce(bound.slack) { $0 + $1.count * $1.count }
        let shortfall = bound.sign * (bound.score - score) - bound.slack * pulls[index]
        let step = max(shortfall / size, -pulls[index])
        pulls[index] += step
        for (number, count) in bound.features { weights[number] += step * bound.sign * count }
      }
    }
    let whole = weights.map { Int(($0 * Self.scale).rounded()) }
    return Dictionary(uniqueKeysWithValues: zip(names, whole).filter { abs($1) >= Self.leastWeight })
  }
}

/// The standard library's shuffle may change between its versions.
private struct Shuffler {
  private var state: UInt64 = 1

  mutating func shuffle(_ items: inout [Int]) {
    for index in items.indices.reversed() {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      items.swapAt(index, Int(state >> 33) % (index + 1))
    }
  }
}
