import ExpenseModel
import ExpenseStore

/// What is left in a group's kitty, and how it is handed back.
struct Kitty {
  let turn: Turn
  let group: Identifier
  /// It goes back in equal parts, whatever else is owed.
  let isEven: Bool

  func standing() throws -> BalanceOutcome {
    .kitty(group, holds: try turn.books.kitty(of: group).filter { $0.minor != 0 }, handedBack: try payments())
  }

  func handBack(on day: Day) throws -> [Entry] {
    let payments = try payments()
    guard !payments.isEmpty else { throw Refusal.group(.kittyEmpty(group)) }
    return try payments.flatMap { payment in
      let transfer = Entry(id: turn.books.newID(), transferOf: payment, day: day, description: "", group: group)
      return try Repayment(context: turn, payment: transfer).routed().flatMap { try turn.perform(.record($0)).entries }
    }
  }

  /// It goes to those whom the group's plan has it pay, in the currencies that it holds.
  private func payments() throws -> [Owing] {
    let roster = try turn.roster
    let kitty = Group.kitty(of: group)
    return try turn.books.kitty(of: group).filter { $0.minor > 0 }.flatMap { held in
      let planned = try turn.books.plans(in: group, currency: held.currency).flatMap(\.debts).filter {
        $0.from == kitty
      }
      var parts = planned.map { SplitRule.Part($0.to, .weight(Ratio($0.minor), extra: 0)) }
      if isEven || parts.isEmpty { parts = roster.members(of: group).map { SplitRule.Part($0) } }
      guard !parts.isEmpty else { throw Refusal.group(.nobodyThere(group, on: Period(turn.today...turn.today))) }
      let shares = try SplitRule(parts: parts).divide(held.minor).shares
      return (roster.allMembers(of: group) + shares.people).uniqued.filter(shares.people.contains).map {
        Owing(from: kitty, to: $0, amount: Money(shares.minor(of: $0), held.currency))
      }
    }
  }
}
