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
  case groups
  case people(group: Identifier?)
}
