import ExpenseModel
import ExpenseStore
import Platform

/// Keeps the last few daily backups of one set of books in a folder. Other books' files there are left alone.
struct DailyBackups {
  private static let kept = 5
  private static let prefix = "daily-"

  let books: Books
  let shelf: BackupShelf
  let today: Day
  let owner: Identifier?

  /// Returns the path of today's. `known` has the last that was made in each folder.
  func makeIfDue(in folder: String, known: [String], receipts: ReceiptFolder?) throws -> String {
    let stem = folder.inside(Self.prefix + today.iso)
    if let made = known.first(where: { $0.hasPrefix(stem) && Files.exists($0) }) { return made }
    let own = shelf.backups(in: folder).filter(isOwnDaily)
    if let newest = own.last, newest.path.hasPrefix(stem), newest.label?.owner == owner { return newest.path }
    removeDrafts(in: folder)
    // One of today's name that is not the newest was made under a wrong clock.
    let path = own.map(\.path).first { $0.hasPrefix(stem) } ?? shelf.freePath(from: stem, Backup.fileEnding)
    try books.backUp(to: path, receipts: receipts)
    // One that had got further than these books is not cleared away, and takes no place from theirs.
    let age = BackupLabel(at: path)?.age ?? 0
    let older = own.filter { $0.path != path && $0.label?.age ?? 0 <= age }
    for old in older.dropLast(Self.kept - 1) { Files.remove(old.path) }
    return path
  }

  /// A backup of books that were never written to is nobody's loss.
  private func isOwnDaily(_ backup: ShelvedBackup) -> Bool {
    guard let label = backup.label, label.owner ?? owner == owner else { return false }
    return isDaily(backup.path.fileName)
  }

  private func isDaily(_ name: String) -> Bool {
    name.hasPrefix(Self.prefix) && Day(iso: name.dropFirst(Self.prefix.count).prefix(today.iso.count)) != nil
  }

  /// The lock is held, so any draft was left by a run that was killed.
  private func removeDrafts(in folder: String) {
    for name in Files.names(in: folder) where isDaily(name) && name.hasSuffix(".tmp") {
      if name.contains(Backup.fileEnding) { Files.remove(folder.inside(name)) }
    }
  }
}
