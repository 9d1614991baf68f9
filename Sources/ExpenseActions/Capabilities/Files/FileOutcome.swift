import ExpenseFormats
import ExpenseModel
import ExpenseStore

package indirect enum FileOutcome: Sendable {
  case imported(ImportSummary)
  /// The entries that some statements do not have.
  case missing([Entry], from: [Reconciliation])
  /// The newest of the entries that an import added.
  case news([Entry], count: Int, file: String)
  /// An entry that the user has said is a move, or the same as another, which is gone.
  case united(Entry, gone: Entry?)
  case reconciled([Reconciliation])
  case exported(ExportSummary)
  case attached(String, to: Entry)
  case detached(count: Int, from: Entry)
  case receipts(Entry, paths: [String], isOpening: Bool)
  case backedUp(path: String, entries: Int, receipts: Int, damaged: Int)
  case backupsCurrent
  /// The folder that is kept up to date from now on, if any, and the newest backup of other books there.
  case mirroring(String?, others: BackupLabel?)
  /// `owner` tells those of these books from others.
  case backups([ShelvedBackup], mirror: String?, owner: Identifier?)
  case restored(RestoreSummary)
  case checked(Audit, missingReceipts: Int, wasRebuilt: Bool)
}

package struct ImportSummary: Sendable {
  package let path: String
  package let format: ImportedFile.Format
  package var remarks: [Remark]
  /// Nil for Unicode.
  package var encoding: String?
  package var added = 0
  /// Rows that an earlier import brought.
  package var known = 0
  /// Rows that stand for entries which the books had.
  package var matched = 0
  /// How many of those were the other half of a move, and how many gave their entry another amount.
  package var paired = 0
  package var refigured = 0
  /// Entries of an earlier import that the file has otherwise, and those that it no longer has.
  package var updated = 0
  package var vanished: [Entry] = []
  package var deleted = 0
  /// New entries that took the place of a statement's.
  package var united = 0
  package var moves = 0
  /// Cash withdrawals that were booked as costs, for the fee in them.
  package var withFees: [FilePlace] = []
  /// Lines of a diary that need an answer.
  package var waiting: [FilePlace] = []
  package var accounts: [Account] = []
  package var correction: BalanceCorrection?
  package var reconciliation: Reconciliation?
  package var group: Identifier?
  /// A statement was put into a group that did not exist, where an account may have been meant.
  package var isGroupNew = false
  package var newPeople: [Identifier] = []
  package var days: ClosedRange<Day>?
  /// What a statement's new rows come to.
  package var flow: (out: [Money], incoming: [Money])?
}

package struct ExportSummary: Sendable {
  package let path: String
  package var count = 0
  /// Entries that no rate converts to the home currency.
  package var unconverted = 0
  package var receiptFolder: String?
  package var receipts = 0
  package var missingReceipts = 0
  /// The export itself, where it goes to standard output.
  package var text: String?
}

package struct RestoreSummary: Sendable {
  package let path: String
  package let entries: Int
  package let receipts: Int
  /// Where the books that it replaced went.
  package let former: String?
  package let sharing: RestoredSharing
  /// The newest backup of other books in the same folder.
  package let others: BackupLabel?
}

package enum FileNotice: Sendable {
  case backupFailed(Refusal)
}

package enum FileRefusal: Sendable {
  case noSuchFile(String)
  case notAFile(String)
  case tooLarge(String, limit: Int)
  case unreadable(String, FormatFault)
  /// The user has declined every reading of a table.
  case noReading(String, LayoutDoubt)
  case noStatement(Account?)
  /// They are neither one payment twice nor the halves of a move.
  case notTheSame(Entry, Entry)
  /// Someone else has a part in it.
  case noMove(Entry)
  case unknownEnding(String)
  case notAReceipt(String)
  case noReceipt(Entry)
  case noBackup(folder: String)
  case unsound([Audit.Fault])
  case damagedReceipts([String])
}

package enum FileQuestion: Sendable {
  case path(isExport: Bool)
  case currency(path: String)
  case dateOrder(path: String, example: String)
  case layout(path: String, LayoutDoubt, offer: Int)
  case whichIsYou([String])
  case matches([MatchOffer])
  case dropVanished([Entry])
  case replace(String)
  /// `present` is nil when the books cannot be read.
  case restore(path: String, entries: Int, present: Int?, others: BackupLabel?)
  /// The same, of books that are another user's. Their name may be empty.
  case restoreOthers(path: String, entries: Int, present: Int, owner: String)
  case restoreFound(BackupLabel, in: String)

  package var slot: Question.Slot {
    switch self {
    case .path: .path
    case .currency: .currency
    case .dateOrder: .order
    case .layout(_, let doubt, _): doubt.isOfSign ? .kind : .column
    case .whichIsYou: .person
    case .matches, .dropVanished, .replace, .restore, .restoreOthers, .restoreFound: .confirm
    }
  }
}
