import ExpenseModel

/// What an exchange with the shared folders came to.
package struct SyncReport: Sendable {
  /// The news stops at this many entries; the rest are only counted.
  static let newsLimit = 50

  /// What others did to one entry.
  package struct News: Sendable {
    package let record: Identifier
    package internal(set) var person: Identifier?
    /// Nil where the entry was not, or is no longer, in the books.
    package let before: Entry?
    package internal(set) var after: Entry?
    /// Who `person` was when it came, if that may since have changed.
    package internal(set) var author: Author?
    /// No person made the change: a schedule or a file did.
    package internal(set) var isDerived = false
    /// It had been deleted.
    package internal(set) var isBack = false
  }

  /// The rows of one statement, imported on two devices.
  package struct DoubledRows: Sendable {
    package let group: Identifier?
    /// The numbers of the copy to delete, which is the same copy on every device.
    package let numbers: [Int]
    package let total: [Money]
  }

  /// Two changes to an entry that cannot both stand.
  package enum Clash: Sendable {
    case money(kept: Entry, lost: Entry)
    case deleted(Entry)
  }

  package var sent = 0
  package var received = 0
  package var news: [News] = []
  /// Entries that changed beyond those in `news`.
  package var moreNews = 0
  /// What else changed, and what it all did to the user's money.
  package var arrivals: [Arrival] = []
  package var clashes: [Clash] = []
  /// Entries by two people that look like one bill.
  package var lookalikes: [(Entry, Entry)] = []
  /// Schedules that look like one bill. The second is the one to stop, on every device.
  package var doubledSchedules: [(Schedule, Schedule)] = []
  package var doubledRows: [DoubledRows] = []
  /// How many files the carriers have not downloaded.
  package var unreadFiles = 0
  /// Only those that the user has not been told of.
  package var troubles: [SyncTrouble] = []

  /// How things stood before the first change came in.
  var stakes: Stakes?
  /// Whose each device was taken to be then.
  var formerOwners: [Identifier: Identifier] = [:]

  package init() {}

  package var hasWarnings: Bool {
    !(troubles.isEmpty && lookalikes.isEmpty && doubledRows.isEmpty && doubledSchedules.isEmpty)
  }
}

/// Something wrong with a shared folder. None of it stops recording.
package struct SyncTrouble: Sendable, Equatable {
  package enum Cause: Sendable, Equatable {
    case away
    case unwritable(String)
    case files(SyncFile.Fault, [String])
    case strays([String])
    case rejected(file: String, count: Int)
    case clockAhead(of: Identifier, minutes: Int)
    /// The group takes two people for one, and both are known here from outside it.
    case twoPeople(Identifier, Identifier)
    /// A group's new member is taken for the person of that name whom the user knows from elsewhere.
    case takenForKnown(Identifier, in: Identifier)
    case copiedBooks
  }

  package let folder: String
  package let cause: Cause
}
