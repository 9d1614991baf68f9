import ExpenseModel
import ExpenseStore
import Platform

package indirect enum SyncOutcome: Sendable {
  /// A nil group is everything.
  case shared(Identifier?, folder: String, SyncNews)
  case joined(Identifier?, folder: String, as: String, entries: Int, SyncNews)
  case synced(SyncNews)
  case stopped(SharedFolder)
  case status([FolderStatus])
}

/// What an exchange brought, and what that means for the user.
package struct SyncNews: Sendable {
  /// Only this many entries are told one by one.
  package static let limit = 3

  package var report: SyncReport
  /// The people as they were just after the exchange.
  package var roster: Roster
  /// For the last entry told.
  package var budget: BudgetNote?
  /// What the user is owed in each group whose entries changed; negative where they owe.
  package var standing: [(group: Identifier, amount: Money)] = []
}

package enum SyncNotice: Sendable {
  case exchanged(SyncNews)
  case failed(StoreError)
}

package enum SyncRefusal: Sendable {
  case folder(SharingFault)
  case away(String)
  case nothingShared
  case notShared(Identifier?)
  case noSuchMember(String, group: String, members: [String])
  case alreadyMember(String, group: String)
  case groupExists(String)
  case notAGroup(String)
  case onlyAGroup(String)
}

package enum SyncQuestion: Sendable {
  case folder
  /// A nil group is everything.
  case subject([Identifier?])
  case name
  case member(group: String, [String])
  case joinEverything(String)

  package var slot: Question.Slot {
    switch self {
    case .folder: .path
    case .subject: .group
    case .name, .member: .person
    case .joinEverything: .confirm
    }
  }
}
