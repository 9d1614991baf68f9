import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

extension Reply.Context {
  /// With no books, or with damaged ones, it knows nobody.
  init(_ books: BooksReader?, in surroundings: Surroundings, telling outcomes: [Outcome] = []) {
    let nobody = Roster(user: Identifier(high: 0, low: 0), people: [], groups: [], memberships: [])
    let home = try? books?.homeCurrency(in: surroundings)
    // A phone in another zone may be a day ahead.
    let today = surroundings.clock().day
    let latest = max(today, books?.now.day ?? today)
    let rates = try? books?.rates(toTell: outcomes, home: home, on: latest, in: surroundings)
    self.init(
      roster: (try? books?.roster()) ?? nobody,
      today: latest,
      homeCurrency: home,
      openGroup: try? books?.openGroup(),
      moneyRegion: surroundings.moneyRegion,
      dateRegion: surroundings.dateRegion,
      isDryRun: surroundings.isDryRun,
      rates: rates ?? RateTable())
  }
}

extension Vault {
  /// The names and rates for a reply, as the books now stand.
  func replyContext() -> Reply.Context {
    (try? reading { Reply.Context($0, in: surroundings) }) ?? Reply.Context(nil, in: surroundings)
  }
}

extension BooksReader {
  /// The everyday expense and "who owes whom" are spared reading years of rates.
  fileprivate func rates(toTell outcomes: [Outcome], home: Currency?, on day: Day, in surroundings: Surroundings) throws
    -> RateTable
  {
    guard !outcomes.isEmpty else { return try ratesInUse(in: surroundings) }
    if outcomes.allSatisfy({ $0.isRecorded(whollyIn: home) }) { return RateTable() }
    if outcomes.count == 1, case .balance(.balance) = outcomes[0], let home,
      let present = try rates(of: currenciesInUse(), to: home, on: day)
    {
      return present
    }
    return try ratesInUse(in: surroundings)
  }
}

extension Outcome {
  /// Whether this is a new entry whose reply has no money in any other currency.
  fileprivate func isRecorded(whollyIn currency: Currency?) -> Bool {
    guard case .entry(.recorded(let readBack)) = self else { return false }
    return readBack.entry.amount.currency == currency && readBack.entry.charged == nil
      && readBack.budget.limits.allSatisfy { $0.left.currency == currency && $0.uncounted.isEmpty }
  }
}
