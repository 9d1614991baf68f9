import ExpenseModel
import IntentParser

/// The tip calculator, and recording its last answer.
struct Tips: Capability {
  let turn: Turn

  static func access(for intent: TipIntent) -> Access {
    switch intent.action {
    case .calculate, .round: .reads
    case .record: .changes
    }
  }

  func run(_ intent: TipIntent) throws -> Step {
    // In a group, "how much is that each" with no bill to divide is of what it has cost.
    if intent.action == .calculate, intent.details.amount == nil, intent.percent == nil,
      intent.details.adjustments.isEmpty,
      !turn.parser.clues(in: turn.speech.firstLine).has(rule: Hint.Topic.tips.ruleName),
      try turn.names.groupInView(intent.details.group) != nil
    {
      return .handOver(.balance(BalanceIntent(.costs, in: intent.details.group)))
    }
    return switch intent.action {
    case .calculate: .done(.tip(try calculate(intent)))
    case .round: .done(.tip(try calculate(lastSum().continued(by: intent))))
    case .record: .handOver(.record(RecordIntent(entries: [try entry(for: lastSum(), adding: intent.details)])))
    }
  }

  private func lastSum() throws -> TipIntent {
    guard case .tip(let earlier)? = turn.earlier.topic else { throw Refusal.noTipYet }
    return earlier
  }

  private func entry(for sum: TipIntent, adding more: EntryDetails) throws -> EntryDetails {
    var details = sum.details
    details.merge(more)
    if more.wording.description != nil { details.wording = more.wording }
    // The total already has all these in it.
    details.amount = SpokenAmount(try calculate(sum).total)
    details.adjustments = []
    details.each = nil
    details.currency = nil
    details.certainty = .sure
    return details
  }

  private func calculate(_ intent: TipIntent) throws -> TipAnswer {
    if let stray = turn.speech.strays.first { throw Refusal.unplaced(stray.text) }
    let details = intent.details
    let companions = details.sharing.companions
    let heads = details.sharing.ways ?? (companions.isEmpty ? nil : companions.count + 1)
    guard let amount = details.amount else { throw ask(.bill) }
    guard intent.percent != nil || !details.adjustments.isEmpty || heads != nil else { throw ask(.tipSize) }
    let currency = try turn.currencies.namedOrHome(details.spokenCurrencies)
    let bill = try turn.amounts.money(amount, in: currency).positive()
    var total = try turn.amounts.total(bill, adjustedBy: details.adjustments).money
    if let percent = intent.percent { total.minor += try (Ratio(bill.minor) * percent.percentage).rounded() }
    let payers = heads ?? 1
    guard payers > 0 else { throw ArithmeticFault.divisionByZero }
    guard payers <= Entry.sharerLimit else { throw Refusal.tooManyPeople }
    let coin = intent.roundsUp ? currency.minorPerUnit : 1
    let coinsEach = (total.minor + payers * coin - 1) / (payers * coin)
    let each = Money(coinsEach * coin, currency)
    if intent.roundsUp { total.minor = each.minor * payers }
    return TipAnswer(bill: bill, total: total, each: heads == nil ? nil : each)
  }

  private func ask(_ question: Question) -> Prompt {
    Prompt(question).accepting { request, reading, _ in
      guard case .tip(var intent) = request.intent else { return false }
      if case .answer(let answer) = reading.intent, let percent = answer.percent {
        intent.percent = percent
      } else if case .number(let number)? = reading.strays.first?.amount?.sum, intent.details.amount != nil {
        intent.percent = number
      } else if !intent.take(answer: reading.intent) {
        return false
      }
      request.intent = .tip(intent)
      return true
    }
  }
}

extension TipIntent {
  /// The question after "round up each", or after another question altogether.
  func continued(by later: TipIntent) -> TipIntent {
    var result = later.action == .round ? self : later
    result.roundsUp = later.roundsUp
    return result
  }

  /// Takes the answer to "how much is the bill" or "how much tip", and says whether it was one.
  @discardableResult
  mutating func take(answer: Intent) -> Bool {
    guard let said = answer.details.first?.amount else { return false }
    if details.amount == nil {
      details.amount = said
      return true
    }
    guard case .number(let number) = said.sum else { return false }
    percent = number
    return true
  }
}
