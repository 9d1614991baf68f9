import ExpenseModel
import IntentParser

extension Draft {
  /// The largest number in a ratio that is still a count of shares.
  private static let shareLimit = 10

  /// How much of the total each sharer claims.
  func rule(for sharers: [Identifier], total: Total, in group: Identifier?) throws -> SplitRule {
    let sharing = details.sharing
    var rule =
      try sharing.isByDays
      ? DaysLived(draft: self).rule(for: sharers, in: group) : claims(of: sharers, total, in: group)
    rule.reach = try group.map { try reach(of: rule, in: $0) }
    rule.covered = try DaysLived(draft: self).daysToKeep(by: rule).map(Period.init)
    return rule
  }

  private func reach(of rule: SplitRule, in group: Identifier) throws -> SplitRule.Reach {
    let sharing = details.sharing
    let spoken = sharing.companions + sharing.sharers + sharing.beneficiaries
    guard spoken.allSatisfy(\.isCollective), sharing.treat == nil, !sharing.isByDays else { return .named }
    let isRenewed = !spoken.isEmpty || original?.group != group
    guard isRenewed || original?.split?.reach ?? .named != .named else { return .named }
    let members = try members(of: group)
    var unmarked = rule
    unmarked.reach = nil
    if try unmarked.reach(among: members, of: group, in: turn.roster) == .standing { return .standing }
    let isEachNamed = !sharing.ratio.isEmpty || sharing.portions.flatMap(\.people).count >= rule.parts.count
    return isEachNamed || (sharing.excluded.isEmpty && rule.parts.count < members.count) ? .named : .members
  }

  private func claims(of sharers: [Identifier], _ total: Total, in group: Identifier?) throws -> SplitRule {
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
      for person in try people(in: portion, among: sharers) {
        guard let position = sharers.firstIndex(of: person) else { throw Refusal.notSharing(person) }
        let earlier = seen.insert(person).inserted ? nil : rule.parts[position].claim
        rule.parts[position].claim = try claim(portion.size, after: earlier, in: total.money.currency)
      }
    }
    for portion in sharing.portions {
      guard case .borne(let spoken) = portion.size, let bearer = try people([spoken]).first else { continue }
      try rule.pass(sharesOf: people(portion.people), to: bearer)
    }
    if sharing.splitsRest { rule.shareRestAmongAllIfOneIsLeft() }
    try checkFractions(of: rule)
    if !sharing.portions.isEmpty { rule.surcharge = total.added }
    if sharing.portions.contains(where: \.isItem) { rule.surcharge += total.included }
    return rule
  }

  /// "the rest of us" are the sharers whom no other portion names.
  func people(in portion: Sharing.Portion, among sharers: [Identifier]) throws -> [Identifier] {
    guard portion.people.contains(where: \.isCollective) else { return try people(portion.people) }
    let named = try people(details.sharing.portions.flatMap(\.people))
    return sharers.filter { !named.contains($0) }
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
    case .days: throw turn.speech.notUnderstood
    case .borne: return earlier ?? .even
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
  fileprivate mutating func pass(sharesOf people: [Identifier], to bearer: Identifier) throws {
    let passed = parts.filter { people.contains($0.person) || $0.person == bearer }
    let weights = passed.compactMap { if case .weight(let weight, extra: 0) = $0.claim { weight } else { nil } }
    guard weights.count == passed.count else { throw Refusal.notSharing(bearer) }
    parts.removeAll(where: passed.contains)
    parts.insert(Part(bearer, .weight(try weights.sum(), extra: 0)), at: 0)
  }

  /// One person cannot split the rest alone, so in "10 is hers, split the rest" she has a part of that too.
  fileprivate mutating func shareRestAmongAllIfOneIsLeft() {
    guard parts.count(where: { if case .fixed = $0.claim { false } else { true } }) == 1 else { return }
    for index in parts.indices {
      if case .fixed(let minor) = parts[index].claim { parts[index].claim = .weight(.one, extra: minor) }
    }
  }
}
