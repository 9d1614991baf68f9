import ExpenseModel

/// Says which account paid for what, among the legs of one transaction that balance in one currency.
///
/// However it matches them, each account's balance, all spending and all income come to what the legs say.
struct JournalMatching {
  /// What an account gained or lost through one other leg.
  struct Match {
    /// Nil where the transaction names no account that holds money.
    let account: Int?
    let amount: Money
    /// The other leg, and its size in its own currency; nil where the file does not have it.
    var other: JournalLeg?
    var otherAmount: Money?
  }

  private let place: FilePlace
  private var flows: [JournalLeg]
  /// The accounts that hold money, the largest first, and then equity.
  private var funds: [JournalLeg]
  private(set) var matches: [Match] = []

  init(_ legs: [JournalLeg], at place: FilePlace) throws(FormatFault) {
    self.place = place
    flows = legs.filter(\.kind.isFlow)
    funds = Self.merged(legs.filter { !$0.kind.isFlow })
    funds.sort { ($0.kind.isHolder ? 1 : 0, abs($0.worth.minor)) > ($1.kind.isHolder ? 1 : 0, abs($1.worth.minor)) }
    try matchFlows()
    try matchFunds()
  }

  private static func merged(_ legs: [JournalLeg]) -> [JournalLeg] {
    guard legs.count > 1 else { return legs }
    var merged: [JournalLeg] = []
    var positions: [JournalBooks.Key: Int] = [:]
    for leg in legs {
      let key = JournalBooks.Key(account: leg.account, currency: leg.own.currency)
      if let position = positions[key] {
        merged[position].own.minor += leg.own.minor
        merged[position].worth.minor += leg.worth.minor
      } else {
        positions[key] = merged.count
        merged.append(leg)
      }
    }
    return merged
  }

  private mutating func matchFlows() throws(FormatFault) {
    let net = flows.reduce(0) { $0 + $1.worth.minor }
    // A pay slip has flows both ways. They all go through its main account, which then passes money on.
    let isMixed = flows.contains { $0.worth.minor > 0 } && flows.contains { $0.worth.minor < 0 }
    var payers = funds.indices.filter { funds[$0].worth.minor.signum() == -net.signum() }[...]
    if isMixed { payers = payers.isEmpty ? Array(funds.indices.prefix(1))[...] : payers.prefix(1) }
    for index in flows.indices {
      while flows[index].worth.minor != 0 {
        let wanted = flows[index].worth.minor
        guard let payer = payers.first else {
          let own = try flows[index].take(wanted, at: place)
          matches.append(Match(account: nil, amount: Money(-own.minor, own.currency), other: flows[index]))
          break
        }
        let available = -funds[payer].worth.minor
        let isExhausted = payers.count > 1 && abs(available) <= abs(wanted)
        if isExhausted { payers = payers.dropFirst() }
        let part = isExhausted ? available : wanted
        let own = try flows[index].take(part, at: place)
        let amount = try funds[payer].take(-part, at: place)
        let account = funds[payer].kind.isHolder ? funds[payer].account : nil
        let original = own.currency == amount.currency ? Money(part, funds[payer].worth.currency) : own
        matches.append(Match(account: account, amount: amount, other: flows[index], otherAmount: original))
      }
    }
  }

  private mutating func matchFunds() throws(FormatFault) {
    var givers = funds.indices.filter { funds[$0].worth.minor < 0 }[...]
    var takers = funds.indices.filter { funds[$0].worth.minor > 0 }[...]
    while let giver = givers.first, let taker = takers.first {
      let part = min(-funds[giver].worth.minor, funds[taker].worth.minor)
      let given = try funds[giver].take(-part, at: place)
      let taken = try funds[taker].take(part, at: place)
      if funds[giver].kind.isHolder {
        matches.append(Match(account: funds[giver].account, amount: given, other: funds[taker], otherAmount: taken))
      } else if funds[taker].kind.isHolder {
        matches.append(Match(account: funds[taker].account, amount: taken, other: funds[giver], otherAmount: given))
      }
      if funds[giver].worth.minor == 0 { givers = givers.dropFirst() }
      if funds[taker].worth.minor == 0 { takers = takers.dropFirst() }
    }
    for fund in funds where fund.kind.isHolder && fund.own.minor != 0 {
      guard fund.own.minor.magnitude < Money.limit else { throw FormatFault(.tooLarge, at: place) }
      matches.append(Match(account: fund.account, amount: fund.own))
    }
  }
}
