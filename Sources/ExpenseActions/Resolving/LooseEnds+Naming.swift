import IntentParser

extension LooseEnds {
  /// Refuses a question whose answer would be to another one.
  func requireAnswerable() throws {
    if let account { throw Refusal.condition(.cannotApply(account)) }
    if let condition { throw Refusal.condition(.cannotApply(condition)) }
  }

  /// What names, beside an answer, the remarks and any other words that it took no account of.
  func outcomes(besides others: [String] = []) -> [Outcome] {
    let words = (others + remarks).uniqued
    return words.isEmpty ? [] : [.unapplied(words)]
  }
}
