import ExpenseModel
import ExpenseStore

/// "I am Ben", from someone who joined a group as another member.
struct Reseating {
  struct Claim {
    let seat: Seat
    let member: Identifier
    let name: String
  }

  let turn: Turn

  /// The groups in which the name is another member's.
  func claims(to spoken: String) throws -> [Claim] {
    try turn.books.seats().compactMap { seat in
      let fitting = Joining.names(fitting: spoken, among: seat.others.map(\.name) + [seat.name])
      guard fitting.count == 1, let other = seat.others.first(where: { $0.name == fitting[0] }) else { return nil }
      return Claim(seat: seat, member: other.person, name: other.name)
    }
  }

  func claim(_ spoken: String) throws -> [SyncOutcome] {
    try claims(to: spoken).map { claim in
      let group = claim.seat.group
      // What is between the user and someone whom they know from elsewhere would vanish.
      guard try !turn.books.isKnown(turn.roster.aliases(of: claim.member), outside: group) else {
        throw Refusal.nameTaken(claim.name)
      }
      let count = try turn.perform(.sync(.takeSeat(of: claim.member, named: claim.name, in: group))).count
      return .reseated(group, as: claim.name, from: claim.seat.name, entries: count)
    }
  }
}
