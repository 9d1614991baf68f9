import ExpenseModel
import IntentParser

extension Draft {
  /// The largest number in a ratio that is still a count of shares.
  private static let shareLimit = 10

  /// How much of the total each sharer claims.
  func rule(for sharers: [Identifier], total: Total, in group: Identifier?) throws -> SplitRule {
    let sharing = details.sharing
    var rule = SplitRule(parts: sharers.map { SplitRule.Part($0) })
    if let group, followsStandingSplit { rule = try turn.roster.standingSplit(of: group, among: sharers) }
    for (position, weight) in try ratio(of: total.money).enumerated() {
      rule.parts[position].claim = .weight(weight, extra: 0)
    }
    let takingTheRest = try people(sharing.portions.filter { $0.size == .rest }.flatMap(\.people))
    for position in sharers.indices where !takingTheRest.isEmpty && !takingTheRest.contains(sharers[position]) {
      rule.parts[position].claim = .fixed(0)
    }
    var seen: Set<Identifier> = []
    for portion in sharing.inheritingUnit {
      for person in try people(portion.people) {
        guard let position = sharers.firstIndex(of: person) else { throw Refusal.notSharing(person) }
        let earlier = seen.insert(person).inserted ? nil : rule.parts[position].claim
        rule.parts[position].claim = try claim(portion.size, after: earlier, in: total.money.currency)
      }
    }
    if sharing.splitsRest { rule.shareRestAmongAllIfOneIsLeft() }
    try checkFractions(of: rule)
    if !sharing.portions.isEmpty { rule.surcharge = total.added }
    if sharing.portions.contains(where: \.isItem) { rule.surcharge += total.included }
    return rule
  }

  private var followsStandingSplit: Bool {
    let sharing = details.sharing
    let isSplitEvenly = sharing.isSplit && sharing.ways != nil
    return !sharing.namesPeople && sharing.treat == nil && !isSplitEvenly && details.each == nil
  }

  private func checkFractions(of rule: SplitRule) throws {
    let fractions = rule.parts.compactMap { if case .fraction(let part) = $0.claim { part } else { nil } }
    let sum = try fractions.sum()
    let leavesRestToNobody = fractions.count == rule.parts.count && sum != .one
    if try (.one - sum).isNegative || leavesRestToNobody { throw Refusal.percentsDiffer(try sum * .hundred) }
  }

  /// `earlier` is what the same phrase has already given this person.
  private func claim(
    _ size: Sharing.Portion.Size, after earlier: SplitRule.Claim?, in currency: Currency
  ) throws -> SplitRule.Claim {
    func minor(_ amount: SpokenAmount) throws -> Int {
      let money = try turn.amounts.money(amount, in: currency, index: index)
      guard money.minor >= 0 else { throw Refusal.negativeShare }
      return money.minor
    }
    var weight = Ratio.one
    var extra = 0
    var fixed = 0
    if case .weight(let earlierWeight, let earlierExtra) = earlier {
      weight = earlierWeight
      extra = earlierExtra
    }
    if case .fixed(let earlierMinor) = earlier { fixed = earlierMinor }
    switch size {
    case .fixed(let amount): return .fixed(fixed + (try minor(amount)))
    case .more(let amount): return .weight(weight, extra: try minor(amount))
    case .less(let amount): return .weight(weight, extra: -(try minor(amount)))
    case .percent(let percent): return .fraction(try percent.percentage)
    case .fraction(let count, let parts): return .fraction(Ratio(count, over: parts))
    case .weight(let count): return .weight(try count.ratio, extra: extra)
    case .rest: return .weight(.one, extra: fixed)
    }
  }

  /// Small numbers are shares. Larger ones are percentages or amounts, and must add up as one or the other.
  private func ratio(of total: Money) throws -> [Ratio] {
    let weights = try details.sharing.ratio.map { try $0.ratio }
    let sum = try weights.sum()
    if !details.sharing.ratioIsPercent {
      let areShares = try weights.allSatisfy { try $0.rounded() <= Self.shareLimit }
      if areShares || sum == total.units { return weights }
    }
    guard sum == .hundred else { throw Refusal.percentsDiffer(sum) }
    return weights
  }
}

extension SplitRule {
  /// One person cannot split the rest alone, so in "10 is hers, split the rest" she has a part of that too.
  fileprivate mutating func shareRestAmongAllIfOneIsLeft() {
    guard parts.count(where: { if case .fixed = $0.claim { false } else { true } }) == 1 else { return }
    for index in parts.indices {
      if case .fixed(let minor) = parts[index].claim { parts[index].claim = .weight(.one, extra: minor) }
    }
  }
}

extension Roster {
  /// How a group shares an entry that does not say.
  func standingSplit(of group: Identifier, among people: [Identifier]) -> SplitRule {
    SplitRule(parts: people.map { SplitRule.Part($0, .weight(weight(of: $0, in: group), extra: 0)) })
  }
}
