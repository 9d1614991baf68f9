/// What a change of a group's members does to the way that a cost is divided.
extension SplitRule {
  /// Its reach; or, where none was stored, the one that its shares show among these members.
  package func reach(among members: [Identifier], of group: Identifier, in roster: Roster) -> Reach {
    let own = Set(parts.map { Part(roster.canonical($0.person), $0.claim) })
    return reach ?? (own == Set(roster.standingSplit(of: group, among: members).parts) ? .standing : .named)
  }

  /// The rule with those who were not there left out, and those who were taken in at their standing weights.
  ///
  /// Someone who was given a share of their own was named, and stays.
  package func replacing(_ old: [Identifier], by new: [Identifier], of group: Identifier, in roster: Roster) -> Self {
    var rule = self
    rule.parts.removeAll { part in
      guard old.contains(part.person), !new.contains(part.person) else { return false }
      let usual = Claim.weight(roster.weight(of: part.person, in: group), extra: 0)
      return reach == .standing || part.claim == usual || part.claim == .even
    }
    let newcomers = new.filter { person in !old.contains(person) && !parts.contains { $0.person == person } }
    rule.parts += roster.standingSplit(of: group, among: newcomers).parts
    return rule
  }

  /// The rule itself if it divides this amount; otherwise one in the proportions of its fixed amounts or fractions.
  package func fitted(to total: Int) -> Self {
    guard (try? divide(total)) == nil else { return self }
    let isAllFixed = parts.allSatisfy { if case .fixed = $0.claim { true } else { false } }
    let isAllFractions = parts.allSatisfy { if case .fraction = $0.claim { true } else { false } }
    var rule = self
    rule.surcharge = 0
    for index in parts.indices {
      switch parts[index].claim {
      case .fixed(let minor) where isAllFixed: rule.parts[index].claim = .weight(Ratio(minor), extra: 0)
      case .fraction(let part) where isAllFractions: rule.parts[index].claim = .weight(part, extra: 0)
      default: break
      }
    }
    return rule
  }
}
