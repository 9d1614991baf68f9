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
      split = rule.parts.count > 1 ? rule : nil
      return division.oddUnits
    } catch SplitRule.Fault.addsUpTo(let minor) {
      let bill = Money(amount.minor - rule.surcharge, amount.currency)
      throw Refusal.sharesDiffer(Money(minor, amount.currency), bill: bill)
    } catch SplitRule.Fault.negativeShare {
      throw Refusal.negativeShare
    }
  }
}
