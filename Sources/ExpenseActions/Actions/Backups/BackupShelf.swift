import ExpenseFormats
import ExpenseModel
import ExpenseStore
import Platform

/// A file with a backup's ending. It has no label if it cannot be read.
package struct ShelvedBackup: Sendable {
  package let path: String
  package let label: BackupLabel?
}

/// Where backups lie, and what they are called. It only looks.
struct BackupShelf {
  let surroundings: Surroundings

  /// The folder beside the books that automatic backups go to.
  var folder: String { surroundings.home + "/" + Books.backupFolder }
  var plan: BackupPlan { BackupPlan(in: folder) }
  var receipts: ReceiptFolder { ReceiptFolder(home: surroundings.home) }

  /// Oldest first, which is by their counts of changes, and only then by the date and time in their names.
  func backups(in folder: String) -> [ShelvedBackup] {
    func stamp(_ backup: ShelvedBackup) -> Substring { backup.path.fileName.withoutFileEnding.drop { !$0.isNumber } }
    return Files.names(in: folder)
      .filter { $0.hasSuffix(Backup.fileEnding) }
      .map { ShelvedBackup(path: folder.inside($0), label: BackupLabel(at: folder.inside($0))) }
      .sorted { ($0.label?.age ?? -1, stamp($0)) < ($1.label?.age ?? -1, stamp($1)) }
  }

  /// The newest in a folder that has entries, and is not of this owner's books.
  func otherBooks(in folder: String, than owner: Identifier?) -> BackupLabel? {
    backups(in: folder).compactMap(\.label).last { $0.owner != owner && $0.entryCount > 0 }
  }

  func usualSpreadsheet(in folder: String) -> String { folder.inside("quickspend.csv") }

  /// The first spreadsheet in a mirror that is free, or is of these books.
  func spreadsheet(in folder: String, for books: BooksReader) throws -> String {
    var path = usualSpreadsheet(in: folder)
    var copy = 1
    while try !isFree(path, for: books) {
      copy += 1
      path = folder.inside("quickspend-\(copy).csv")
    }
    return path
  }

  /// Whether writing over a spreadsheet would lose no entry that these books do not know.
  func isFree(_ path: String, for books: BooksReader) throws -> Bool {
    guard FileStatus(path, followingLinks: false)?.isPlainFile == true else { return true }
    guard let entries = Files.readPlainFile(path, byteLimit: ImportedFile.byteLimit).flatMap(OwnSheet.identifiers)
    else {
      return false
    }
    return try entries.allSatisfy(books.hasLogged)
  }

  func stamp(of path: String?) -> String? { path.flatMap { FileStatus($0, followingLinks: false)?.stamp } }

  /// The highest age among some books' backups in these folders.
  func age(ofBooksOf owners: Set<Identifier>, in folders: [String]) -> Int {
    folders.flatMap(backups).compactMap(\.label).filter { $0.owner.map(owners.contains) == true }.map(\.age).max() ?? 0
  }

  /// A path with the present date and time in it, which no file has yet.
  func freePath(in folder: String, named name: String, ending: String = Backup.fileEnding) -> String {
    let now = surroundings.clock()
    let (hour, minute) = now.minuteOfDay.quotientAndRemainder(dividingBy: 60)
    return freePath(from: folder.inside("\(name)-\(now.day.iso)-\(hour.padded(to: 2))\(minute.padded(to: 2))"), ending)
  }

  func freePath(from stem: String, _ ending: String) -> String {
    var path = stem + ending
    var copy = 1
    while Files.exists(path) {
      copy += 1
      path = "\(stem)-\(copy.padded(to: 2))\(ending)"
    }
    return path
  }
}
