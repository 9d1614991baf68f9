import ExpenseModel
import ExpenseStore
import IntentParser

/// Settles the currency of a new entry. Books with no home currency take the first one that they meet.
struct EntryCurrency {
  let turn: Turn
  /// The entry's position in the phrase.
  let index: Int

  /// The one spoken, or else the trip's, the group's or the home currency.
  func currency(of details: EntryDetails, in group: Identifier?, on day: Day) throws -> Currency {
    let currencies = turn.currencies
    if let spoken = try currencies.named(details.spokenCurrencies, index: index) {
      try adoptAsHomeIfNone(spoken)
      return spoken
    }
    if let usual = try currencies.travel(on: day) ?? group.flatMap(lastCurrency) { return usual }
    guard let home = try currencies.home else {
      let chosen = try currencies.choose(among: [], index: index)
      try adoptAsHomeIfNone(chosen)
      return chosen
    }
    try adoptAsHomeIfNone(home)
    let previous = try turn.books.entries(EntryFilter(), .lastMadeFirst, limit: 1).first
    guard let previous, previous.day == day, previous.amount.currency != home else { return home }
    return try currencies.choose(among: [previous.amount.currency, home], index: index)
  }

  /// Where a group's last two entries differ, the user is asked.
  private func lastCurrency(of group: Identifier) throws -> Currency? {
    var filter = EntryFilter()
    filter.pool = .group(group)
    let recent = try turn.books.entries(filter, .lastMadeFirst, limit: 2).map(\.amount.currency)
    // A household comes home again, where a trip's group does not.
    if let home = try turn.currencies.home, recent.first == recent.last, let last = recent.first, last != home,
      try turn.roster.isJoint(group)
    {
      return try turn.currencies.choose(among: [home, last], index: index)
    }
    return try recent.first == recent.last ? recent.first : turn.currencies.choose(among: recent, index: index)
  }

  func adoptAsHomeIfNone(_ currency: Currency) throws {
    if let given = turn.surroundings.moneyRegion.currency { try turn.perform(.remember(.localeCurrency(given))) }
    guard try turn.currencies.home == nil else { return }
    var preferences = try turn.books.preferences()
    preferences.homeCurrency = currency
    try turn.perform(.setPreferences(preferences))
  }
}
