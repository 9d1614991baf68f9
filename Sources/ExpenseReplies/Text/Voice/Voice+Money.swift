import ExpenseModel
import Grammars

extension Voice {
  /// An amount and nothing more.
  func plain(_ money: Money) -> String { style.text(money) }
  func plain(_ totals: [Money]) -> String { totals.isEmpty ? Say.nothing : list(totals.map(plain)) }

  /// An amount, with its value at home beside it if it is foreign and a rate is known.
  func money(_ money: Money) -> String { beside(money, homeValue(of: money)?.money) }
  func money(_ totals: [Money]) -> String { totals.isEmpty ? Say.nothing : list(totals.map(money)) }

  func beside(_ money: Money, _ value: Money?) -> String {
    guard let value, value.currency != money.currency else { return plain(money) }
    return Say.withValue(amount: plain(money), value: plain(value))
  }

  func homeValue(of money: Money) -> RateTable.Conversion? {
    guard let home = context.homeCurrency, home != money.currency else { return nil }
    guard let subject, subject.amount.currency == money.currency else {
      return context.rates.convert(money, to: home, on: subject?.day ?? today)
    }
    return context.rates.convert(money, of: subject.amount, charged: subject.charged, to: home, on: subject.day)
  }

  /// A sum in its own currencies, each with its worth; or, if it was asked for in one currency, in that.
  func money(_ tally: Tally, converted: Bool) -> String {
    guard !converted, let target = tally.target, !tally.parts.isEmpty else { return plain(tally.converted) }
    if tally.parts.count > 1, tally.unconverted.isEmpty {
      return Say.partsInAll(parts: plain(tally.amounts), total: plain(Money(tally.worth, target)))
    }
    return list(tally.parts.map { beside($0.amount, $0.unconverted == 0 ? Money($0.worth, target) : nil) })
  }

  /// What the user should know about how some sums were converted.
  func caveats(_ tallies: Tally..., namingMissing: Bool = false) -> String? {
    var notes: [String] = []
    if tallies.contains(where: \.isEarly) { notes.append(Say.earliestRate) }
    if namingMissing, tallies.first?.target != nil {
      let missing = Set(tallies.flatMap(\.unconverted).map(\.currency.code)).sorted()
      if !missing.isEmpty { notes.append(Say.missingRates(codes: list(missing))) }
    }
    return notes.isEmpty ? nil : notes.joined(separator: " ")
  }
}
