import ExpenseModel

package indirect enum RosterOutcome: Sendable {
  case created(Identifier)
  case opened(Identifier)
  case closed
  case added(Identifier, group: Identifier?, wasThere: Bool)
  case removed(Identifier, group: Identifier?)
  case renamedGroup(Identifier, from: String)
  case renamedPerson(Identifier, from: String)
  case nicknamed(Identifier, String)
  case merged(String, into: Identifier)
  case archived(Identifier)
  case restored(Identifier)
  case weighed(Identifier)
  case pooled(Identifier)
  /// The user has limits or schedules of their own, which could be the joint group's.
  case mayGather(into: Identifier, limits: Int, schedules: Int)
  case gathered(into: Identifier, limits: [Limit], schedules: [Schedule])
  case household(Identifier)
  case supported(Identifier, isNew: Bool)
  /// Someone joined or left a group on a day, or will.
  case moved(MemberMove)
  /// What a change of members or of the standing split means for the group's money.
  case followed(Consequences)
  /// So many entries are not shared by the members of their days.
  case mayReshare(Identifier, count: Int, totals: [Money])
  case coupled([Identifier], in: Identifier)
  case uncoupled([Identifier], in: Identifier)
  /// `isImplied` when a payment or a rate brought it about.
  case settlesIn(Identifier, isImplied: Bool)
  case groups
  case people(group: Identifier?)
}

package struct MemberMove: Sendable {
  package let person: Identifier
  package let group: Identifier
  package let isJoining: Bool
  /// Their stay as it now stands.
  package let stay: Period
}

package struct Consequences: Sendable {
  /// A schedule's first bill after the change.
  package struct NextBill: Sendable {
    package let bill: Bill
    package let isChanged: Bool
  }

  package let group: Identifier?
  package var bills: [NextBill] = []
  /// What those who leave still owe, or are owed.
  package var owings: [Owing] = []
}
