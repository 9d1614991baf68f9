import IntentParser

/// Judges each sample with weights that were learned without it, a fifth of them at a time.
struct Trial {
  private static let folds = 5

  private var results: [(sample: Sample, score: Int)] = []

  init(_ samples: [Sample]) {
    for fold in 0..<Self.folds {
      let weights = Learner(samples.indices.filter { $0 % Self.folds != fold }.map { samples[$0] }).weights()
      for index in stride(from: fold, to: samples.count, by: Self.folds) where samples[index].wouldBeStored {
        results.append((samples[index], samples[index].features.reduce(0) { $0 + (weights[$1] ?? 0) }))
      }
    }
  }

  /// For each label, what became of the samples that the rules alone would store.
  var summary: [String] {
    Case.Label.allCases.map { label in
      let verdicts = results.filter { $0.sample.source.label == label }.map { Judgement.certainty(of: $0.score) }
      let counts = [EntryDetails.Certainty.sure, .doubtful, .none].map { wanted in verdicts.count { $0 == wanted } }
      return "\(label): \(counts[0]) done, \(counts[1]) confirmed first, \(counts[2]) declined"
    }
  }

  /// The samples on the wrong side of being done, the worst first.
  var misses: [String] {
    results.filter { ($0.score >= Judgement.doThreshold) != ($0.sample.source.label == .act) }
      .sorted { abs($0.score) > abs($1.score) }
      .map { "\($0.sample.source.label)\t\($0.score)\t\($0.sample.source.phrase)" }
  }
}
