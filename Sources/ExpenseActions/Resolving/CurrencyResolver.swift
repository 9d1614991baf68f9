import ExpenseModel
import ExpenseStore
import IntentParser

/// Says which currency some words mean.
struct CurrencyResolver {
  let context: TurnContext

  var home: Currency? { get throws { try context.books.homeCurrency(in: context.surroundings) } }

  /// The currency that some words name, or nil if there are none.
  func named(_ words: [SpokenCurrency], index: Int = 0) throws -> Currency? {
    guard let first = words.first else { return nil }
    let codes = first.codes.filter { code in words.allSatisfy { $0.codes.contains(code) } }
    guard !codes.isEmpty else { throw Refusal.mixedCurrencies(words.compactMap(\.codes.first)) }
    let candidates = codes.compactMap { Currency($0) }
    guard let likeliest = candidates.first else { throw Refusal.unknownCurrency(codes[0]) }
    guard candidates.count > 1 else { return likeliest }
    let home = try home
    let travel = try travel(on: context.today)
    if words.allSatisfy(\.hasDefault) {
      let usual = candidates.first { $0 == home } ?? likeliest
      guard let travel, travel != usual, candidates.contains(travel) else { return usual }
      return try choose(among: [travel, usual], index: index)
    }
    let inUse = try context.books.currenciesInUse() + [home, travel].compactMap { $0 }
    let used = candidates.filter(inUse.contains)
    if used.count == 1 { return used[0] }
    return try choose(among: used.isEmpty ? candidates : used, index: index)
  }

  func named(_ word: SpokenCurrency?) throws -> Currency? { try word.flatMap { try named([$0]) } }

  /// The currency of an amount that is no entry, such as a limit or a bill to tip on.
  func namedOrHome(_ words: [SpokenCurrency] = [], index: Int = 0) throws -> Currency {
    try named(words, index: index) ?? home ?? choose(among: [], index: 0)
  }

  /// The currency that the user said they are using for now.
  func travel(on day: Day) throws -> Currency? {
    let preferences = try context.books.preferences()
    if let end = preferences.travelEnds, end < day { return nil }
    return preferences.travelCurrency
  }

  /// The user's choice, which is asked for if it has not been made. With none offered, any currency will do.
  func choose(among offered: [Currency], index: Int) throws -> Currency {
    if let chosen = context.answers.currencies[index], offered.isEmpty || offered.contains(chosen) { return chosen }
    let options = offered.map { currency in
      Prompt.Option(.currency(currency)) { $0.answers.currencies[index] = currency }
    }
    throw Prompt(.currency(offered), index: index, options: options)
  }

  /// Money in another currency at today's rate.
  func converted(_ money: Money, to target: Currency) throws -> Money {
    let rates = try context.books.rates(among: [money.currency, target])
    guard let result = rates.convert(money, to: target, on: context.today) else {
      throw Refusal.budget(.noRate(money.currency, target))
    }
    return result.money
  }
}

extension BooksReader {
  func homeCurrency(in surroundings: Surroundings) throws -> Currency? {
    try preferences().homeCurrency ?? surroundings.moneyRegion.currency ?? local.localeCurrency
  }

  func ratesInUse(in surroundings: Surroundings) throws -> RateTable {
    var currencies = Set(try currenciesInUse())
    if let home = try homeCurrency(in: surroundings) { currencies.insert(home) }
    return try rates(among: currencies)
  }
}
