import ExpenseModel
import IntentParser

extension Prompt {
  /// Asks for a rate. The answer may be a whole rate, or just what one unit of either currency is worth in the other.
  static func rate(from: Currency, to: Currency, asking question: Question? = nil) -> Prompt {
    Prompt(question ?? .rate(from: from, to: to)).accepting { request, reading, _ in
      guard var given = rate(in: reading, from: from, to: to) else { return false }
      if case .rate(let asked) = request.intent, asked.action == .set, !asked.isFixed {
        given.date = given.date ?? asked.date
        request.intent = .rate(given)
      } else {
        request.answers.rates.append(given)
      }
      return true
    }
  }

  private static func rate(in reading: Reading, from: Currency, to: Currency) -> RateIntent? {
    guard reading.mood == nil else { return nil }
    if case .rate(let whole) = reading.intent, whole.action == .set { return whole }
    guard let details = reading.intent.details.first, let amount = details.amount, reading.strays.isEmpty,
      details.wording.description == nil, details.kind == nil, !details.hasVerb
    else { return nil }
    func oneUnit(of base: Currency, in quote: Currency) -> RateIntent {
      RateIntent(
        base: .init(currencies: [SpokenCurrency(codes: [base.code])]),
        quote: .init(amount: amount, currencies: [SpokenCurrency(codes: [quote.code])]))
    }
    guard let named = amount.currencies.first?.codes else { return oneUnit(of: from, in: to) }
    if named.contains(from.code) { return oneUnit(of: to, in: from) }
    return named.contains(to.code) ? oneUnit(of: from, in: to) : nil
  }
}
