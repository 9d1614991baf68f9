import ExpenseModel
import ExpenseStore
import IntentParser

/// Exchange rates, and converting by them.
struct Rates: Capability {
  let turn: Turn

  static func access(for intent: RateIntent) -> Access {
    switch intent.action {
    case .convert, .list: .reads
    case .set: .changes
    }
  }

  func run(_ intent: RateIntent) throws -> Step {
    if let word = intent.unknown { throw Refusal.unknownCurrency(word) }
    if let stray = turn.speech.strays.first { throw Refusal.unplacedInQuestion(stray.text) }
    if intent.isFixed { return .done(try GroupRate(turn: turn, intent: intent).fix()) }
    let outcome: RateOutcome =
      switch intent.action {
      case .set: .set(try store(intent), isAnswer: false)
      case .list where intent.base.currencies.isEmpty: .list(try turn.books.rates().latest)
      case .list, .convert: try convert(intent)
      }
    return .done(.rate(outcome))
  }

  func store(_ intent: RateIntent) throws -> Rate {
    let rate = try rate(in: intent)
    try turn.perform(.setRates([rate]))
    return rate
  }

  func rate(in intent: RateIntent) throws -> Rate {
    let from = try turn.currencies.namedOrHome(intent.base.currencies)
    let to = try quoteCurrency(of: intent, against: from)
    guard let worth = intent.quote.amount else { throw Prompt.rate(from: from, to: to) }
    let units = try intent.base.amount.map { try turn.amounts.money($0, in: from).units } ?? .one
    let value = try value(of: worth, in: to)
    guard units.isPositive, value.isPositive else { throw Refusal.rateNotPositive }
    return Rate(from: from, to: to, ratio: try value / units, day: try day(of: intent))
  }

  /// What is left unsaid, as in "what's that in euros", comes from the last entry.
  private func convert(_ intent: RateIntent) throws -> RateOutcome {
    let last = try intent.base.currencies.isEmpty ? turn.entries.lastSpoken()?.entry : nil
    if let last, intent.base.amount == nil {
      return try convert(last, to: turn.currencies.namedOrHome(intent.quote.currencies))
    }
    let from = try last?.amount.currency ?? turn.currencies.namedOrHome(intent.base.currencies)
    let to = try quoteCurrency(of: intent, against: from)
    let day = try day(of: intent)
    let spoken = try intent.base.amount.map { try turn.amounts.money($0, in: from).positive() }
    let amount = spoken ?? Money(from.minorPerUnit, from)
    let rates = try turn.books.rates(among: [from, to])
    guard let rate = rates.rate(from: from, to: to, on: day) else { throw Prompt.rate(from: from, to: to) }
    guard let conversion = rates.convert(amount, to: to, on: day) else { throw ArithmeticFault.tooLarge }
    guard spoken != nil else { return .list([Rate(from: from, to: to, ratio: rate.ratio, day: day)]) }
    return .converted(amount, conversion, on: day)
  }

  private func convert(_ entry: Entry, to target: Currency) throws -> RateOutcome {
    let rates = try turn.books.rates(among: [entry.amount.currency, entry.charged?.currency ?? target, target])
    guard let value = rates.value(of: entry, in: target) else {
      throw Prompt.rate(from: entry.amount.currency, to: target)
    }
    return .converted(entry.amount, value, on: entry.day)
  }

  /// It counts as the phrase's second currency, so that a question about it has an answer of its own.
  private func quoteCurrency(of intent: RateIntent, against base: Currency) throws -> Currency {
    let quote = try turn.currencies.namedOrHome(intent.quote.currencies, index: 1)
    guard quote != base else { throw Refusal.sameCurrency(base) }
    return quote
  }

  private func day(of intent: RateIntent) throws -> Day {
    try intent.date.map { try turn.days.day($0, .back) } ?? turn.today
  }

  /// In a rate a separator is decimal. But "1,450 won" to the euro is far likelier to be thousands, so that asks.
  private func value(of amount: SpokenAmount, in currency: Currency) throws -> Ratio {
    switch amount.sum {
    case .number(let numeral) where numeral.form == .pair && currency.decimals == 0:
      return Ratio(numeral.digits)
    case .number(let numeral) where numeral.form == .marked(isComma: true) && currency.hasSmallUnit:
      guard let meansLarger = turn.answers.decisions[.meansLarger(amount.text)] else {
        let whole = String(numeral.digits)
        let decimal = "\(whole.dropLast(numeral.decimals)).\(whole.suffix(numeral.decimals))"
        throw Prompt(.whichAmount([decimal, whole]), secondMeans: .meansLarger(amount.text))
      }
      return try meansLarger ? Ratio(numeral.digits) : numeral.ratio
    case .number(let numeral): return try numeral.ratio
    case .subunits(let numeral): return try numeral.units(asSubunitsOf: currency)
    case .apply: return try turn.amounts.money(amount, in: currency).units
    }
  }
}
