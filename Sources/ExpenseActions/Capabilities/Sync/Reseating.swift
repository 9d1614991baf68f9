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
    let bySeat = Dictionary(grouping: try claims(to: spoken), by: \.seat.member)
    return try bySeat.sorted { $0.key < $1.key }.flatMap { try move($0.value) }
  }

  /// Groups that know the user as one and the same member are put right together.
  private func move(_ claims: [Claim]) throws -> [SyncOutcome] {
    guard let first = claims.first else { return [] }
    let groups = claims.filter { $0.member == first.member }.map(\.seat.group)
    if let other = try turn.books.seats().first(where: { $0.member == first.seat.member && !groups.contains($0.group) })
    {
      throw Refusal.sync(.seatedElsewhere(other.group, as: other.name, lacking: first.name))
    }
    // What is between the user and someone whom they know from elsewhere would vanish.
    guard try !turn.books.isKnown(turn.roster.aliases(of: first.member), outsideAllOf: groups) else {
      throw Refusal.nameTaken(first.name)
    }
    let changed = try turn.perform(.sync(.takeSeat(of: first.member, named: first.name, in: groups))).entries
    return claims.map { claim in
      let count = changed.count { $0.group == claim.seat.group }
      return .reseated(claim.seat.group, as: claim.name, from: claim.seat.name, entries: count)
    }
  }
}
