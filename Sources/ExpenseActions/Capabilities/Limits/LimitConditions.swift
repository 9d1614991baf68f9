import ExpenseModel
import Grammars
import IntentParser

/// The parts of a question about limits that its answer does not cover.
struct LimitConditions {
  private static let smallWords = [Say.topicSmallWords, Say.topicJoiners].flatMap { $0.split(separator: " ") }

  let context: TurnContext
  let terms: LimitTerms

  private var intent: LimitIntent { terms.intent }

  func requireAnswerable() throws {
    var looseEnds = intent.looseEnds
    // A limit may be called "savings".
    if let account = looseEnds.account, try !terms.candidates(named: account).isEmpty { looseEnds.account = nil }
    try looseEnds.requireAnswerable()
    guard let period = intent.period, intent.action != .status, try terms.pastPeriod() != nil else { return }
    throw Refusal.condition(.cannotApply(period.text))
  }

  func unapplied(by answer: BudgetOutcome) throws -> [String] {
    let stretches = intent.details.wording.description?.split(separator: ", ").map(String.init) ?? []
    // The name of a purchase need not be that of a limit.
    var words = intent.action == .afford ? stretches.filter { $0 != terms.name } : stretches
    var period = intent.periodWords
    if case .limits(let standings) = answer {
      let limits = standings.map(\.limit)
      words = try words.compactMap { try rest(of: $0, besides: limits) }
      if try limits.isEmpty || limits.contains(where: renewsAsSpoken) { period = nil }
    } else if case .pastLimits(let standings) = answer {
      words = try words.compactMap { try rest(of: $0, besides: standings.map(\.limit)) }
      period = nil
    } else if intent.recurrence.weekdays.isEmpty {
      period = nil
    }
    return words + [period].compactMap { $0 } + context.speech.strays.map(\.text)
  }

  /// What some words say beyond naming these limits, or a thing that they cover.
  private func rest(of words: String, besides limits: [Limit]) throws -> String? {
    let names = limits.map { Words(folded: $0.words) }.filter(Words(words).mention)
    guard !names.isEmpty else {
      let isCovered = try words == terms.name && context.categories.category(for: words) != nil
      return try isCovered || !context.limits.named(words, among: limits).isEmpty ? nil : words
    }
    let rest = words.plainWords.filter { word in
      !Self.smallWords.contains(word[...]) && !names.contains { $0.mention(Words(word)) }
    }
    return rest.isEmpty ? nil : rest.joined(separator: " ")
  }

  /// The answer always says what a day allows.
  private func renewsAsSpoken(_ limit: Limit) throws -> Bool {
    guard intent.recurrence.weekdays.isEmpty else { return false }
    guard let unit = intent.recurrence.unit, unit != .day else { return true }
    return try limit.renewal?.unit == intent.recurrence.length().unit
  }
}
