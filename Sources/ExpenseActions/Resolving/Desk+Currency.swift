import ExpenseModel
import ExpenseStore
import IntentParser

extension Books {
  func ratesInUse(in surroundings: Surroundings) throws -> RateTable {
    try rates(among: Set(currenciesInUse() + [homeCurrency(in: surroundings)].compactMap { $0 }))
  }

  func homeCurrency(in surroundings: Surroundings) throws -> Currency? {
    try preferences().homeCurrency ?? surroundings.moneyRegion.currency ?? local.localeCurrency
  }
}

extension EntryDetails {
  /// Every currency that was named for the entry's own money.
  var spokenCurrencies: [SpokenCurrency] {
    let portions = sharing.portions.compactMap { portion -> SpokenAmount? in
      switch portion.size {
      case .fixed(let amount), .more(let amount), .less(let amount): amount
      default: nil
      }
    }
    let amounts =
      [amount].compactMap { $0 } + adjustments.compactMap(\.amount) + payments.compactMap(\.amount) + portions
    return amounts.flatMap(\.currencies) + [currency].compactMap { $0 }
  }
}

extension Desk {
  var homeCurrency: Currency? { get throws { try books.homeCurrency(in: surroundings) } }

  /// The currency that some words name, or nil if there are none.
  func currency(named words: [SpokenCurrency], index: Int = 0) throws -> Currency? {
    guard let first = words.first else { return nil }
    let codes = first.codes.filter { code in words.allSatisfy { $0.codes.contains(code) } }
    guard !codes.isEmpty else { throw Refusal.mixedCurrencies(words.compactMap(\.codes.first)) }
    let candidates = codes.compactMap { Currency($0) }
    guard let likeliest = candidates.first else { throw Refusal.unknownCurrency(codes[0]) }
    guard candidates.count > 1 else { return likeliest }
    let (home, travel) = (try homeCurrency, try travelCurrency(on: today))
    if words.allSatisfy(\.hasDefault) {
      let usual = candidates.first { $0 == home } ?? likeliest
      guard let travel, travel != usual, candidates.contains(travel) else { return usual }
      return try choose(among: [travel, usual], index: index)
    }
    let inUse = try books.currenciesInUse() + [home, travel].compactMap { $0 }
    let used = candidates.filter(inUse.contains)
    return used.count == 1 ? used[0] : try choose(among: used.isEmpty ? candidates : used, index: index)
  }

  /// The currency of a new entry: the one spoken, or else the group's, the trip's or the home currency.
  func currency(of details: EntryDetails, in group: Identifier?, on day: Day, index: Int) throws -> Currency {
    if let spoken = try currency(named: details.spokenCurrencies, index: index) {
      try adoptAsHomeIfNone(spoken)
      return spoken
    }
    var filter = EntryFilter()
    if let group {
      filter.pool = .group(group)
      let recent = try books.entries(filter, .lastMadeFirst, limit: 2).map(\.amount.currency)
      if let last = recent.first {
        return recent.allSatisfy { $0 == last } ? last : try choose(among: recent, index: index)
      }
    }
    if let travel = try travelCurrency(on: day) { return travel }
    guard let home = try homeCurrency else {
      let chosen = try choose(among: [], index: index)
      try adoptAsHomeIfNone(chosen)
      return chosen
    }
    try adoptAsHomeIfNone(home)
    let previous = try books.entries(EntryFilter(), .lastMadeFirst, limit: 1).first
    guard let previous, previous.day == day, previous.amount.currency != home else { return home }
    return try choose(among: [previous.amount.currency, home], index: index)
  }

  /// The currency of an amount that is no entry, such as a limit or a bill to tip on.
  func currencyOrHome(_ words: [SpokenCurrency]) throws -> Currency {
    try currency(named: words) ?? homeCurrency ?? choose(among: [], index: 0)
  }

  private func travelCurrency(on day: Day) throws -> Currency? {
    let preferences = try books.preferences()
    return day <= preferences.travelEnds ?? day ? preferences.travelCurrency : nil
  }

  private func adoptAsHomeIfNone(_ currency: Currency) throws {
    if let given = surroundings.moneyRegion.currency { books.update { $0.localeCurrency = given } }
    guard try homeCurrency == nil else { return }
    var preferences = try books.preferences()
    preferences.homeCurrency = currency
    try books.save(preferences)
  }

  private func choose(among currencies: [Currency], index: Int) throws -> Currency {
    if let chosen = request.chosenCurrencies[index], currencies.isEmpty || currencies.contains(chosen) { return chosen }
    let options = currencies.map { currency in
      Prompt.Option(.currency(currency)) { $0.chosenCurrencies[index] = currency }
    }
    throw Prompt(.currency(currencies), index: index, options: options)
  }
}
