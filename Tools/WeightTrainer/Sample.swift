import IntentParser

/// What the judge is shown of a case: the features of one entry or command.
struct Sample {
  let source: Case
  let features: [String]
  /// Unless the judge objects, it would change the books with no question.
  let wouldBeStored: Bool

  /// None for a case that the judge is never asked about.
  static func samples(of source: Case, parser: PhraseParser, known: KnownNames) -> [Sample] {
    guard let reading = try? parser.parse(source.phrase, known: known, isAnswer: false, explaining: true).best else {
      return []
    }
    var source = source
    // Income or a repayment that is read as plain spending was only half understood.
    if source.folder == "Between", reading.intent.isPlainExpense { source.label = .doubt }
    let isStopped = reading.mood != nil || !reading.strays.isEmpty
    // The words of a true entry that was misread would teach the judge to pass misreadings.
    if source.label == .act, reading.mood != nil { return [] }
    if let family = source.family, !reading.name.hasPrefix(family), !(family == "edit" && reading.intent.isAfterthought)
    {
      return []
    }
    // A twist that the rules have placed leaves nothing to doubt.
    if source.label == .doubt, !reading.intent.isPlainExpense { return [] }
    // Of several entries, nothing says which is the false one.
    if source.label != .act, reading.judgements.count > 1 { return [] }
    return reading.judgements.map { judgement in
      let features = judgement.reasons.map(\.feature)
      return Sample(source: source, features: features, wouldBeStored: !isStopped && reading.intent.isComplete)
    }
  }
}

extension Intent {
  fileprivate var isPlainExpense: Bool {
    guard case .record = self, let entry = details.first else { return false }
    let hasOthers = entry.payers.contains { $0 != .me } || entry.sharing.namesPeople || entry.group != nil
    return entry.kind == nil && entry.date == nil && entry.payments.isEmpty && entry.adjustments.isEmpty && !hasOthers
  }

  /// "split with Anna" is read as a new entry, and corrects the last one.
  fileprivate var isAfterthought: Bool {
    guard case .record = self, let entry = details.first else { return false }
    return entry.amount == nil && entry.wording.description == nil
  }

  fileprivate var isComplete: Bool {
    guard case .record = self else { return true }
    return details.allSatisfy { $0.amount != nil && ($0.wording.description != nil || $0.kind != nil) }
  }
}
