import ExpenseModel
import IntentParser

extension Draft {
  /// Who bears the cost, in the order that a ratio such as 70/30 applies to.
  func sharers(paidBy payers: [Identifier], in group: Identifier?) throws -> [Identifier] {
    let (sharing, user) = (details.sharing, try desk.user)
    if let stranded = try people(details.named).first(where: { $0 != user || details.named.contains(.me) }),
      sharing.treat == nil
    {
      throw whoseCost(stranded == user ? payers[0] : stranded)
    }
    let members = try group.map(desk.roster.members)
    var sharers = try named(paidBy: payers, members: members) ?? unnamed(paidBy: payers, members: members)
    sharers += try people(sharing.portions.flatMap(\.people), isSharing: true).filter { !sharers.contains($0) }
    for person in try people(sharing.excluded) {
      guard sharers.contains(person) || members != nil else { throw Prompt(.sharers(count: nil), index: index) }
      sharers.removeAll { $0 == person }
    }
    guard !sharers.isEmpty else { throw Refusal.nobodyLeft }
    guard sharers.count <= Entry.sharerLimit else { throw Refusal.tooManyPeople }
    let wanted = sharing.ratio.isEmpty ? sharing.ways : sharing.ratio.count
    let isAlone = sharers.count == 1 && sharing.isSplit && sharing.excluded.isEmpty
    guard wanted ?? sharers.count == sharers.count, !isAlone else {
      throw Prompt(.sharers(count: wanted), index: index)
    }
    return sharers
  }

  /// The sharers that the phrase names, or nil if it leaves them to the default.
  private func named(paidBy payers: [Identifier], members: [Identifier]?) throws -> [Identifier]? {
    let (sharing, user) = (details.sharing, try desk.user)
    if sharing.treat == .treat, !sharing.isSplit { return payers }
    let companions = try people(sharing.companions, isSharing: true)
    let exact = try people(sharing.sharers, isSharing: true)
    let spoken = sharing.sharers + sharing.companions
    if spoken.contains(.pronoun(.everyone)) || spoken.contains(.pronoun(.us)) {
      let known = ([user] + payers + companions + exact).uniqued
      if let members, companions.isEmpty, sharing.ways ?? members.count == members.count { return members }
      return known.count > 1 ? known : original?.owed.people ?? known
    }
    let beneficiaries = try sharing.treat == nil ? people(sharing.beneficiaries, isSharing: true) : []
    if !exact.isEmpty { return (exact + companions).uniqued }
    guard !companions.isEmpty else {
      if sharing.treat != nil, !sharing.isSplit { return payers }
      guard !beneficiaries.isEmpty else { return nil }
      // "tickets for Anna and Ben, split three ways" has the payer in it too.
      return sharing.isSplit && sharing.ways != beneficiaries.count || !sharing.portions.isEmpty
        ? ([user] + payers + beneficiaries).uniqued : beneficiaries
    }
    guard beneficiaries.allSatisfy(([user] + companions).contains) || sharing.isSplit else {
      throw Prompt(.sharers(count: nil), index: index)
    }
    let sharers = ([user] + companions).uniqued
    let outsiders = payers.filter { !sharers.contains($0) }
    guard !outsiders.isEmpty, original == nil else { return sharers }
    if companions.contains(user) || sharing.ways == sharers.count + outsiders.count { return sharers + outsiders }
    // "Anna paid, split with Ben" may leave out the user, or Anna, or neither.
    let all = sharing.companions + details.payers + details.payments.flatMap(\.people)
    throw Prompt(
      .includesUser(outsiders + companions), index: index,
      options: [
        .init(.yes, entry: index) { ($0.sharing.sharers, $0.sharing.companions) = ([.me] + all, []) },
        .init(.no, entry: index) { ($0.sharing.sharers, $0.sharing.companions) = (all, []) },
      ])
  }

  private func unnamed(paidBy payers: [Identifier], members: [Identifier]?) throws -> [Identifier] {
    let (sharing, user) = (details.sharing, try desk.user)
    if let original, original.group == (try details.group.map { try desk.group($0).id } ?? original.group),
      !details.isPersonal
    {
      return original.split?.parts.map(\.person) ?? original.owed.people
    }
    if !sharing.isSpoken, let owner = sharing.owners.first, details.group == nil || payers != [user] {
      if owner == .me { return [user] }
      if payers != [user] { throw whoseCost(payers[0]) }
    }
    if details.entryKind == .income, members == nil { return payers }
    return members ?? ([user] + payers).uniqued
  }

