import ExpenseModel
import IntentParser

package struct TipAnswer: Sendable {
  package let bill: Money
  package let total: Money
  /// What each pays, rounded up so that the bill is covered.
  package let each: Money?

  package var tip: Money { Money(total.minor - bill.minor, bill.currency) }
}

extension TipIntent {
  /// The question after "round up each", or after another question altogether.
  func continued(by later: TipIntent) -> TipIntent {
    var result = later.action == .round ? self : later
    result.roundsUp = later.roundsUp
    return result
  }

  /// Takes the answer to "how much is the bill" or "how much tip".
  @discardableResult
  mutating func answer(with intent: Intent) -> Bool {
    guard let said = intent.details.first else { return false }
    if details.amount == nil {
      details.amount = said.amount
      return said.amount != nil
    }
    guard case .number(let number)? = said.amount?.sum else { return false }
    percent = number
    return true
  }
}

extension Desk {
  func tip(_ intent: TipIntent) throws -> [Outcome] {
    guard intent.action != .calculate else { return [.tip(try calculate(intent))] }
    guard case .tip(let earlier)? = topic else { throw Refusal.noTipYet }
    guard intent.action == .record else { return [.tip(try calculate(earlier.continued(by: intent)))] }
    var details = earlier.details
    details.merge(intent.details)
    if intent.details.wording.description != nil { details.wording = intent.details.wording }
    details.amount = SpokenAmount(try calculate(earlier).total)
    (details.adjustments, details.certainty, details.each, details.currency) = ([], .sure, nil, nil)
    throw Redirect(intent: .record(RecordIntent(entries: [details])))
  }

  private func calculate(_ intent: TipIntent) throws -> TipAnswer {
    if let stray = request.strays.first { throw Refusal.unplaced(stray.text) }
    let details = intent.details
    let heads =
      details.sharing.ways ?? (details.sharing.companions.isEmpty ? nil : details.sharing.companions.count + 1)
    guard let amount = details.amount else { throw ask(.bill) }
    guard intent.percent != nil || !details.adjustments.isEmpty || heads != nil else { throw ask(.tipSize) }
    let bill = try positive(money(amount, in: currencyOrHome(details.spokenCurrencies)))
    var total = try total(bill, adjustedBy: details.adjustments).money
    total.minor += try (Ratio(bill.minor) * (intent.percent?.percentage ?? .zero)).rounded()
    guard heads ?? 1 > 0 else { throw ArithmeticFault.divisionByZero }
    let step = intent.roundsUp ? bill.currency.minorPerUnit : 1
    guard heads ?? 1 <= Entry.sharerLimit else { throw Refusal.tooManyPeople }
    let each = (total.minor + (heads ?? 1) * step - 1) / ((heads ?? 1) * step) * step
    if intent.roundsUp { total.minor = each * (heads ?? 1) }
    return TipAnswer(bill: bill, total: total, each: heads.map { _ in Money(each, bill.currency) })
  }

  private func ask(_ question: Question) -> Prompt {
    Prompt(question).accepting { request, reading, _ in
      guard case .tip(var intent) = request.intent else { return false }
      if let stray = reading.strays.first?.amount, case .number(let number) = stray.sum, intent.details.amount != nil {
        intent.percent = number
      } else if !intent.answer(with: reading.intent) {
        return false
      }
      request.intent = .tip(intent)
      return true
    }
  }
}

extension SpokenAmount {
  init(_ money: Money) {
    self.init(
      digits: money.minor, decimals: money.currency.decimals, currency: money.currency.code, text: money.decimal)
  }
}
