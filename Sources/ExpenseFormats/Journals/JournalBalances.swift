import ExpenseModel

/// The running balances of the accounts whose balance a journal states somewhere.
struct JournalBalances {
  typealias Amount = JournalTransaction.Amount

  /// An account alone, or with those below it.
  struct Scope: Hashable {
    let name: String
    let includesSubaccounts: Bool
  }

  private let watched: Set<Scope>
  private var scopes: [Int: [Scope]] = [:]
  private var held: [Scope: [String: Ratio]] = [:]

  init(watching watched: Set<Scope>) { self.watched = watched }

  /// The stated balances that a posting to the account counts towards.
  mutating func scopes(of account: Int, in chart: JournalChart) -> [Scope] {
    if watched.isEmpty { return [] }
    if let known = scopes[account] { return known }
    let own = Scope(name: chart[account].name, includesSubaccounts: false)
    let above = chart.lineage(of: account).map { Scope(name: $0, includesSubaccounts: true) }
    let found = ([own] + above).filter(watched.contains)
    scopes[account] = found
    return found
  }

  mutating func add(_ amount: Amount, to account: Int, in chart: JournalChart, line: Int) throws(FormatFault) {
    for scope in scopes(of: account, in: chart) {
      let before = balance(of: scope, in: amount.commodity)
      let after = try FormatFault.reckon(line: line) { try before + amount.quantity }
      held[scope, default: [:]][amount.commodity] = after == .zero ? nil : after
    }
  }

  func balance(of scope: Scope, in commodity: String) -> Ratio { held[scope]?[commodity] ?? .zero }

  /// The amount that brings an account to its stated balance.
  func shortfall(from stated: JournalTransaction.Assertion, of scope: Scope, line: Int) throws(FormatFault) -> Amount {
    let holdings = held[scope] ?? [:]
    // A bare "= 0" empties the account of whatever it holds.
    let isBareZero = stated.amount.commodity.isEmpty && stated.amount.quantity == .zero
    let commodity = isBareZero ? holdings.keys.first ?? "" : stated.amount.commodity
    let others = holdings.count - (holdings[commodity] == nil ? 0 : 1)
    guard others == 0 || !(isBareZero || stated.excludesOtherCommodities) else {
      throw FormatFault(.badLine(scope.name), line: line)
    }
    let quantity = try FormatFault.reckon(line: line) { try stated.amount.quantity - (holdings[commodity] ?? .zero) }
    return Amount(quantity: quantity, commodity: commodity)
  }
}

extension JournalTransaction.Posting {
  /// What its stated balance is a balance of.
  func scope(in chart: JournalChart) -> JournalBalances.Scope? {
    extras.assertion.map {
      JournalBalances.Scope(name: chart[account].name, includesSubaccounts: $0.includesSubaccounts)
    }
  }
}
