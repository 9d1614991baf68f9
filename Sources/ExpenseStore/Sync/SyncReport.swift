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
  package var newcomers: [(person: Identifier, group: Identifier)] = []
  package var clashes: [Clash] = []
  /// Entries by two people that look like one bill.
  package var lookalikes: [(Entry, Entry)] = []
  /// Only those that the user has not been told of.
  package var troubles: [SyncTrouble] = []

  package init() {}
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
    case copiedBooks
  }

  package let folder: String
  package let cause: Cause
}
