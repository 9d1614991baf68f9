import ExpenseModel
import ExpenseStore
import IntentParser

package enum RateOutcome: Sendable {
  /// `isAnswer` when it was given only because another request needed it.
  case set(Rate, isAnswer: Bool)
  case converted(Money, RateTable.Conversion, on: Day)
  case list([Rate])
}

extension Desk {
  func perform(_ intent: RateIntent) throws -> RateOutcome {
    if let word = intent.unknown { throw Refusal.unknownCurrency(word) }
    if let stray = request.strays.first { throw Refusal.unplacedInQuestion(stray.text) }
    switch intent.action {
    case .set: return .set(try store(intent), isAnswer: false)
    case .convert: return try convert(intent)
    case .list:
      let latest = try books.rates().latest
      guard intent.base.currencies.isEmpty else { return try convert(intent) }
      return .list(latest)
    }
  }

  func store(_ intent: RateIntent) throws -> Rate {
    let from = try currencyOrHome(intent.base.currencies)
    let to = try currency(named: intent.quote.currencies, index: 1) ?? currencyOrHome([])
    guard from != to else { throw Refusal.sameCurrency(from) }
    guard let worth = intent.quote.amount else { throw askRate(from: from, to: to) }
    let units = try intent.base.amount.map { try money($0, in: from).units } ?? .one
    let value = try rate(worth, in: to)
    guard units.isPositive, value.isPositive else { throw Refusal.rateNotPositive }
    let day = try intent.date.map { try self.day($0, .back) } ?? today
    let rate = Rate(from: from, to: to, ratio: try value / units, day: day)
    try books.save([rate])
    return rate
  }

  /// Asks for a rate. The answer may be a whole rate, or just what one unit of either currency is worth in the other.
  func askRate(from: Currency, to: Currency) -> Prompt {
    Prompt(.rate(from: from, to: to)).accepting { request, reading, _ in
      var given: RateIntent
      if case .rate(let intent) = reading.intent, intent.action == .set {
        given = intent
      } else {
        guard let details = reading.intent.details.first, let amount = details.amount, reading.strays.isEmpty,
          details.wording.description == nil, details.kind == nil, !details.hasVerb, reading.mood == nil
        else { return false }
        let isInverse = amount.currencies.first?.codes.contains(from.code) == true
        guard isInverse || amount.currencies.first?.codes.contains(to.code) ?? true else { return false }
        given = RateIntent(
          base: .init(currencies: [SpokenCurrency(codes: [(isInverse ? to : from).code])]),
          quote: .init(amount: amount, currencies: [SpokenCurrency(codes: [(isInverse ? from : to).code])]))
      }
      if case .rate(let asked) = request.intent, asked.action == .set {
        given.date = given.date ?? asked.date
        request.intent = .rate(given)
      } else {
        request.suppliedRates.append(given)
      }
      return true
    }
  }

  /// What is left unsaid, as in "what's that in euros", comes from the last entry.
  private func convert(_ intent: RateIntent) throws -> RateOutcome {
    let last = try intent.base.currencies.isEmpty ? lastSpoken()?.entry : nil
    if let last, intent.base.amount == nil { return try convert(last, to: currencyOrHome(intent.quote.currencies)) }
    let from = try last?.amount.currency ?? currencyOrHome(intent.base.currencies)
    let to = try currency(named: intent.quote.currencies, index: 1) ?? currencyOrHome([])
    guard from != to else { throw Refusal.sameCurrency(from) }
    let day = try intent.date.map { try self.day($0, .back) } ?? today
    let amount = try intent.base.amount.map { try positive(money($0, in: from)) } ?? Money(from.minorPerUnit, from)
    let rates = try books.rates(among: [from, to])
    guard let conversion = rates.convert(amount, to: to, on: day) else {
      guard rates.rate(from: from, to: to, on: day) == nil else { throw ArithmeticFault.tooLarge }
      throw askRate(from: from, to: to)
    }
    guard intent.base.amount == nil, let rate = rates.rate(from: from, to: to, on: day) else {
      return .converted(amount, conversion, on: day)
    }
    return .list([Rate(from: from, to: to, ratio: rate.ratio, day: day)])
  }

  private func convert(_ entry: Entry, to target: Currency) throws -> RateOutcome {
    let rates = try books.rates(among: Set([entry.amount.currency, entry.charged?.currency ?? target, target]))
    guard let value = rates.value(of: entry, in: target) else { throw askRate(from: entry.amount.currency, to: target) }
    return .converted(entry.amount, value, on: entry.day)
  }

  /// In a rate a separator is decimal. But "1,450 won" to the euro is far likelier to be thousands, so that asks.
  private func rate(_ amount: SpokenAmount, in currency: Currency) throws -> Ratio {
    switch amount.sum {
    case .number(let numeral) where numeral.form == .pair && currency.decimals == 0: return Ratio(numeral.digits)
    case .number(let numeral) where numeral.form == .marked(isComma: true) && currency.hasSmallUnit:
      guard let isLarger = request.readsAsLarger[amount.text] else {
        let digits = String(numeral.digits)
        let options = [false, true].map { larger in Prompt.Option(.listed) { $0.readsAsLarger[amount.text] = larger } }
        throw Prompt(.whichAmount([digits.dropLast(3) + "." + digits.suffix(3), digits]), options: options)
      }
      return try isLarger ? Ratio(numeral.digits) : numeral.ratio
    case .number(let numeral): return try numeral.ratio
    case .subunits(let numeral): return try numeral.ratio / Ratio(max(100, currency.minorPerUnit))
    case .apply: return try money(amount, in: currency).units
    }
  }
}
