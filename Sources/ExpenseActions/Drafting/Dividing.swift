import ExpenseModel

extension Entry {
  /// Fixes the shares by a new rule, passing the odd cent on to whoever is next among these people.
  mutating func divide(afreshBy spoken: SplitRule, in turn: Turn) throws {
    var rule = spoken
    let people = rule.parts.map(\.person)
    if people.count > 1 { rule.rotation = try turn.books.rotation(among: people) }
    let oddUnits = try divide(by: rule)
    if oddUnits > 0 { try turn.perform(.remember(.oddCentQueue(rule.rotation + oddUnits, among: people))) }
  }

  /// Sets `owed` by a rule, and returns how many odd units were handed out.
  @discardableResult
  mutating func divide(by rule: SplitRule) throws -> Int {
    do {
      let division = try rule.divide(amount.minor)
      owed = division.shares
      split = rule.isWorthKeeping ? rule : nil
      return division.oddUnits
    } catch SplitRule.Fault.addsUpTo(let minor) {
      let bill = Money(amount.minor - rule.surcharge, amount.currency)
      throw Refusal.sharesDiffer(Money(minor, amount.currency), bill: bill)
    } catch SplitRule.Fault.negativeShare {
      throw Refusal.negativeShare
    }
  }
}

extension Entry {
  /// Shares it among other members, unless it named its sharers. Says whether that changed it.
  @discardableResult
  mutating func reshare(from old: [Identifier], to new: [Identifier], in roster: Roster) throws -> Bool {
    guard let group, var rule = split, origin != .imported, kind != .transfer, Set(old) != Set(new) else {
      return false
    }
    rule.reach = rule.reach(among: old, of: group, in: roster)
    guard rule.reach != .named else { return false }
    guard !new.isEmpty else { throw Refusal.group(.nobodyThere(group, on: Period(day...day))) }
    let reshared = rule.replacing(old, by: new, of: group, in: roster)
    guard reshared.parts != rule.parts, (try? reshared.divide(amount.minor)) != nil else { return false }
    try divide(by: reshared)
    return true
  }

  /// Gives it another day, and with that the day's members.
  mutating func move(to other: Day, in roster: Roster) throws {
    let before = day
    day = other
    guard let group else { return }
    try reshare(from: roster.members(of: group, on: before), to: roster.members(of: group, on: other), in: roster)
  }
}
