import ExpenseModel
import ExpenseStore
import Platform

package indirect enum SyncOutcome: Sendable {
  /// A nil group is everything.
  case shared(Identifier?, folder: String, SyncNews)
  case joined(Identifier?, folder: String, as: String, entries: Int, SyncNews)
  /// The user is another member from now on, and so many of their entries changed hands.
  case reseated(Identifier, as: String, from: String, entries: Int)
  case synced(SyncNews)
  /// What came from other devices. The roster also has whoever is gone since.
  case changes([Arrival], during: Period, Roster)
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
  /// What the user is owed in each group whose entries changed while that did not; negative where they owe.
  package var standing: [(group: Identifier, nets: [Money])] = []
}

package enum SyncNotice: Sendable {
  case exchanged(SyncNews)
  case failed(StoreError)
  /// Both of these have just posted what looks like one bill.
  case doubled(Schedule, Schedule)
}

package enum SyncRefusal: Sendable {
  case folder(SharingFault)
  case away(String)
  case nothingShared
  case notShared(Identifier?)
  case noSuchMember(String, group: String, members: [String])
  case alreadyMember(String, group: String)
  case noSeat(String)
  /// Another group knows the user as the same member, and has nobody of the name that they claim.
  case seatedElsewhere(Identifier, as: String, lacking: String)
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
  /// The user has the name of another member than the one whom they want to join as.
  case joinAs(String, own: String, group: String)

  package var slot: Question.Slot {
    switch self {
    case .folder: .path
    case .subject: .group
    case .name, .member: .person
    case .joinEverything, .joinAs: .confirm
    }
  }
}