  /// Asks who bears a cost when someone is named but their part is not.
  func whoseCost(_ person: Identifier) -> Prompt {
    let name = SpokenPerson.known((try? desk.roster.person(person)?.name) ?? "")
    let options = [[SpokenPerson.me], [name], [.me, name]].map { sharers in
      Prompt.Option(.listed, entry: index) { details in
        (details.sharing, details.named) = (Sharing(), [])
        details.sharing.sharers = sharers
      }
    }
    return Prompt(.whoseCost(person), index: index, options: options)
  }

  /// How much of the total each sharer claims.
  func rule(for sharers: [Identifier], total: Desk.Total, in group: Identifier?) throws -> SplitRule {
    let (sharing, currency) = (details.sharing, total.money.currency)
    var rule = SplitRule(parts: sharers.map { SplitRule.Part($0) })
    if let group, !sharing.namesPeople, sharing.treat == nil, !sharing.isSplit || sharing.ways == nil,
      details.each == nil
    {
      let roster = try desk.roster
      for index in sharers.indices {
        rule.parts[index].claim = .weight(roster.weight(of: sharers[index], in: group), extra: 0)
      }
    }
    for (index, weight) in try ratio(of: total.money).enumerated() {
      rule.parts[index].claim = .weight(weight, extra: 0)
    }
    let restTakers = try people(sharing.portions.filter { $0.size == .rest }.flatMap(\.people))
    for index in sharers.indices where !restTakers.isEmpty && !restTakers.contains(sharers[index]) {
      rule.parts[index].claim = .fixed(0)
    }
    var seen: Set<Identifier> = []
    for portion in sharing.inheritingPercent {
      for person in try people(portion.people) {
        guard let index = sharers.firstIndex(of: person) else { throw Refusal.notSharing(person) }
        rule.parts[index].claim = try claim(
          portion.size, after: seen.insert(person).inserted ? nil : rule.parts[index].claim, in: currency)
      }
    }
    let fractions = rule.parts.compactMap { if case .fraction(let part) = $0.claim { part } else { nil } }
    if case let sum = try fractions.sum(),
      try (.one - sum).isNegative || (fractions.count == sharers.count && sum != .one)
    {
      throw Refusal.percentsDiffer(try sum * Ratio(100))
    }
    if !sharing.portions.isEmpty {
      rule.surcharge = total.added + (sharing.portions.contains(where: \.isItem) ? total.included : 0)
    }
    return rule
  }

  private func claim(_ size: Sharing.Portion.Size, after earlier: SplitRule.Claim?, in currency: Currency) throws
    -> SplitRule.Claim
  {
    func minor(_ amount: SpokenAmount) throws -> Int {
      let money = try desk.money(amount, in: currency, index: index)
      guard money.minor >= 0 else { throw Refusal.negativeShare }
      return money.minor
    }
    var (weight, extra, fixed) = (Ratio.one, 0, 0)
    if case .weight(let earlierWeight, let earlierExtra) = earlier { (weight, extra) = (earlierWeight, earlierExtra) }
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
    let areShares = try !details.sharing.ratioIsPercent && weights.allSatisfy { try $0.rounded() <= 10 }
    guard areShares || sum == Ratio(100) || (sum == total.units && !details.sharing.ratioIsPercent) else {
      throw Refusal.percentsDiffer(sum)
    }
    return weights
  }
}

extension Desk {
  /// Fixes an entry's shares by a new rule, passing the odd cent on to whoever is next among these people.
  func divide(_ entry: inout Entry, by rule: SplitRule) throws {
    var rule = rule
    let people = rule.parts.map(\.person)
    if people.count > 1 { rule.rotation = try books.rotation(among: people) }
    let oddUnits = try entry.divide(by: rule)
    if oddUnits > 0 { try books.setRotation(rule.rotation + oddUnits, among: people) }
  }
}

extension Entry {
  /// Sets `owed` by a rule, and returns how many odd units were handed out.
  @discardableResult
  mutating func divide(by rule: SplitRule) throws -> Int {
    do {
      let division = try rule.divide(amount.minor)
      (owed, split) = (division.shares, rule.parts.count > 1 ? rule : nil)
      return division.oddUnits
    } catch SplitRule.Fault.addsUpTo(let minor) {
      throw Refusal.sharesDiffer(
        Money(minor, amount.currency), bill: Money(amount.minor - rule.surcharge, amount.currency))
    } catch SplitRule.Fault.negativeShare {
      throw Refusal.negativeShare
    }
  }
}
