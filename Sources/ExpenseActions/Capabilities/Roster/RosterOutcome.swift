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
  case groups
  case people(group: Identifier?)
}
